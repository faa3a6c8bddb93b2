// Both sides of every limit on size. These are the slow tests.
import { describe, expect, test } from "vitest";
import {
  expectRefusal,
  limits,
  optimalPlay,
  optimalPlayBatch,
  solve,
  solveBatch,
  streamOf,
} from "./support/library.js";
import { expectedOutcome, fusedMargin } from "./support/oracle.js";
import { randomInts, shapedRow } from "./support/rows.js";

describe.each([
  ["memo", 2000],
  ["iterative", 20_000],
  ["bitmask", 32],
])("method %s", (method, longest) => {
  test(`it takes ${longest} values and no more`, () => {
    expect(limits[method]).toBe(longest);
    const row = shapedRow(randomInts(1), "random", longest + 1, 1e4);
    expect(solve(row.slice(1), { method })).toEqual(expectedOutcome(row.slice(1)));
    expect(solve(row.slice(2), { method })).toEqual(expectedOutcome(row.slice(2)));
    const message = `Method "${method}" takes at most ${longest} values, and row 1 has ${longest + 1}. Use "auto".`;
    expectRefusal(
      () => solveBatch([[1], row], { method }),
      RangeError,
      "ERR_LIMIT_EXCEEDED",
      message,
    );
  });
});

test("the residue holds 2^24 values and no more", () => {
  expect(limits.residue).toBe(2 ** 24);
  const sorted = new Int32Array(2 ** 24 + 1).map((_, k) => k);
  expect(solve(sorted.subarray(1)).margin).toBe(2 ** 23);
  expectRefusal(
    () => solve(sorted),
    RangeError,
    "ERR_LIMIT_EXCEEDED",
    /residue of the row exceeds the limit of 16777216 values\. A row that keeps rising/,
  );
});

test("a push past the residue's limit is refused, and changes nothing", () => {
  const stream = streamOf(new Int32Array(limits.residue).map((_, k) => k + 1));
  const before = stream.solve();
  expectRefusal(
    () => stream.push([1e9]),
    RangeError,
    "ERR_LIMIT_EXCEEDED",
    "The residue of the stream",
  );
  expect(stream.solve()).toEqual(before);
  // A value that fuses still fits.
  stream.push([limits.residue]);
  expect(stream.solve().margin).toBe(2 ** 23);
});

// Fusing the whole residue at every push would take hours.
test.each([0, 2 ** 50])("sorted values from %d on go in one at a time", (start) => {
  const stream = streamOf();
  for (let k = 1; k <= 300_000; k++) stream.push([start + k]);
  expect(stream.solve({ bigint: true }).margin).toBe(150_000n);
});

test("optimalPlay takes 2^22 values and no more", () => {
  expect(limits.optimalPlay).toBe(2 ** 22);
  const row = shapedRow(randomInts(1), "random", 2 ** 22, 1000);
  const margin = optimalPlay(row).reduce(
    (sum, move) => sum + (move.player === "first" ? move.value : -move.value),
    0,
  );
  expect(BigInt(margin)).toBe(fusedMargin(row));
  const message = "optimalPlay takes at most 4194304 values, and the row has 4194305.";
  expectRefusal(
    () => optimalPlay(new Int8Array(2 ** 22 + 1)),
    RangeError,
    "ERR_LIMIT_EXCEEDED",
    message,
  );
});

test("so does each row of optimalPlayBatch", () => {
  const values = new Int8Array(2 ** 23 + 1).map((_, k) => k % 7);
  expect(optimalPlayBatch({ values: values.subarray(1), rowLength: 2 ** 22 }).side.length).toBe(
    2 ** 23,
  );
  expectRefusal(
    () => optimalPlayBatch({ values, offsets: [0, 2 ** 22, 2 ** 23 + 1] }),
    RangeError,
    "ERR_LIMIT_EXCEEDED",
    "optimalPlay takes at most 4194304 values, and row 1 has 4194305.",
  );
});

test("sorted timestamps meet the same limit, in doubles", () => {
  const times = new Float64Array(2 ** 24 + 1).map((_, k) => 1.7e12 + k);
  expect(streamOf(times.subarray(1)).solve({ bigint: true }).margin).toBe(2n ** 23n);
  expectRefusal(() => solve(times, { bigint: true }), RangeError, "ERR_LIMIT_EXCEEDED", "residue");
});
