// The games that have been read but not yet written, packed as `solveBatch` takes them.
import { type Outcome, solve, solveBatch } from "predict-the-winner";
import { outcome } from "../outcome";
import { InputError } from "../text/input-error";
import type { Output } from "./output";
import type { Integer } from "./row/value";

/** The most values in a game. */
const LONGEST_ROW = 2 ** 27;

/** How a game ends, or undefined for a record that has none. */
export type Result = Outcome<Integer> | undefined;

/** Where a game came from: its line, and its id or record if those are written back. */
export interface Source {
  readonly line: number;
  readonly id?: string;
  /** Writes the record as it came, with a result's fields added. */
  readonly record?: (result: Result, output: Output) => void;
  readonly isMissing?: boolean;
}

/** Readers add values and end games. Values after the last end belong to a game that is under way. */
export class Games {
  /** The format in which sources write their records, if they have any. */
  recordFormat: "csv" | "jsonl" | undefined;
  /** What goes before the first record. */
  heading: string = "";
  private values: Float64Array = new Float64Array(2 ** 16);
  size: number = 0;
  sources: Source[] = [];
  private offsets: number[] = [0];
  // The values that no double holds, by position.
  private huge: Map<number, bigint> = new Map();

  private reserve(count: number): void {
    if (this.size + count <= this.values.length) return;
    const values = new Float64Array(Math.max(this.size + count, 2 * this.values.length));
    values.set(this.values.subarray(0, this.size));
    this.values = values;
  }

  push(value: Integer): void {
    if (this.size - this.offsets[this.sources.length] === LONGEST_ROW) {
      throw new InputError(`the row is longer than the limit of ${LONGEST_ROW} values.`);
    }
    this.reserve(1);
    if (typeof value === "bigint") this.huge.set(this.size, value);
    this.values[this.size++] = Number(value);
  }

  /** Adds safe integers, no more than a line holds. */
  pushAll(values: Float64Array): void {
    this.reserve(values.length);
    this.values.set(values, this.size);
    this.size += values.length;
  }

  /** Ends a game, after adding any values that are given. */
  end(source: Source, row?: readonly Integer[]): void {
    row?.forEach((value) => this.push(value));
    this.offsets.push(this.size);
    this.sources.push(source);
  }

  /** The values of a game. */
  row(index: number): Float64Array | Integer[] {
    const start = this.offsets[index];
    const row = this.values.subarray(start, this.offsets[index + 1]);
    return this.huge.size === 0
      ? row
      : Array.from(row, (value, k) => this.huge.get(start + k) ?? value);
  }

  /** Solves the games, and returns a function that gives the result of each. */
  solve(): (index: number) => Result {
    const { values, offsets, sources } = this;
    let outcomeOf = (index: number): Outcome<Integer> => solve(this.row(index), { bigint: true });
    try {
      const { margin, first, second } = solveBatch({ values, offsets: new Float64Array(offsets) });
      outcomeOf = (index) => outcome(margin[index], first[index], second[index]);
    } catch {
      // A value or a result is beyond the safe integers. Any other error comes again from `solve`.
    }
    return (index) => (sources[index].isMissing ? undefined : outcomeOf(index));
  }

  /** Forgets the games that have ended. */
  clear(): void {
    const done = this.offsets[this.sources.length];
    if (done > 0) {
      this.values.copyWithin(0, done, this.size);
      this.size -= done;
      this.huge = new Map(
        [...this.huge].filter(([at]) => at >= done).map(([at, value]) => [at - done, value]),
      );
    }
    this.offsets = [0];
    this.sources = [];
  }
}
