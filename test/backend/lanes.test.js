// The kernels that put rows side by side: 16-bit lanes, and the groups of the classic methods.
import { describe, expect, test } from "vitest";
import { WINDOW_ROWS } from "../../assembly/capacity";
import { WasmBackend } from "../../src/backend/wasm/backend";
import { bestMoveBatch, expectRefusal, MAX, solve, solveBatch } from "../support/library.js";
import { exactMove, exactOutcome, expectedBatch, fusedMargin } from "../support/oracle.js";
import {
  around,
  arrayOf,
  ragged,
  randomInts,
  shapedRow,
  SHAPES,
  typesFor,
} from "../support/rows.js";

const everyShape = (int, length, top) =>
  Object.keys(SHAPES).map((shape) => shapedRow(int, shape, length, top));
const unsigned = (rows) => rows.map((row) => row.map(Math.abs));

/** Solves the rows in every layout, from every type of array that holds them. */
function expectSolved(rows, options) {
  const expected = expectedBatch(rows);
  const rowLength = rows[0].length;
  expect(solveBatch(rows, options)).toEqual(expected);
  for (const Values of typesFor(rows)) {
    const { values, offsets } = ragged(rows, Values);
    const what = `${Values.name}, length ${rowLength}`;
    expect(solveBatch({ values, offsets }, options), what).toEqual(expected);
    if (rowLength === 0 || rows.some((row) => row.length !== rowLength)) continue;
    expect(solveBatch({ values, rowLength }, options), what).toEqual(expected);
  }
}

describe("small values", () => {
  test("on both sides of length × largest = 2^15 − 1", () => {
    const int = randomInts(1);
    for (const length of [1, 2, 7, ...around(13, 16, 31, 128, 151, 327, 420)]) {
      for (const top of around(Math.floor((2 ** 15 - 1) / length))) {
        // The short row keeps the table from them.
        const rows = everyShape(int, length, top);
        for (const some of [rows, unsigned(rows), [[], ...rows]]) expectSolved(some);
      }
    }
  });

  test("any number of rows, of one length or ragged", () => {
    const int = randomInts(2);
    for (const count of [...arrayOf(18, (k) => k + 1), ...around(WINDOW_ROWS)]) {
      expectSolved(arrayOf(count, () => shapedRow(int, "positive", 13, 255)));
      expectSolved(arrayOf(count, () => shapedRow(int, "random", int(0, 21), 127)));
    }
  });

  test.each([
    255,
    -128,
    2 ** 15 - 1,
    -(2 ** 15),
    2 ** 15,
    2 ** 16 - 1,
    2 ** 16 + 1,
    2 ** 31,
    2 ** 32 + 1,
  ])("one value of %d is seen wherever it is", (large) => {
    for (let at = 0; at < 42; at++) {
      const values = arrayOf(42, (k) => (k === at ? large : k % 7));
      expectSolved(arrayOf(3, (row) => values.slice(14 * row, 14 * row + 14)));
    }
    expectSolved([...arrayOf(17, () => [1]), [], [large]]);
  });

  test("give the best moves", () => {
    const rows = unsigned(everyShape(randomInts(3), 20, 100));
    for (const Values of typesFor(rows)) {
      const { index, marginIfRight } = bestMoveBatch(ragged(rows, Values), { bigint: true });
      const moves = rows.map((row) => exactMove(row, fusedMargin));
      expect([...index]).toEqual(moves.map((move) => move.index));
      expect([...marginIfRight]).toEqual(moves.map((move) => move.marginIfRight));
    }
  });

  test("take 16-bit lanes up to the bound, whatever an earlier window left behind", () => {
    const wasm = new WasmBackend();
    const takes = (values) => {
      wasm.offsets.set([0, 19, 39]);
      return wasm.loadShorts(values, false, 2);
    };
    expect(takes(new Int16Array(99).fill(1639))).toBe(false);
    expect(takes(new Int16Array(39).fill(-1638))).toBe(true);
  });
});

describe.each(["iterative", "memo", "bitmask"])("a batch by %s", (method) => {
  test("has any number of rows, of one length or ragged", () => {
    const int = randomInts(4);
    for (const count of [...arrayOf(9, (k) => k + 1), ...around(48, 64)]) {
      for (const top of [99, 1e9]) {
        for (const length of [0, 1, 2, 7, 20]) {
          expectSolved(
            arrayOf(count, () => shapedRow(int, "random", length, top)),
            { method },
          );
        }
        expectSolved(
          arrayOf(count, () => shapedRow(int, "random", int(0, 5), top)),
          { method },
        );
      }
    }
    expectSolved(
      arrayOf(WINDOW_ROWS + 1, () => shapedRow(int, "random", int(0, 9), 9)),
      { method },
    );
  });

  test("is exact on both sides of length × largest = 2^31 − 1, and up to 2^53 − 1", () => {
    const int = randomInts(5);
    for (const length of [1, 2, 3, 4, 5, 31, 32]) {
      for (const top of [...around(Math.floor((2 ** 31 - 1) / length)), Math.floor(MAX / length)]) {
        expectSolved(everyShape(int, length, top), { method });
      }
    }
  });

  test("names the first row that it cannot take", () => {
    const refuses = (rows, code, message) =>
      expectRefusal(() => solveBatch([[MAX], ...rows], { method }), RangeError, code, message);
    refuses([[MAX, 1], [0.5]], "ERR_LIMIT_EXCEEDED", /row 1 exceeds/);
    refuses([[1], [1, 0.5], [MAX, 1]], "ERR_NOT_INTEGER", /Position 1 of row 2/);
    refuses([Array(20_001).fill(1), [0.5]], "ERR_LIMIT_EXCEEDED", /row 1 has 20001/);
    const detached = new Int32Array(1);
    structuredClone(detached, { transfer: [detached.buffer] });
    refuses([[0.5], detached], "ERR_NOT_INTEGER", /row 1/);
  });
});

