// The schedule's rows, for properties of the caller's own.
import fc, { type Arbitrary, type Random, type Stream, type Value } from "fast-check";
import { invalidOption } from "../input/options";
import { isWithin } from "./bounds";
import { seededRandom } from "./random";
import { candidates, plannedRows } from "./schedule";
import { readRowOptions, type RowSettings } from "./settings";
import { simplerRows } from "./shrink";
import type { RowOptions } from "./types";

/**
 * A fast-check arbitrary of the rows that `checkSolver` tries. It shrinks within its options.
 * @example fc.assert(fc.property(rowArbitrary({ problem: "leetcode-877" }), (row) => stoneGame(row)));
 */
export function rowArbitrary(options: RowOptions = {}): Arbitrary<number[]> {
  return new RowArbitrary(readRowOptions(options));
}

// Shrinking works on its own copy of the row, since a property may change the one that it is given.
interface Context {
  readonly row: number[];
  readonly pass: number;
}

class RowArbitrary extends fc.Arbitrary<number[]> {
  private readonly plan: ReturnType<typeof plannedRows>;

  constructor(private readonly settings: RowSettings) {
    super();
    this.plan = plannedRows(settings);
  }

  generate(source: Random): Value<number[]> {
    // Each row must stand alone for fast-check to replay it, so a third are drawn from the plan.
    const planned = this.plan.at(source.nextInt(0, 3 * this.plan.length - 1));
    const rows = candidates(planned, (min, max) => source.nextInt(min, max), this.settings);
    for (;;) {
      const row = rows.next().value;
      if (this.accepts(row)) return new fc.Value([...row], { row, pass: 0 });
    }
  }

  canShrinkWithoutContext(value: unknown): value is number[] {
    const isRow = Array.isArray(value) && value.every(Number.isSafeInteger);
    return isRow && isWithin(value, this.settings) && this.accepts(value);
  }

  shrink(value: number[], context: unknown): Stream<Value<number[]>> {
    const { row, pass } = (context as Context | undefined) ?? { row: value, pass: 0 };
    return new fc.Stream(simplerRows(row, pass, seededRandom(row.length), this.settings))
      .filter((simpler) => this.accepts(simpler.row))
      .map((simpler) => new fc.Value([...simpler.row], simpler));
  }

  private accepts(row: number[]): boolean {
    const verdict = this.settings.filter([...row]);
    if (typeof (verdict as Partial<PromiseLike<unknown>> | undefined)?.then === "function") {
      throw invalidOption("Option filter returned a promise, and an arbitrary cannot wait.");
    }
    return Boolean(verdict);
  }
}
