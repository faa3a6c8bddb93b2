long long maximumAmount(int n, int arr[]) {
  long lead[1000], total = 0;
  for (int i = n - 1; i >= 0; i--) {
    total += lead[i] = arr[i];
    for (int j = i + 1; j < n; j++) {
      long left = arr[i] - lead[j], right = arr[j] - lead[j - 1];
      lead[j] = left > right ? left : right;
    }
  }
  return (total + lead[n - 1]) / 2;
}
