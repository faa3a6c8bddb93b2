import sys
def stoneGame(piles):
    return len(sys.argv) == 1
print(stoneGame(sys.argv[1].split(",")))
