// The record scan: a row to its residue, in linear time. docs/algorithms.md has the reasons.
// Exact while the magnitudes sum to a safe integer. `| 0` spares the engine its overflow checks.

// Falls come in bursts. After one, this many values are read without branching on them.
const BURST = 32;

/**
 * What the left wall of the last scan found: the row's total, and the position of its last fall.
 */
export const scanned = { total: NaN, lastFall: 0 };

/** Writes the residue of `values` from `start` up to `end` into `residue`, and returns its size. */
export function scan(
  values: Float64Array,
  start: number,
  end: number,
  residue: Float64Array,
): number {
  const length = end - start;
  if (length === 0) return (scanned.total = 0);
  const left = wall(values, start, length, 1, residue, 0);
  let size = wall(values, end - 1, length - 1 - scanned.lastFall, -1, residue, left);
  // A residue has its row's parity. That decides whether the right wall's last floor belongs.
  size -= (size - length) & 1;
  for (let i = left, j = size - 1; i < j; i++, j--) {
    const outer = residue[i];
    residue[i] = residue[j];
    residue[j] = outer;
  }
  return size;
}

// Reads `count` values from `at` on, in the direction `step`. Appends to `out` each floor that
// lasted an odd number of values, then the last floor, and returns the new size.
function wall(
  values: Float64Array,
  at: number,
  count: number,
  step: number,
  out: Float64Array,
  size: number,
): number {
  // The run is the alternating sum so far, the last value counting as positive.
  // The floor is the least run of this length's parity plus the least of the other parity.
  let run = values[at];
  let least = run;
  let leastOther = 0;
  let total = run + 0;
  let lastFall = 0;
  for (let read = 1; read < count;) {
    for (const stop = Math.min(read + BURST, count); read < stop; read = (read + 1) | 0) {
      const value = values[(at = (at + step) | 0)];
      total += value;
      run = value - run;
      const rise = run - leastOther;
      // If the floor falls here, how long it lasted. Otherwise 0.
      const lasted = (read - lastFall) & -Number(rise < 0);
      out[size] = least + leastOther;
      size = (size + (lasted & 1)) | 0;
      lastFall = (lastFall + lasted) | 0;
      const lowered = leastOther + (rise - Math.abs(rise)) * 0.5;
      leastOther = least;
      least = lowered;
    }
    // Far into a row the floor seldom falls, and values pass two at a time.
    for (const last = count - 1; read < last; read = (read + 2) | 0) {
      const to = (at + step + step) | 0;
      const next = values[(at + step) | 0];
      const after = values[to];
      const afterBoth = run + (after - next);
      if (next - run < leastOther || afterBoth < least) break;
      run = afterBoth;
      total += next + after;
      at = to;
    }
  }
  if (step > 0) {
    scanned.total = total;
    scanned.lastFall = lastFall;
  }
  out[size] = least + leastOther;
  return size + 1;
}

/** The margin of a residue, on which taking the larger end is best play. */
export function greedyMargin(residue: Float64Array, size: number): number {
  let margin = 0;
  for (let left = 0, right = size - 1, sign = 1; left <= right; sign = -sign) {
    margin += sign * (residue[left] >= residue[right] ? residue[left++] : residue[right--]);
  }
  return margin;
}
