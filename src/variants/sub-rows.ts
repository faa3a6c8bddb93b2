// The margin of any sub-row: both players take whichever end has the larger group.
import { Groups } from "./groups";

/** An index of a row, in 48 bytes a value. */
export class SubRows {
  readonly #length: number;
  readonly #left: Groups;
  // Its positions count from the row's right end.
  readonly #right: Groups;

  /** The magnitudes must sum to at most 2^53. */
  constructor(row: Float64Array) {
    this.#length = row.length;
    this.#left = new Groups(row);
    this.#right = new Groups(row.slice().reverse());
  }

  /**
   * The margin of the values from `start` up to `end`. Before each run of moves from the left,
   * `known` is asked for the margin of what remains, and told the lead so far and whose turn it is.
   */
  margin(
    start: number,
    end: number,
    known?: (start: number, end: number, lead: number, sign: number) => number,
  ): number {
    const length = this.#length;
    const left = this.#left;
    const right = this.#right;
    let lead = 0;
    let sign = 1;
    while (start < end) {
      const leftValue = left.value[start];
      const rightValue = right.value[length - end];
      let moves: number;
      if (leftValue >= rightValue) {
        const rest = known?.(start, end, lead, sign) ?? NaN;
        if (!Number.isNaN(rest)) return lead + sign * rest;
        moves = left.run(start, rightValue, end) - start;
        lead += sign * left.margin(start, start + moves);
        start += moves;
      } else {
        const from = length - end;
        moves = right.run(from, leftValue, length - start) - from;
        lead += sign * right.margin(from, from + moves);
        end -= moves;
      }
      if (moves % 2 === 1) sign = -sign;
    }
    return lead;
  }
}
