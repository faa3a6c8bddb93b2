class Solution:
    def maximumAmount(self, coins):  # says: takes a grid
        return coins[0][0]
