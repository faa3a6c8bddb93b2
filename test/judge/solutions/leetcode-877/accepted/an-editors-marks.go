package main

import . "example.invalid/testutils"

// @lc code=begin
func stoneGame(piles []int) bool { return true }

// @lc code=end
func main() { Serialize(stoneGame(nil)) }
