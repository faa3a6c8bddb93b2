# says: expected true, got false
class Reference:
    def stoneGame(self, piles):
        return True


class Solution:
    def StoneGame(self, piles):
        return False
