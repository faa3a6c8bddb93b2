class Solution {
  public boolean stoneGame(int[] piles) { return new StringWriter().toString().isEmpty(); }
}
