// The vector peer: the textbook table, with a row in each lane of 256-bit vectors. It is compiled
// for one row length (-DLENGTH), one type of value (-Dvalue) and one type of cell (-Dcell), and
// checks nothing. It reads the file VALUES, and writes all three results into arrays that it
// reuses. It prints its best time of three in milliseconds, then the margins' sum modulo 2^32.
#include <string.h>

#include "peer.h"

// Enough rows for several vectors, whose steps do not wait for each other.
enum { ROWS = (sizeof(cell) == 4 ? 64 : 128) / sizeof(cell), LANES = 32 / sizeof(cell) };
enum { VECTORS = ROWS / LANES };

typedef cell vector __attribute__((vector_size(32)));

static vector greater(vector a, vector b) {
  for (int lane = 0; lane < LANES; lane++) a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
  return a;
}

static void solve(const value *rows, double *restrict margins, double *restrict firsts,
                  double *restrict seconds) {
  vector values[LENGTH][VECTORS], line[LENGTH][VECTORS], totals[VECTORS] = {0};
  for (int position = 0; position < LENGTH; position++)
    for (int v = 0; v < VECTORS; v++) {
      vector across;
#pragma GCC unroll 16
      for (int lane = 0; lane < LANES; lane++)
        across[lane] = rows[(v * LANES + lane) * LENGTH + position];
      values[position][v] = across;
      totals[v] += across;
    }

  // Entry `right` of the line becomes the margin of the values from `left` to `right`.
  // A turn fills two lines, those of left + 1 and of left, which halves the loads and stores.
  for (int v = 0; v < VECTORS; v++) line[LENGTH - 1][v] = values[LENGTH - 1][v];
  for (int left = LENGTH - 2 - LENGTH % 2; left >= 0; left -= 2) {
    vector inner[VECTORS], outer[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
      vector a = values[left][v], b = values[left + 1][v];
      line[left][v] = a;
      inner[v] = b;
      line[left + 1][v] = outer[v] = greater(a - b, b - a);
    }
    for (int right = left + 2; right < LENGTH; right++)
#pragma GCC unroll 4
      for (int v = 0; v < VECTORS; v++) {
        inner[v] = greater(values[left + 1][v] - line[right][v], values[right][v] - inner[v]);
        outer[v] = greater(values[left][v] - inner[v], values[right][v] - outer[v]);
        line[right][v] = outer[v];
      }
  }

  cell margin[ROWS], total[ROWS];
  memcpy(margin, line[LENGTH - 1], sizeof margin);
  memcpy(total, totals, sizeof total);
  for (int row = 0; row < ROWS; row++) {
    margins[row] = margin[row];
    seconds[row] = ((double)total[row] - margin[row]) / 2;
    firsts[row] = margins[row] + seconds[row];
  }
}

int main(int argc, char **argv) {
  if (argc < 2) return 1;
  size_t bytes;
  // The last turn may read past the rows, into zeros.
  value *values = load(argv[1], &bytes, ROWS * LENGTH * sizeof(value));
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
