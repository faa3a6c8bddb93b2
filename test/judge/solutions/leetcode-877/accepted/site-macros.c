bool stoneGame(int* piles, int n) { return MAX(piles[0], piles[1]) >= MIN(piles[0], piles[1]); }
