// The usual DP for the first player's total, with a mistake for `predict-the-winner check` to find:
// the sum is kept in 32 bits. Compile with -DFIXED for the right answer.
#include <stdint.h>
#include <stdio.h>

static long long row[5000], margin[5000];

int main(void) {
  int n;
  long long sum = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n; i++) {
    if (scanf("%lld", &row[i]) != 1) return 1;
    margin[i] = row[i];
    sum += row[i];
  }
#ifndef FIXED
  sum = (int32_t)sum;
#endif
  for (int span = 1; span < n; span++)
    for (int i = 0; i + span < n; i++) {
      long long left = row[i] - margin[i + 1], right = row[i + span] - margin[i];
      margin[i] = left > right ? left : right;
    }
  printf("%lld\n", (sum + margin[0]) / 2);
}
