public class Solution { public long maxcoin(ArrayList<Integer> A) {
  int n = A.size();
  long[] lead = new long[n];
  long total = 0;
  for (int i = n - 1; i >= 0; i--) {
    total += lead[i] = A.get(i);
    for (int j = i + 1; j < n; j++) {
      long left = A.get(i) - lead[j], right = A.get(j) - lead[j - 1];
      lead[j] = left > right ? left : right;
    }
  }
  return (total + lead[n - 1]) / 2;
} }
