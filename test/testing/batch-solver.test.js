import { describe, expect, test } from "vitest";
import { bestMoveBatch, solveBatch } from "../../src/index";
import { assertBatchSolver } from "../../src/testing/index";
import { BATCH_GALLERY } from "../support/batch-gallery.js";
import { dp } from "../support/gallery.js";
import { around, ragged } from "../support/rows.js";

const right = (rows) => rows.map((row) => dp(row));
const faultOf = (solver, options) =>
  assertBatchSolver(solver, { answer: "margin", seed: 1, ...options }).then(
    () => expect.unreachable(),
    (error) => error,
  );

async function batchesOf(options) {
  const batches = [];
  const solver = (rows) => (batches.push(rows), solveBatch(rows).margin);
  await assertBatchSolver(solver, { answer: "margin", seed: 1, ...options });
  return batches;
}

describe.each(["wasm", "js"])("our own batches on %s", (backend) => {
  test.each(["auto", "iterative", "memo", "bitmask"])("pass with the method %s", async (method) => {
    const solver = (rows) => solveBatch(ragged(rows), { method, backend }).margin;
    // These reach counts of 4,097 and 257, and both sides of the 32-bit lanes' bound.
    const runs = backend === "wasm" || method === "auto" ? 150 : 90;
    expect(
      await assertBatchSolver(solver, { answer: "margin", min: -2e8, max: 2e8, runs, seed: 1 }),
    ).toBeUndefined();
  });

  test("pass packed, with small values, and as moves", async () => {
    const packed = (rows) => ({ values: Uint8Array.from(rows.flat()), rowLength: rows[0].length });
    const options = { max: 255, maxLength: 140, runs: 150, seed: 2 };
    const first = (rows) => solveBatch(packed(rows), { backend }).first;
    const sides = (rows) =>
      Array.from(bestMoveBatch(rows, { backend }).index, (index) => (index ? "right" : "left"));
    expect(
      await assertBatchSolver(first, { ...options, answer: "first", sameLength: true }),
    ).toBeUndefined();
    expect(await assertBatchSolver(sides, { ...options, answer: "move" })).toBeUndefined();
  });
});

// The others take seconds to shrink, and are in the slow suite.
test.each(BATCH_GALLERY.filter(([, , most]) => most <= 64))(
  "a solver that %s is caught, and its batch shrunk",
  async (_, solver, most) => {
    for (const seed of [1, 2]) {
      const { code, report } = await faultOf(solver, { seed });
      const { rows, index, row, expected, actual } = report;
      expect([code, row, expected, actual]).toEqual([
        "ERR_SOLVER_FAULT",
        rows[index],
        dp(row),
        solver(rows)[index],
      ]);
      expect(actual).not.toBe(expected);
      expect(rows.length).toBeLessThanOrEqual(most);
      expect(rows.flat().length).toBeLessThanOrEqual(Math.max(5 * most, 30));
    }
  },
);

