import sys


def stoneGame(piles):
    return True


while True:
    print(stoneGame(sys.stdin.readline().split()))
