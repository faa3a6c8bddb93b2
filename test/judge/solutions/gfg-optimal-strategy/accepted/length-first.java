class solve { static long maximumAmount(int n, List<Long> arr) {
  long[] lead = new long[n];
  long total = 0;
  for (int i = n - 1; i >= 0; i--) {
    total += lead[i] = arr.get(i);
    for (int j = i + 1; j < n; j++) {
      long left = arr.get(i) - lead[j], right = arr.get(j) - lead[j - 1];
      lead[j] = left > right ? left : right;
    }
  }
  return (total + lead[n - 1]) / 2;
} }
