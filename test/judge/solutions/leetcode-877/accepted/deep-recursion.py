class Solution:
    def stoneGame(self, piles, depth=20000):
        return depth == 0 or self.stoneGame(piles, depth - 1)
