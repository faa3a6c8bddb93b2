// The record scan: a row to its residue, in linear time. docs/algorithms.md has the reasons.
// Exact while the magnitudes sum to a safe integer.

// Where the last wall fell for the last time.
let lastFall = 0;

/** Writes the residue of `values` from `start` up to `end` into `residue`, and returns its size. */
export function scan(
  values: Float64Array,
  start: number,
  end: number,
  residue: Float64Array,
): number {
  if (start === end) return 0;
  const left = wall(values, start, end, 1, residue, 0);
  let size = wall(values, end - 1, lastFall, -1, residue, left);
  // A residue has its row's parity. That decides whether the right wall's last floor belongs.
  size -= (size - (end - start)) & 1;
  for (let i = left, j = size - 1; i < j; i++, j--) {
    const outer = residue[i];
    residue[i] = residue[j];
    residue[j] = outer;
  }
  return size;
}

// The floor is the least alternating sum of any odd stretch so far. Appends to `out` each floor
// that lasted an odd number of values, then the last floor, and returns the new size.
function wall(
  values: Float64Array,
  from: number,
  to: number,
  step: number,
  out: Float64Array,
  size: number,
): number {
  let floor = values[from];
  let run = floor;
  let fell = from;
  for (let k = from; k !== to; k += step) {
    run = values[k] + floor - run;
    if (run < floor) {
      out[size] = floor;
      size += (k - fell) & 1;
      floor = run;
      fell = k;
    }
  }
  lastFall = fell;
  out[size] = floor;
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
