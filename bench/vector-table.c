// The textbook table, with a row in each lane. vector.c includes it.

// Enough rows for several vectors, whose steps do not wait for each other.
enum { ROWS = (sizeof(cell) == 4 ? 64 : 128) / sizeof(cell), VECTORS = ROWS / LANES };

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
