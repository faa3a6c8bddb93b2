struct Solution { bool stoneGame(vector<int> piles); };
bool Solution::stoneGame(vector<int> piles) { return true; }
