// Rows with large residues or large sums: the rule for ends, and residues that stay in doubles.
import { describe, expect, test } from "vitest";
import { WINDOW_VALUES } from "../../assembly/capacity";
import { expectRefusal, MAX, solve, streamOf } from "../support/library.js";
import { exactOutcome } from "../support/oracle.js";
import { around, arrayOf, randomInts, shapedRow } from "../support/rows.js";

const expectExact = (row) => expect(solve(row, { bigint: true })).toEqual(exactOutcome(row));

describe("a row that is played from its ends", () => {
  test.each([...around(8192), WINDOW_VALUES + 1, 300_001])("may have %d values", (length) => {
    const int = randomInts(length);
    for (const shape of ["rising", "falling", "valley", "roughValley", "ties", "lowest"]) {
      for (const top of [100, 2 ** 31 - 1]) {
        expectExact(Int32Array.from(shapedRow(int, shape, length, top)));
      }
    }
  });

  test("may stop being sorted after any number of moves", () => {
    const int = randomInts(1);
    for (const moves of [...arrayOf(100, (k) => k), 4095, 8900]) {
      const row = arrayOf(9000, (k) => (k < moves ? 1e6 - k : int(-50, 50)));
      expectExact(row);
      expectExact(row.reverse());
    }
  });

  test.each([...around(2 ** 51), 1.7e12, 1.7e15, MAX])("may have values up to ±%d", (top) => {
    const rising = arrayOf(9001, (k) => top - 3 * (9000 - k));
    for (const row of [
      rising,
      rising.map((value) => -value),
      [...rising, 10n ** 30n],
      [-(10n ** 30n), ...rising],
    ]) {
      expectExact(row);
    }
  });

  test.each([2 ** 48, 2 ** 49, 2 ** 50])(
    "may have totals around 2^63 in one step, with values near %d",
    (top) => {
      const falling = Float64Array.from({ length: 4 * WINDOW_VALUES }, (_, k) => top - k);
      expectExact(falling);
      expectExact(falling.map((value) => -value));
    },
  );

  test("has its first invalid value reported, from either end", () => {
    const rising = arrayOf(9000, (k) => k);
    for (const at of [0, 1, 5000, 8990, 8999]) {
      for (const bad of [at + 0.5, NaN]) {
        const row = rising.with(at, bad).with(Math.min(at + 7, 8999), bad);
        expectRefusal(() => solve(row), RangeError, "ERR_NOT_INTEGER", `Position ${at} of`);
      }
    }
  });
});

describe("a residue of safe values", () => {
  const expectStreamed = (...chunks) =>
    expect(streamOf(...chunks).solve({ bigint: true })).toEqual(exactOutcome(chunks.flat()));

  test.each([-1, 0, 1])("fuses to the least safe integer, plus %d", (step) => {
    for (const row of [
      [-MAX + 4, 3, -1 + step],
      [-MAX + 1, 1 - step, 0],
      [-MAX, MAX, MAX + Math.min(step, 0)],
    ]) {
      expectExact([...row, 5]);
      for (const cut of [1, 2]) expectStreamed(row.slice(0, cut), row.slice(cut), [5]);
    }
  });

  test.each([-1, 0, 1, 2])("has a range of the greatest safe integer, plus %d", (step) => {
    expectStreamed([MAX - 2], [-2 - step]);
    expectStreamed([MAX - 2, 7, -2 - step], [9]);
  });
});
