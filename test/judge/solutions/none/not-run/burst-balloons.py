def maxCoins(nums):  # says: no function that we know
    return 0
