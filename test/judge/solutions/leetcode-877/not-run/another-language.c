// says: It is C++, in a file named .c
#include <vector>
bool stoneGame(std::vector<int>& piles) { return true; }
