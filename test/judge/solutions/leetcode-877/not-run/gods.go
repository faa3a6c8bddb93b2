// says: It needs gods
func stoneGame(piles []int) bool { return treemap.NewWithIntComparator().Empty() }
