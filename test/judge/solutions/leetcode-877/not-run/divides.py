def stoneGame(piles):  # says: Python 2
    return len(xrange(3 / 2)) == 1
