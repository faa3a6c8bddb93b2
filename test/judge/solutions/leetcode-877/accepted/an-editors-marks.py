from leetgo_py import *
# @lc code=begin
def stoneGame(piles):
    return True
# @lc code=end
print(serialize(stoneGame(deserialize(read_line()))))
