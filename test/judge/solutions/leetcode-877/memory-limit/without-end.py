def stoneGame(piles):
    kept = []
    while True:
        kept.append(b'x' * 2**24)  # says: more than 1024 MB
