int stoneGame(int* piles, int n) { volatile long long t[3000][3000]; t[0][0] = t[2999][2999] = 1; return t[0][0]; }
