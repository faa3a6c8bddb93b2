bool stoneGame(vector<int>& piles) {
  volatile int most = INT_MAX;
  most = most + piles[0]; // says: :3: signed integer overflow
  return true;
}
