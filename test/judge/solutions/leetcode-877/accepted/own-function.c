int MAX(int a, int b) { return a > b ? a : b; }
bool stoneGame(int* piles, int n) { return MAX(piles[0], 0) > MIN(piles[0], 0); }
