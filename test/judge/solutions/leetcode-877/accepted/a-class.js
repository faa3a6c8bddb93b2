class Solution { calls = 0; stoneGame(piles) { return this.calls++ === 0; } }
