const stoneGame = () => true;
class Solution { StoneGame(piles) { return false; } }
