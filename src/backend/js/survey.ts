/** Whether these values are whole, and their magnitudes sum to a safe integer. */
export function isExact(values: Float64Array, start: number, end: number): boolean {
  let magnitude = 0;
  for (let k = start; k < end; k++) {
    const value = values[k];
    if (Math.trunc(value) !== value) return false;
    magnitude += Math.abs(value);
  }
  return magnitude <= Number.MAX_SAFE_INTEGER;
}
