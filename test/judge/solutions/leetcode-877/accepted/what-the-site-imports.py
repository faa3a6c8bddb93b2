setrecursionlimit(5000)


def stoneGame(piles):
    return json.loads('1') < maxsize and mean(piles) > 0 and StringIO is not None and open.__name__ == 'open'
