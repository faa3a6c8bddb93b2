// The three classic methods in plain C, for rows of up to 32 values whose sums fit `number`.
#include <stdint.h>
#include <string.h>

static const int32_t *values;
static number results[32][32];
static char isKnown[32][32];

static number greater(number a, number b) { return a > b ? a : b; }
static number lesser(number a, number b) { return a < b ? a : b; }

static number iterative(const int32_t *row, int length) {
  number margins[32];
  for (int left = length - 1; left >= 0; left--) {
    margins[left] = row[left];
    for (int right = left + 1; right < length; right++)
      margins[right] = greater(row[left] - margins[right], row[right] - margins[right - 1]);
  }
  return margins[length - 1];
}

static number moverTotal(int left, int right) {
  if (left > right) return 0;
  if (!isKnown[left][right]) {
    number afterBoth = moverTotal(left + 1, right - 1);
    results[left][right] = greater(values[left] + lesser(afterBoth, moverTotal(left + 2, right)),
                                   values[right] + lesser(afterBoth, moverTotal(left, right - 2)));
    isKnown[left][right] = 1;
  }
  return results[left][right];
}

static number moverMargin(uint32_t free) {
  if (free == 0) return 0;
  int left = __builtin_ctz(free), right = 31 - __builtin_clz(free);
  if (!isKnown[left][right]) {
    results[left][right] = greater(values[left] - moverMargin(free ^ 1u << left),
                                   values[right] - moverMargin(free ^ 1u << right));
    isKnown[left][right] = 1;
  }
  return results[left][right];
}

static void start(const int32_t *row, int length) {
  values = row;
  memset(isKnown, 0, length * sizeof *isKnown);
}

static number memo(const int32_t *row, int length) {
  start(row, length);
  number total = 0;
  for (int k = 0; k < length; k++) total += row[k];
  number first = moverTotal(0, length - 1);
  return first - (total - first);
}

static number bitmask(const int32_t *row, int length) {
  start(row, length);
  return moverMargin(UINT32_MAX >> (32 - length));
}
