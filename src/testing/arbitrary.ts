// The rows of one check, as a fast-check arbitrary.
import fc, { type Random, type Stream, type Value } from "fast-check";
import { generateRow, lengthAt } from "./generate";
import { type CheckSettings, noRows } from "./settings";
import { passesFor } from "./shrink";

// The search for one row that the filter accepts gives up after this many rows, or values.
const MOST_REJECTED_ROWS = 50_000;
const MOST_REJECTED_VALUES = 10_000_000;

// Shrinking carries on from the pass that last succeeded.
interface Context {
  readonly random: Random;
  readonly pass: number;
}

/**
 * Generates short rows first, and shrinks for as long as `mayShrink` allows.
 * Every row obeys the settings.
 */
export class RowArbitrary extends fc.Arbitrary<number[]> {
  private generated: number = 0;
  private readonly tried: Set<string> = new Set();

  constructor(
    private readonly settings: CheckSettings,
    private readonly mayShrink: () => boolean,
  ) {
    super();
  }

  generate(random: Random): Value<number[]> {
    const progress = this.generated++ / Math.max(this.settings.runs - 1, 1);
    let rejected = 0;
    for (
      let values = 0;
      rejected < MOST_REJECTED_ROWS && values < MOST_REJECTED_VALUES;
      rejected++
    ) {
      // The filter may want another length, so each rejection moves on through them.
      const length = lengthAt(random, progress + rejected / 200, this.settings);
      const row = generateRow(random, length, this.settings);
      if (this.admits(row)) return new fc.Value(row, { random, pass: 0 });
      values += length;
    }
    throw noRows(
      `the filter rejected ${rejected} rows in a row. Narrow the other options to suit it.`,
    );
  }

  canShrinkWithoutContext(_value: unknown): _value is number[] {
    return false;
  }

  shrink(row: number[], context: unknown): Stream<Value<number[]>> {
    return new fc.Stream(this.candidates(row, context as Context));
  }

  private *candidates(
    row: number[],
    { random, pass: resumeAt }: Context,
  ): Generator<Value<number[]>> {
    const passes = passesFor(row, random, this.settings);
    for (let turn = 0; turn < passes.length; turn++) {
      const pass = (resumeAt + turn) % passes.length;
      for (const candidate of passes[pass]()) {
        if (!this.mayShrink()) return;
        if (this.admits(candidate) && this.isNew(candidate)) {
          yield new fc.Value(candidate, { random, pass });
        }
      }
    }
  }

  private admits(row: number[]): boolean {
    return row.length >= this.settings.minLength && this.settings.filter([...row]);
  }

  // Only short rows come up twice, and long ones would cost much to remember.
  private isNew(row: number[]): boolean {
    return row.length > 100 || this.tried.size < this.tried.add(row.join()).size;
  }
}
