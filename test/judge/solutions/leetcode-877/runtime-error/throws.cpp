bool stoneGame(vector<int>& piles) {
  return piles.at(999); // says: std::out_of_range
}