test.each([
  ["iterative", around(255)],
  ["memo", [255, 256, 1000, 1001]],
])("%s solves long rows, in small groups or alone", (method, lengths) => {
  const int = randomInts(6);
  for (const length of lengths) {
    const rows = arrayOf(5, (k) => shapedRow(int, "random", length, k ? 1e3 : 1e12));
    for (const some of [rows, rows.slice(1)]) {
      expect(solveBatch(some, { method })).toEqual(expectedBatch(some));
    }
  }
});

test("64-bit values on both sides of 32 bits, also at one end of a sorted row", () => {
  for (const edge of around(2 ** 31, -(2 ** 31), 2 ** 32)) {
    for (let at = 0; at < 18; at++) expectSolved([arrayOf(18, (k) => (k === at ? edge : -k))]);
    const rising = BigInt64Array.from({ length: 20_001 }, (_, k) => BigInt(edge + 7 * k - 70_000));
    expect(solve(rising, { bigint: true })).toEqual(exactOutcome(rising));
  }
});

describe("a Uint32Array", () => {
  const LARGE = [2 ** 31 - 1, 2 ** 31, 2 ** 32 - 5, 2 ** 32 - 1];

  // As signed, the last two are small, and would pass for them in every kernel.
  test.each([1, 5, 14, 19, 200, 500])("has a large value anywhere in rows of %d", (length) => {
    const int = randomInts(length);
    for (const large of LARGE) {
      for (const [count, top] of [
        [1, 9],
        [9, 9],
        [140, 1e6],
      ]) {
        const rows = arrayOf(count, () => shapedRow(int, "positive", length, top));
        rows[int(0, count - 1)][int(0, length - 1)] = large;
        for (const some of [rows, [[3], ...rows]]) {
          const batch = ragged(some, Uint32Array);
          expect(solveBatch(batch)).toEqual(expectedBatch(some));
          expect(solveBatch(batch, { method: "iterative" })).toEqual(expectedBatch(some));
          const { marginIfLeft } = bestMoveBatch(batch, { bigint: true });
          expect([...marginIfLeft]).toEqual(
            some.map((row) => exactMove(row, fusedMargin).marginIfLeft),
          );
        }
      }
    }
  });

  test("passes 2^31 in a long row", () => {
    for (const shape of ["rising", "valley", "hill", "positive"]) {
      const row = Uint32Array.from(shapedRow(randomInts(8), shape, 150_001, 2 ** 32 - 1));
      expect(solve(row, { bigint: true })).toEqual(exactOutcome(row));
    }
  });
});

test("a double that is not a 32-bit integer is seen at any position", () => {
  const withOne = (at, value) => Float64Array.from(arrayOf(21, (k) => (k === at ? value : k % 5)));
  for (let at = 0; at < 21; at++) {
    for (const value of [-0, ...around(2 ** 31, -(2 ** 31), 2 ** 32, 2 ** 51)]) {
      const row = withOne(at, value);
      expect(solve(row, { bigint: true })).toEqual(exactOutcome(row));
    }
    for (const value of [0.5, 2 ** -40, -(2 ** 31) - 0.5, NaN, Infinity]) {
      expectRefusal(
        () => solve(withOne(at, value)),
        RangeError,
        "ERR_NOT_INTEGER",
        `Position ${at} `,
      );
    }
  }
});

test.each(["auto", "iterative", "memo"])("%s solves long rows of unlike lengths", (method) => {
  const ones = (length) => Array(length).fill(1);
  expect([...solveBatch([ones(422), ones(421), [9]], { method }).margin]).toEqual([0, 1, 9]);

  // In the last two, a row of another length lies between rows that could share a group.
  const int = randomInts(7);
  for (const lengths of [
    [421, 422, 423, 424],
    [1200, 1100, 430, 421],
    [500, 450, 500, 500, 9],
    [500, 550, 500, 500, 9],
  ]) {
    for (const top of [9, 2 ** 40]) {
      const rows = lengths.map((length) => shapedRow(int, "random", length, top));
      expect(solveBatch(rows, { method }), `${lengths}`).toEqual(expectedBatch(rows));
    }
  }
});

test("both moves of short rows are exact on both sides of length × largest = 2^31 − 1", () => {
  const int = randomInts(8);
  for (let rowLength = 1; rowLength <= 22; rowLength++) {
    for (const top of [2, ...around(Math.floor((2 ** 31 - 1) / rowLength))]) {
      const shaped = everyShape(int, rowLength, top);
      for (const rows of [shaped, unsigned(shaped)]) {
        const moves = rows.map((row) => exactMove(row, fusedMargin));
        for (const Values of typesFor(rows)) {
          const found = bestMoveBatch({ values: ragged(rows, Values).values, rowLength });
          for (const [field, array] of Object.entries(found)) {
            const expected = moves.map((move) => Number(move[field]));
            expect([...array], `${field} of ${rowLength} in ${Values.name}`).toEqual(expected);
          }
        }
      }
    }
  }
});
