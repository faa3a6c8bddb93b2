// The library's lanes, as in assembly/lanes/, with eight rows of 32-bit values to a vector.
// Every loop is unrolled for the one length. vector.c includes it.

enum { ROWS = LANES, PADDED = (LENGTH + LANES - 1) / LANES * LANES };

static vector lesser(vector a, vector b) {
  for (int lane = 0; lane < LANES; lane++) a[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
  return a;
}

// Swaps the blocks on either side of the diagonal, of four values, then of two, then of one.
static inline void transpose(vector square[LANES]) {
  const vector LOW[] = {
      {0, 1, 2, 3, 8, 9, 10, 11}, {0, 1, 8, 9, 4, 5, 12, 13}, {0, 8, 2, 10, 4, 12, 6, 14}};
#pragma GCC unroll 3
  for (int step = 0, block = 4; step < 3; step++, block /= 2)
#pragma GCC unroll 8
    for (int k = 0; k < LANES; k++) {
      if (k & block) continue;
      vector upper = square[k], lower = square[k + block];
      square[k] = __builtin_shuffle(upper, lower, LOW[step]);
      square[k + block] = __builtin_shuffle(upper, lower, LOW[step] + block);
    }
}

static void solve(const value *rows, double *restrict margins, double *restrict firsts,
                  double *restrict seconds) {
  // Entry k of each belongs to the first k values.
  vector runs[LENGTH + 1], floors[LENGTH + 1];
  vector totals = {0}, run = totals, least = totals + INT32_MAX, leastOther = totals;
#pragma GCC unroll 32
  for (int start = 0; start < PADDED; start += LANES) {
    vector square[LANES];
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++)
      memcpy(&square[lane], rows + lane * LENGTH + start, sizeof(vector));
    transpose(square);
#pragma GCC unroll 8
    for (int k = 0; k < LANES; k++) {
      if (start + k >= LENGTH) break;
      totals += square[k];
      runs[start + k + 1] = run = square[k] - run;
      vector lowered = lesser(least, run);
      least = leastOther;
      leastOther = lowered;
      floors[start + k + 1] = least + leastOther;
    }
  }

  // The right wall raises all floors but the last, which is the valley's bottom.
  least = (vector){0} + INT32_MAX;
  leastOther = run;
#pragma GCC unroll 256
  for (int k = LENGTH - 1; k >= 1; k--) {
    vector lowered = lesser(least, runs[k]);
    least = leastOther;
    leastOther = lowered;
    floors[k] = greater(floors[k], least + leastOther);
  }

  vector *valley = floors + 1;
#pragma GCC unroll 8
  for (int gap = 128; gap >= 1; gap /= 2)
#pragma GCC unroll 256
    for (int low = 0; low < LENGTH - 1; low++) {
      int high = low + gap;
      if (low & gap || high >= LENGTH - 1) continue;
      vector a = valley[low], b = valley[high];
      valley[low] = lesser(a, b);
      valley[high] = greater(a, b);
    }

  // From the last move back, each turns a margin m into value - m.
  vector margin = floors[LENGTH];
#pragma GCC unroll 256
  for (int k = 0; k < LENGTH - 1; k++) margin = valley[k] - margin;
  vector second = (totals - margin) >> 1;
  for (int lane = 0; lane < LANES; lane++) {
    margins[lane] = margin[lane];
    seconds[lane] = second[lane];
    firsts[lane] = margin[lane] + second[lane];
  }
}
