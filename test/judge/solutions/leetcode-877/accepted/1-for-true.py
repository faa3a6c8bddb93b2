def stoneGame(piles):
    return 1
