// says: Compile it with tsc first
class Solution {
  @memoised
  stoneGame(piles: number[]) { return true; }
}
