/**
 * The sum of `values` from `start` up to `end`, or NaN unless doubles solve them exactly:
 * all must be whole, and their magnitudes must sum to a safe integer. A window of `ints` always passes.
 */
export function exactTotal(
  values: Float64Array,
  start: number,
  end: number,
  ints: boolean,
): number {
  let total = 0;
  if (ints) {
    for (let k = start; k < end; k++) total += values[k];
    return total;
  }
  let magnitude = 0;
  for (let k = start; k < end; k++) {
    const value = values[k];
    if (Math.trunc(value) !== value) return NaN;
    total += value;
    magnitude += Math.abs(value);
  }
  return magnitude <= Number.MAX_SAFE_INTEGER ? total : NaN;
}
