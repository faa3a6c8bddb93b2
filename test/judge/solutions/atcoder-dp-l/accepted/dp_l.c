#include <stdio.h>
long a[3000], lead[3000];
int main() {
  int n;
  bool isRead = scanf("%d", &n) == 1; // says: Its name made it atcoder-dp-l
  for (int k = 0; k < n; k++) scanf("%ld", a + k);
  for (int span = 0; span < n; span++)
    for (int i = 0; i + span < n; i++) {
      long left = a[i] - lead[i + 1], right = a[i + span] - lead[i];
      lead[i] = left > right ? left : right;
    }
  printf("%ld\n", lead[0]);
  return !isRead;
}
