import type { Options, Outcome, Row } from "predict-the-winner";
import { coded, quote } from "../errors";
import { readOptions } from "../input/options";
import { wholeRow } from "../input/row";
import { convertOutcome, outcomeOfTotal } from "../outcome";
import { SubRows } from "./sub-rows";
import { copyRow } from "./values";

/**
 * Solves any sub-row of one row, from an index of linear size.
 * Later changes to the row do not reach it.
 * @example new RangeSolver([1, 5, 233, 7]).solve(1, 4).margin; // -221
 */
export class RangeSolver {
  readonly #subRows: SubRows;
  // Prefix sums.
  readonly #totals: Float64Array;

  constructor(row: Row) {
    const slice = wholeRow(row);
    const values = new Float64Array(slice.end);
    copyRow(slice, values, "RangeSolver");
    const totals = new Float64Array(values.length + 1);
    for (let at = 0; at < values.length; at++) totals[at + 1] = totals[at] + values[at];
    this.#totals = totals;
    this.#subRows = new SubRows(values);
  }

  /** The outcome of the values from `start` up to, but not including, `end`. */
  solve(start: number, end: number, options?: Options<false>): Outcome;
  solve(start: number, end: number, options: Options<true>): Outcome<bigint>;
  solve(start: number, end: number, options?: Options): Outcome<number | bigint>;
  solve(start: number, end: number, options?: Options): Outcome<number | bigint> {
    const { bigint } = readOptions(options);
    const length = this.#totals.length - 1;
    const areIntegers = Number.isInteger(start) && Number.isInteger(end);
    if (!areIntegers || start < 0 || start > end || end > length) {
      const message = `Positions must be integers with 0 ≤ start ≤ end ≤ ${length}, not ${quote(start)} and ${quote(end)}.`;
      throw coded(RangeError, "ERR_INVALID_RANGE", message);
    }
    const margin = this.#subRows.margin(start, end);
    const total = this.#totals[end] - this.#totals[start];
    return convertOutcome(outcomeOfTotal(margin, total), bigint);
  }
}
