# says: may not have set stoneGame
count = int(input())
piles = [0] * count


class Solution:
    def stoneGame(self, piles):
        return True


print(Solution().stoneGame(piles))