describe("the batches", () => {
  test("have every count around a power of two, with rows of one length and ragged ones", async () => {
    const batches = await batchesOf({ runs: 150 });
    const isAlike = (rows) => rows.every(({ length }) => length === rows[0].length);
    expect(batches.length).toBe(150);
    for (const kind of [true, false]) {
      const counts = batches.filter((rows) => isAlike(rows) === kind).map((rows) => rows.length);
      expect(counts).toEqual(
        expect.arrayContaining(around(16, 32, 64, 128, 256, 512, 1024, 2048, 4096)),
      );
    }
  });

  test("obey the options, start with the examples, and hold few long rows", async () => {
    const [examples, filter] = [[[7], [1, 2, 3]], async (row) => row[0] !== row[1]];
    const batches = await batchesOf({
      problem: "leetcode-877",
      maxLength: 3000,
      filter,
      examples,
      sameLength: true,
      runs: 80,
    });
    expect(batches.splice(0, 2)).toEqual([[[7]], [[1, 2, 3]]]);
    const isAllowed = (row, rows) =>
      row.length === rows[0].length &&
      row.length % 2 === 0 &&
      row[0] !== row[1] &&
      row.reduce((a, b) => a + b) % 2 === 1 &&
      row.every((value) => value >= 1 && value <= 500);
    expect(
      batches.filter((rows) => rows.length === 0 || !rows.every((row) => isAllowed(row, rows))),
    ).toEqual([]);
    const long = batches.filter(([row]) => row.length > 2000).map((rows) => rows.length);
    expect(Math.max(...long)).toBe(11);
    expect(long.filter((count) => count > 3).length).toBeLessThanOrEqual(2);
  });

  test.each([{ minLength: 1025, maxLength: 2000 }, { maxLength: 5000 }])(
    "have rows within %o that are long, fill a vector of eight and leave a tail",
    async (bounds) => {
      const batches = await batchesOf({ ...bounds, runs: 40 });
      const long = batches.filter((rows) => rows.every(({ length }) => length > 1024));
      expect(long.some(({ length }) => length > 8 && length % 4 > 0)).toBe(true);
    },
  );

  test.each([
    [{ maxLength: 100 }, 40],
    [{ maxLength: 600 }, 420],
    [{ problem: "leetcode-877" }, 256],
    [{ minLength: 1025, maxLength: 2500 }, 2048],
  ])("within %o mix rows of over %d values, in either order", async (bounds, least) => {
    const gaps = (await batchesOf({ ...bounds, runs: 200 })).flatMap((rows) => {
      const long = rows.map(({ length }) => length).filter((length) => length > least);
      return long.slice(1).map((length, k) => length - long[k]);
    });
    for (const sign of [1, -1]) {
      expect(gaps.some((gap) => sign * gap > 0 && sign * gap <= 2)).toBe(true);
      if (least < 2048) expect(gaps.some((gap) => sign * gap > 5)).toBe(true);
    }
  });

  test("are fresh arrays, which a solver may empty", async () => {
    const solver = async (rows) => rows.splice(0).map((row) => dp(row.splice(0)));
    expect(await assertBatchSolver(solver, { answer: "margin", runs: 40 })).toBeUndefined();
  });
});

describe("a report", () => {
  test("marks the wrong row, and says that it passes on its own", async () => {
    const { message, report } = await faultOf((rows) => rows.map(() => dp(rows[0])), {
      examples: [[0], [5, 9]],
    });
    expect(message.split("\n").slice(1)).toEqual([
      "Batch:    2 rows, 2 values in all",
      "       0: [0]",
      ">      1: [1]",
      "Row:      [1]",
      "Expected: 1",
      "Actual:   0",
      "This row passes on its own.",
    ]);
    expect(report).toStrictEqual({
      ok: false,
      runs: expect.any(Number),
      seed: 1,
      rows: [[0], [1]],
      index: 1,
      row: [1],
      expected: 1,
      reason: "wrong",
      actual: 0,
    });
  });

  test("has one row if that fails on its own, and what was thrown", async () => {
    const thrown = new Error("three");
    const error = await faultOf((rows) =>
      rows.some((row) => row.length === 3) ? Promise.reject(thrown) : right(rows),
    );
    expect([error.cause, error.report.rows]).toEqual([thrown, [[0, 0, 0]]]);
    expect(error.message).toContain("1 row, 3 values");
  });

  test("keeps rows of one length while it shrinks them", async () => {
    const solver = (rows) =>
      rows.map((row, k) => dp(row.length > 4 && k === 2 ? rows[0] : row.slice(0, rows[0].length)));
    const { rows } = (await faultOf(solver, { sameLength: true })).report;
    expect(rows.map((row) => row.length)).toEqual([5, 5, 5]);
  });

  test.each([
    [(rows) => right(rows).slice(0, 30), 31, "an array of 31, and gave one of 30."],
    [(rows) => [...right(rows), 0], 1, "an array of 1, and gave one of 2."],
    [(rows) => solveBatch(rows), 1, "an array of 1, and gave { margin: Float64Array [0], first:"],
  ])(
    "has a wrong count of answers as a fault, and abridges a large batch: %#",
    async (solver, count, words) => {
      const { message, report } = await faultOf(solver);
      expect([report.rows.length, report.index]).toEqual([count, count - 1]);
      expect(message).toContain(words);
      expect(message.split("\n").length).toBeLessThan(17);
    },
  );
});

test.each([
  [right, { sameLength: 1 }, "ERR_INVALID_OPTION"],
  [right, { batches: 1 }, "ERR_INVALID_OPTION"],
  [right, { filter: () => false }, "ERR_NO_ROWS"],
  [undefined, {}, "ERR_INVALID_SOLVER"],
])("bad arguments are refused: %#", async (solver, options, code) => {
  expect((await faultOf(solver, options)).code).toBe(code);
});
