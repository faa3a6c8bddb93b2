package main
func predictTheWinner(nums []int) bool {
  gap := make([]int, len(nums))
  copy(gap, nums)
  for width := 1; width < len(nums); width++ {
    for i := range nums[width:] {
      gap[i] = max(nums[i]-gap[i+1], nums[i+width]-gap[i])
    }
  }

  return gap[0] >= 0
}
func predictTheWinner_DP(nums []int) bool {
  gap := make([]int, len(nums))
  copy(gap, nums)
  for width := 1; width < len(nums); width++ {
    for i := range nums[width:] {
      gap[i] = max(nums[i]-gap[i+1], nums[i+width]-gap[i])
    }
  }

  return gap[0] < 0
}
