// The scalar peer: fusion, the record scan if compiled with -DSCAN, or a classic method with
// -DMETHOD=NAME -Dnumber=TYPE. It reads int32 arrays from the files VALUES and OFFSETS, and prints its
// best time of three in milliseconds, then the margins' sum modulo 2^32.
#include "peer.h"

#ifdef METHOD
#include "methods.c"

static int64_t solve(const int32_t *value, const int32_t *end, int64_t *unused) {
  return METHOD(value, end - value);
}
#elif defined SCAN
#include "scan.c"
#else
static int64_t solve(const int32_t *value, const int32_t *end, int64_t *residue) {
  int64_t *right = residue;
  while (value < end) {
    int64_t z = *value++;
    while (right - residue >= 2 && right[-1] >= z && right[-1] >= right[-2]) {
      z += right[-2] - right[-1];
      right -= 2;
    }
    *right++ = z;
  }
  int64_t margin = 0;
  for (int64_t sign = 1; residue < right; sign = -sign)
    margin += sign * (*residue >= right[-1] ? *residue++ : *--right);
  return margin;
}
#endif

int main(int argc, char **argv) {
  if (argc < 3) return 1;
  size_t valueBytes, offsetBytes;
  int32_t *values = load(argv[1], &valueBytes, 0);
  int32_t *offsets = load(argv[2], &offsetBytes, 0);
  size_t offsetCount = offsetBytes / sizeof *offsets;
  int64_t *residue = malloc((valueBytes / sizeof *values + 1) * sizeof *residue);

  double best = 0;
  uint32_t digest = 0;
  for (int round = 0; round < 3; round++) {
    double start = milliseconds();
    digest = 0;
    for (size_t row = 1; row < offsetCount; row++)
      digest += solve(values + offsets[row - 1], values + offsets[row], residue);
    double elapsed = milliseconds() - start;
    if (round == 0 || elapsed < best) best = elapsed;
  }
  printf("%f %u\n", best, digest);
}
