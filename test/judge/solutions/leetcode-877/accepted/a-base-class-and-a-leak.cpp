struct Base { int* made = new int[9]; };
class Solution: public Base {
  bool stoneGame(vector<int>& piles) { return made != nullptr; }
};
int main() { puts("no return"); }
