// The vector peers, with a row in each lane of 256-bit vectors: the textbook table or, with -DWALLS,
// the library's own lanes. Each is compiled for one row length (-DLENGTH), one type of value
// (-Dvalue) and one type of cell (-Dcell), and checks nothing. It reads the file VALUES, and writes
// all three results into arrays that it reuses. It prints its best time of three in milliseconds,
// then the margins' sum modulo 2^32.
#include <string.h>

#include "peer.h"

enum { LANES = 32 / sizeof(cell) };

typedef cell vector __attribute__((vector_size(32)));

static vector greater(vector a, vector b) {
  for (int lane = 0; lane < LANES; lane++) a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
  return a;
}

#ifdef WALLS
#include "vector-lanes.c"
#else
#include "vector-table.c"
#endif

int main(int argc, char **argv) {
  if (argc < 2) return 1;
  size_t bytes;
  // The last turn may read past the rows, into zeros.
  value *values = load(argv[1], &bytes, (ROWS * LENGTH + LANES) * sizeof(value));
  size_t count = bytes / sizeof(value) / LENGTH;
  double *results[3];
  for (int k = 0; k < 3; k++) results[k] = malloc((count + ROWS) * sizeof(double));

  // The first round pays for the results' memory, and does not count.
  double best = 0;
  for (int round = 0; round <= 3; round++) {
    double start = milliseconds();
    for (size_t row = 0; row < count; row += ROWS)
      solve(values + row * LENGTH, results[0] + row, results[1] + row, results[2] + row);
    double elapsed = milliseconds() - start;
    if (round <= 1 || elapsed < best) best = elapsed;
  }

  // Reading the totals keeps the compiler from dropping them.
  uint32_t digest = 0;
  for (size_t row = 0; row < count; row++) {
    if (results[1][row] - results[2][row] != results[0][row]) return 1;
    digest += (int64_t)results[0][row];
  }
  printf("%f %u\n", best, digest);
}
