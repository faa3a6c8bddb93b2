#define MAX 501
bool stoneGame(int* piles, int n) { return MIN(piles[0], MAX) < MAX; }
