class Solution {
    boolean stoneGame(int[] piles) {
        Pair<Integer, Boolean> pair = new Pair<>(1, true);
        return pair.getValue() && pair.getKey() == 1 && new HashSet<>(Arrays.asList(pair)).contains(new Pair<>(1, true));
    }
}
