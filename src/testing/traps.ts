// Rows on which a popular shortcut names the wrong winner. By chance, few rows do.
import { solve } from "predict-the-winner";
import type { Shape } from "./shapes";

/** A way to guess the margin. */
type Shortcut = (row: readonly number[], margin: number) => number;

function playOut(row: readonly number[], worth: (end: number, inward: number) => number): number {
  let margin = 0;
  for (let left = 0, right = row.length - 1, sign = 1; left <= right; sign = -sign) {
    const takesLeft = left === right || worth(left, 1) >= worth(right, -1);
    margin += sign * (takesLeft ? row[left++] : row[right--]);
  }
  return margin;
}

/** Both players take the larger end. */
export const greed: Shortcut = (row) => playOut(row, (end) => row[end]);

/** Both players weigh each end against the value that it uncovers. */
export const lookAhead: Shortcut = (row) =>
  playOut(row, (end, inward) => row[end] - row[end + inward]);

/** The first player takes every other value, and in a row of even length chooses which. */
export const parity: Shortcut = (row) => {
  const margin = row.reduceRight((rest, value) => value - rest, 0);
  return row.length % 2 === 0 ? Math.abs(margin) : margin;
};

/** The first player's total is compared with half the sum, in 32-bit floats. */
export const singlePrecision: Shortcut = (row, margin) => {
  const total = row.reduce((sum, value) => sum + value, 0);
  return Math.fround((total + margin) / 2) - Math.fround(total / 2);
};

const MOST_VALUES_TRIED = 1000;

/**
 * A row of the shape on which the shortcut has the wrong winner or, failing that, the wrong margin.
 */
export function trap(shortcut: Shortcut, shape: Shape): Shape {
  return (length, random, bounds) => {
    let best: number[] | undefined;
    for (let values = 0; ; values += length + 1) {
      const row = shape(length, random, bounds);
      const margin = Number(solve(row, { bigint: true }).margin);
      const guess = shortcut(row, margin);
      const isWinnerWrong = guess < 0 ? margin >= 0 : margin < 0;
      if (isWinnerWrong) return row;
      if (guess !== margin) best = row;
      if (values > MOST_VALUES_TRIED) return best ?? row;
    }
  };
}
