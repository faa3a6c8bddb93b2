// Which rows a check may use.

/** The lengths and values of rows. With `noTies`, which needs `isEven`, the total is odd. */
export interface Bounds {
  readonly minLength: number;
  readonly maxLength: number;
  readonly min: number;
  readonly max: number;
  readonly isEven: boolean;
  readonly noTies: boolean;
}

/** The value within the bounds nearest to `value`. */
export function clamp(value: number, { min, max }: Bounds): number {
  return Math.min(Math.max(value, min), max) + 0;
}

const hasOddTotal = (row: readonly number[]): boolean =>
  row.reduce((parity, value) => parity ^ (value & 1), 0) === 1;

/** Whether a row is within the bounds. */
export function isWithin(row: readonly number[], bounds: Bounds): boolean {
  return (
    row.length >= bounds.minLength &&
    row.length <= bounds.maxLength &&
    row.every((value) => value >= bounds.min && value <= bounds.max) &&
    (!bounds.isEven || row.length % 2 === 0) &&
    (!bounds.noTies || hasOddTotal(row))
  );
}

/** The row, changed as little as `isEven` and `noTies` need: few rows would meet them by chance. */
export function conform(row: number[], bounds: Bounds): number[] {
  if (!bounds.isEven || row.length === 0) return row;
  const even = [...row];
  if (even.length % 2 === 1 && even.length < bounds.maxLength) even.push(row[0]);
  if (even.length % 2 === 1) even.shift();
  if (bounds.noTies && !hasOddTotal(even)) {
    even[even.length - 1] += even[even.length - 1] > bounds.min ? -1 : 1;
  }
  return even;
}
