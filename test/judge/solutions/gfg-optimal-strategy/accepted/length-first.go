func maximumAmount(n int, arr []int64) int64 {
	lead, total := make([]int64, n), int64(0)
	for i := n - 1; i >= 0; i-- {
		lead[i] = arr[i]
		total += arr[i]
		for j := i + 1; j < n; j++ {
			lead[j] = max(arr[i]-lead[j], arr[j]-lead[j-1])
		}
	}
	return (total + lead[n-1]) / 2
}
