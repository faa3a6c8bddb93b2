bool stoneGame(vector<int>& piles) {
  if (piles.size() > 0) return true;
} // says: :3:
