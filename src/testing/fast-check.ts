// The entry for fast-check 4 or 5: the schedule's rows, for properties of the caller's own.
import * as fc from "fast-check";
import type { Arbitrary, Random as Source, Value } from "fast-check";
import { invalidOption } from "../input/options";
import { isWithin } from "./bounds";
import { pick, type Random, seededRandom } from "./random";
import { candidates, plannedRows, rowOfAnySize, sweptRows } from "./schedule";
import { readRowOptions, type RowSettings } from "./settings";
import type { Plan } from "./shapes";
import { simplerRows } from "./shrink";
import { isThenable } from "./timed-call";
import type { RowOptions } from "./types";

export type { RowOptions };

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

type Shrinks = ReturnType<Arbitrary<number[]>["shrink"]>;

class RowArbitrary extends fc.Arbitrary<number[]> {
  private readonly plan: Plan[];

  constructor(private readonly settings: RowSettings) {
    super();
    this.plan = plannedRows(settings);
  }

  generate(source: Source): Value<number[]> {
    const random: Random = (min, max) => source.nextInt(min, max);
    const rows = candidates(this.anyPlan(random), random, this.settings);
    for (;;) {
      const row = rows.next().value;
      if (this.accepts(row)) return new fc.Value([...row], { row, pass: 0 });
    }
  }

  canShrinkWithoutContext(value: unknown): value is number[] {
    const isRow = Array.isArray(value) && value.every(Number.isSafeInteger);
    return isRow && isWithin(value, this.settings) && this.accepts(value);
  }

  shrink(value: number[], context: unknown): Shrinks {
    const rows = this.simplerThan((context as Context | undefined) ?? { row: value, pass: 0 });
    // Version 4 wants its own class of stream. Version 5 has none, and takes an iterator.
    const Stream: typeof fc.Stream | undefined = Reflect.get(fc, "Stream");
    return Stream === undefined ? (rows as unknown as Shrinks) : new Stream(rows);
  }

  private *simplerThan({ row, pass }: Context): Generator<Value<number[]>> {
    for (const simpler of simplerRows(row, pass, seededRandom(row.length), this.settings)) {
      if (this.accepts(simpler.row)) yield new fc.Value([...simpler.row], simpler);
    }
  }

  // Each row must stand alone for fast-check to replay it,
  // so it is drawn from any part of the schedule.
  private anyPlan(random: Random): Plan | undefined {
    const percentile = random(0, 99);
    if (percentile < 40) return pick(random, this.plan);
    if (percentile < 55) return pick(random, sweptRows(this.settings, random));
    return percentile < 65 ? rowOfAnySize(this.settings, random) : undefined;
  }

  private accepts(row: number[]): boolean {
    const verdict = this.settings.filter([...row]);
    if (isThenable(verdict)) {
      throw invalidOption("Option filter returned a promise, and an arbitrary cannot wait.");
    }
    return Boolean(verdict);
  }
}
