class GfG { public static long maxCoins(int A[], int n) {
  long[] lead = new long[n];
  long total = 0;
  for (int i = n - 1; i >= 0; i--) {
    total += lead[i] = A[i];
    for (int j = i + 1; j < n; j++) {
      long left = A[i] - lead[j], right = A[j] - lead[j - 1];
      lead[j] = left > right ? left : right;
    }
  }
  return (total + lead[n - 1]) / 2;
} }
