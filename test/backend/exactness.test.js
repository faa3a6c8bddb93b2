// An answer is exact or the call throws.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { WINDOW_VALUES } from "../../assembly/capacity";
import * as row from "../../src/input/row";
import { expectRefusal, MAX, predictTheWinner, solve, solveBatch } from "../support/library.js";
import { exactOutcome, expectedBatch } from "../support/oracle.js";
import { arrayOf, ragged, randomInts, shapedRow } from "../support/rows.js";

vi.mock("../../src/input/row", { spy: true });

const tooLarge = (call, message) =>
  expectRefusal(call, RangeError, "ERR_RESULT_TOO_LARGE", message);

test("a small result from large values is exact", () => {
  expect(solve([-2, MAX, MAX])).toEqual({
    winner: "second",
    margin: -2,
    first: MAX - 2,
    second: MAX,
  });
  expect(solveBatch([[1], [-2, MAX, MAX], [MAX, MAX - 1]]).margin).toEqual(
    Float64Array.of(1, -2, 1),
  );
});

test("bigints of any size mix with numbers", () => {
  const value = fc.oneof(
    fc.bigInt(),
    fc.maxSafeInteger(),
    fc.integer({ min: -2, max: 2 }),
    fc.constant(10n ** 400n),
  );
  fc.assert(
    fc.property(fc.array(value, { maxLength: 30, size: "max" }), (values) => {
      expect(solve(values, { bigint: true })).toEqual(exactOutcome(values));
      expect(predictTheWinner(values)).toBe(exactOutcome(values).margin >= 0n);
    }),
    { seed: 486, numRuns: 500 },
  );
});

test("each result may be a safe integer and no more", () => {
  expect(solve([MAX]).margin).toBe(MAX);
  expect(solve([-MAX]).first).toBe(-MAX);
  tooLarge(
    () => solve([MAX, -1]),
    "The margin of the row is 9007199254740992n, too large for the safe integers. Pass { bigint: true }.",
  );
  tooLarge(() => solve([MAX, MAX, 1]), /The first total of the row .* bigint: true/);
  tooLarge(() => solve([-1, -1, -MAX, -MAX, 0]), /The (first|second) total of the row/);
  tooLarge(() => solve([2n ** 53n, 2n ** 53n - 1n, 0].toReversed()), /The first total/);
  tooLarge(() => solve([0, 2n ** 53n, 5]), /The second total of the row/);
  tooLarge(() => solveBatch([[1], [MAX, -1]]), /The margin of row 1 .* Pass \{ bigint: true \}/);
  tooLarge(() => solve([10n ** 30n]), /Pass \{ bigint: true \}/);
  expect(predictTheWinner([MAX, MAX, MAX])).toBe(true);
});

test("a bigint batch holds int64 and no more", () => {
  const rows = [
    [2n ** 63n - 1n],
    [-(2n ** 63n)],
    [-1],
    [2 ** 32],
    [-(2 ** 32) - 1],
    [MAX],
    [-MAX],
    [2 ** 31, 1],
  ];
  expect(solveBatch(rows, { bigint: true })).toEqual(expectedBatch(rows, true));
  for (const value of [2n ** 63n, -(2n ** 63n) - 1n]) {
    tooLarge(
      () => solveBatch([[1], [value]], { bigint: true }),
      /margin of row 1 .* BigInt64Array\. Solve this row with solve/,
    );
    tooLarge(
      () => solveBatch([[1], [value]]),
      /margin of row 1 .* safe integers\. Solve this row with solve/,
    );
  }
});

test("64-bit arrays are read exactly on both sides of 2^53", () => {
  for (const value of [
    2n ** 31n,
    2n ** 32n + 5n,
    2n ** 53n - 1n,
    2n ** 53n,
    2n ** 53n + 1n,
    2n ** 63n - 1n,
  ]) {
    for (const values of [
      BigInt64Array.of(value),
      BigInt64Array.of(3n, -value),
      BigUint64Array.of(value, 1n),
    ]) {
      expect(solve(values, { bigint: true })).toEqual(exactOutcome(values));
    }
  }
  expect(solve(BigUint64Array.of(2n ** 64n - 1n), { bigint: true }).margin).toBe(2n ** 64n - 1n);
});

test("bigints are used only around a value that needs them", () => {
  const int = randomInts(1);
  const long = shapedRow(int, "random", 2 * WINDOW_VALUES, 1e9).with(70_000, 10n ** 30n);
  const rows = arrayOf(3000, () => shapedRow(int, "random", 20, 1e7)).with(1500, [2n ** 60n, 1n]);
  const small = ragged(rows.slice(0, 1000), BigInt64Array);
  const readAsBigints = (call, expected) => {
    vi.mocked(row.exactValue).mockClear();
    expect(call()).toEqual(expected);
    return vi.mocked(row.exactValue).mock.calls.map(([{ id }, at]) => ({ id, at }));
  };
  const inRow = readAsBigints(() => solve(long, { bigint: true }), exactOutcome(long));
  expect(inRow.filter(({ at }) => Math.abs(at - 70_000) > 1000)).toEqual([]);
  const inBatch = readAsBigints(
    () => solveBatch(rows, { bigint: true }),
    expectedBatch(rows, true),
  );
  expect(new Set(inBatch.map(({ id }) => id))).toEqual(new Set([1500]));
  expect(readAsBigints(() => solveBatch(small), expectedBatch(rows.slice(0, 1000)))).toEqual([]);
});

test.each([2n ** 53n + 1n, 2n ** 54n - 1n])("a long sorted row that ends in %s is exact", (end) => {
  const row = [...arrayOf(9000, BigInt), end];
  for (const some of [row, row.toReversed(), BigInt64Array.from(row)]) {
    expect(solve(some, { bigint: true }).margin).toBe(end - 4500n);
  }
});
