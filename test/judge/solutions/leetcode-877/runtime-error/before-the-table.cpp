bool stoneGame(vector<int>& piles) {
  vector<vector<int>> table(2, vector<int>(2));
  volatile int unused = table[0][-1]; // says: :3: heap-buffer-overflow
  return true;
}
