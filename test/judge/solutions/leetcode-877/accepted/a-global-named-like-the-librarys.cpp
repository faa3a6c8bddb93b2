int size, data;
bool stoneGame(const vector<int>& piles) { return size == data; }
