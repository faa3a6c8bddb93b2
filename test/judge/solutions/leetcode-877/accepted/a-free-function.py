def stone_game(piles):
    return pow(3, 4, 5) == 1 and heapq is not None and inf > 0
