// says: It has an accessor field
class Solution { accessor wins = true; stoneGame() { return this.wins; } }
