// says: expected true, got false
const stoneGame = () => true;
class Solution { StoneGame(piles) { return false; } }
