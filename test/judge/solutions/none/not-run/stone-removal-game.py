def stoneGameII(piles):  # says: no function that we know
    return 0
