// Thinning: its crossovers, its guard, ragged vectors, and the rows that it leaves to other kernels.
import { describe, expect, test } from "vitest";
import { WasmBackend } from "../../src/backend/wasm/backend";
import { bestMoveBatch, solveBatch } from "../support/library.js";
import { exactMove, expectedBatch, fusedMargin } from "../support/oracle.js";
import {
  around,
  arrayOf,
  ragged,
  randomInts,
  shapedRow,
  SHAPES,
  typesFor,
} from "../support/rows.js";

const BOUND = 2 ** 29 - 1;

/** Expects the outcomes and both moves of the rows, from these types of array. */
function expectSolved(rows, types = [typesFor(rows)[0]]) {
  const outcomes = expectedBatch(rows, true);
  const moves = rows.map((row) => exactMove(row, fusedMargin));
  for (const Values of types) {
    const batch = ragged(rows, Values);
    const what = `${Values.name}, from length ${rows[0].length}`;
    expect(solveBatch(batch, { bigint: true }), what).toEqual(outcomes);
    for (const [field, array] of Object.entries(bestMoveBatch(batch, { bigint: true }))) {
      expect([...array], `${field} in ${what}`).toEqual(moves.map((move) => move[field]));
    }
  }
}

const rowOfRuns = (runs) => runs.map((run, k) => run + (runs[k - 1] ?? 0));
const randomRows = (int, count, lengthOf, top) =>
  arrayOf(count, () => shapedRow(int, "random", lengthOf(), top));

test("every length up to 200, and those at the crossovers, in both types of lane", () => {
  const int = randomInts(1);
  for (const length of [...arrayOf(161, (k) => k + 40), ...around(420, 900, 1800, 8192)]) {
    for (const top of [300, 4e7, 2 ** 31 - 1]) expectSolved(randomRows(int, 7, () => length, top));
  }
});

test.each([3, 200, 6e4, 1e7, 2 ** 32 - 1, 2 ** 40])(
  "every type of array, with values up to %d",
  (top) => {
    const int = randomInts(top);
    const rows = arrayOf(23, () => shapedRow(int, "positive", int(290, 310), top));
    expectSolved(rows, typesFor(rows));
  },
);

test.each([3, 40, 250, 700])("rows whose lengths differ by up to %d share vectors", (spread) => {
  const int = randomInts(spread);
  for (const shortest of [1, 150, 400, 1000]) {
    for (const top of [1, 1e6, 1e9]) {
      expectSolved(randomRows(int, 30, () => shortest + int(0, spread), top));
    }
  }
});

test("rows of every shape and length mix, and each result keeps its place", () => {
  const int = randomInts(2);
  const shapes = Object.keys(SHAPES);
  for (const rarity of [1, 5, 30]) {
    const shapeOf = () => (int(0, rarity) ? "random" : shapes[int(0, shapes.length - 1)]);
    const topOf = () => (int(0, 40) ? 1e6 : 2e9);
    expectSolved(arrayOf(200, () => shapedRow(int, shapeOf(), 300, topOf())));
    expectSolved(arrayOf(200, () => shapedRow(int, shapeOf(), int(1, 600), topOf())));
  }
});

describe("the guard of lanes of i32", () => {
  const int = randomInts(3);
  // Small runs, which pass the sample, but for these at their places in one row of the vector.
  function vectorWith(length, planted) {
    const runs = arrayOf(4, () => arrayOf(length, () => int(-1e4, 1e4)));
    Object.assign(runs[int(0, 3)], planted);
    return runs.map(rowOfRuns);
  }
  const placesIn = (length) => [0, 1, 2, 3, 30, 31, ...arrayOf(24, (k) => length - 24 + k)];

  test.each([200, 201])(
    "rows of %d are exact on both sides of it, wherever the run is",
    (length) => {
      for (const size of [BOUND, BOUND + 1, 2 * BOUND, 2 ** 31 - 1 - 1e4]) {
        for (const at of placesIn(length)) {
          for (const run of [size, -size]) expectSolved(vectorWith(length, { [at]: run }));
        }
      }
    },
  );

  test.each([200, 201])("in rows of %d, neighbouring runs may be at either bound", (length) => {
    for (const size of [BOUND, BOUND + 1, 2 * BOUND]) {
      for (const at of placesIn(length - 1)) {
        for (const [one, next] of [
          [size, size],
          [-size, -size],
          [size, -size],
          [-size, size],
        ]) {
          expectSolved(vectorWith(length, { [at]: one, [at + 1]: next }));
        }
      }
    }
  });

  test("runs that wrap round to small ones do not pass", () => {
    // Each value fits 32 bits, and the runs reach ±2^32, which a lane takes for 0.
    const outAndBack = [2 ** 31 - 9, -(2 ** 32) + 18, 2 ** 32, -(2 ** 32), 2 ** 31 + 9, -20];
    for (const at of placesIn(195)) {
      for (const sign of [1, -1]) {
        const planted = outAndBack.map((run, k) => [at + k, sign * run]);
        expectSolved(vectorWith(201, { [at - 1]: 0, ...Object.fromEntries(planted) }), [
          Int32Array,
        ]);
      }
    }
  });

  test("the left move is right where every even run of the first block is at the bound", () => {
    const planted = arrayOf(40, (k) => (k % 2 ? BOUND : -k));
    const runs = Object.assign(
      arrayOf(200, () => int(-1e4, 1e4)),
      planted,
    );
    expectSolved(arrayOf(4, () => rowOfRuns(runs)));
  });

  test("totals may be far beyond 32 bits", () => {
    for (const sign of [1, -1]) {
      const runOf = () => sign * (BOUND - int(0, 1e4));
      expectSolved(arrayOf(8, () => rowOfRuns(arrayOf(8192, runOf))));
    }
  });

  test("thinning runs up to the bound, and not beyond it", () => {
    const isThinned = (run) => {
      const wasm = new WasmBackend();
      const { values, offsets } = ragged(vectorWith(2000, { 1000: run }));
      wasm.ints.set(values);
      wasm.offsets.set(offsets);
      wasm.solve(4, "ints");
      // Only rows that were thinned in four lanes leave this pad in memory.
      return new Int32Array(wasm.ints.buffer).includes(2 * BOUND);
    };
    expect([BOUND, -BOUND, BOUND + 1, -BOUND - 1].map(isThinned)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

test("lanes of doubles are exact on both sides of length × largest = 2^51, and up to 2^53", () => {
  const int = randomInts(4);
  for (const length of [200, 201]) {
    for (const bound of [2 ** 51, 2 ** 52, 2 ** 53]) {
      for (const top of around(Math.floor(bound / length))) {
        // The runs grow as fast as they can.
        const seesaw = (sign) => arrayOf(length, (k) => (k % 2 ? -sign : sign) * (top - int(0, 9)));
        expectSolved([seesaw(1), seesaw(-1), ...randomRows(int, 2, () => length, top)]);
      }
    }
  }
});
