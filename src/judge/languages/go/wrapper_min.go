package main

// The built-in of Go 1.21, for an older toolchain.
func min[T ~int | ~int32 | ~int64 | ~uint | ~uint64 | ~float64](best T, others ...T) T {
	for _, other := range others {
		if other < best {
			best = other
		}
	}
	return best
}
