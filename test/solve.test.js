import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as library from "../src/index";
import { JsBackend } from "../src/backend/js/backend";
import { WasmBackend } from "../src/backend/wasm/backend";
import {
  backend,
  expectRefusal,
  MAX,
  predictTheWinner,
  solve,
  solveBatch,
} from "./support/library.js";
import {
  exactOutcome,
  expectedBatch,
  expectedOutcome,
  tableMargin,
  treeMargin,
} from "./support/oracle.js";
import { allRows, arrayOf, randomInts, shapedRow, SHAPES } from "./support/rows.js";

const SMALL_ROWS = allRows([-1, 0, 1, 2], 7);
const SMALL_OUTCOMES = SMALL_ROWS.map((row) => expectedOutcome(row, treeMargin));

describe.each(["auto", "memo", "iterative", "bitmask"])("method %s", (method) => {
  test("solves the well-known rows", () => {
    expect(predictTheWinner([1, 5, 2], { method })).toBe(false);
    expect(predictTheWinner([1, 1], { method })).toBe(true);
    expect(solve([1, 5, 233, 7], { method })).toStrictEqual({
      winner: "first",
      margin: 222,
      first: 234,
      second: 12,
    });
    expect(solve([1, 5, 2], { method, bigint: true })).toStrictEqual({
      winner: "second",
      margin: -2n,
      first: 3n,
      second: 5n,
    });
  });

  test("agrees with the game tree on every row of up to 7 values from −1 to 2", () => {
    expect(SMALL_ROWS.map((row) => solve(row, { method }))).toEqual(SMALL_OUTCOMES);
    const { margin, first, second } = solveBatch(SMALL_ROWS, { method });
    expect([...margin]).toEqual(SMALL_OUTCOMES.map((outcome) => outcome.margin));
    expect([...first]).toEqual(SMALL_OUTCOMES.map((outcome) => outcome.first));
    expect([...second]).toEqual(SMALL_OUTCOMES.map((outcome) => outcome.second));
  });

  test.each([3, 1e7, 2 ** 31, 2 ** 46])(
    "agrees with the table on rows of values up to ±%d",
    (top) => {
      const value = fc.bigInt(-BigInt(top), BigInt(top)).map(Number);
      const rows = fc.array(value, { maxLength: method === "bitmask" ? 32 : 100, size: "max" });
      fc.assert(
        fc.property(rows, (row) => {
          expect(solve(row, { method })).toEqual(expectedOutcome(row, tableMargin));
        }),
        { seed: 486, numRuns: 200 },
      );
    },
  );

  test("never returns −0, and is quick on zeros and on −1", () => {
    for (const row of [
      [],
      [-0],
      [-0, -0],
      [-0, 0, -0],
      [1, 1],
      [-1, 0, 1],
      arrayOf(32, () => 0),
      arrayOf(32, (k) => (k ? 0 : -1)),
    ]) {
      expect(solve(row, { method })).toEqual(expectedOutcome(row));
      expect(solveBatch([row, row], { method })).toEqual(expectedBatch([row, row]));
    }
  });

  test("runs on the backend that was asked for", () => {
    const kernel = method === "auto" ? "solve" : "classic";
    const spies = {
      wasm: vi.spyOn(WasmBackend.prototype, kernel),
      js: vi.spyOn(JsBackend.prototype, kernel),
    };
    library.solve([1, 5, 2], { method, backend });
    library.solveBatch([[1, 5, 2]], { method, backend });
    // It declined no row, or by a classic method solved the one.
    expect(spies[backend]).toHaveReturnedWith(method === "auto" ? 0 : 1);
    expect(spies[backend === "wasm" ? "js" : "wasm"]).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });
});

describe.each(["memo", "iterative", "bitmask"])("the magnitudes of %s", (method) => {
  test("it takes magnitudes that sum to 2^53 − 1 and no more", () => {
    for (const row of [
      [MAX],
      [-MAX],
      [MAX - 3, -1, 2],
      [2 ** 52, 1 - 2 ** 52],
      [1n, BigInt(MAX - 1)],
    ]) {
      expect(solve(row, { method, bigint: true })).toEqual(exactOutcome(row));
    }
    for (const row of [[MAX, -1], [2 ** 52, -(2 ** 52)], [2n ** 53n], [-2, MAX, MAX]]) {
      expectRefusal(
        () => solve(row, { method }),
        RangeError,
        "ERR_LIMIT_EXCEEDED",
        /sum to at most 2\^53 − 1, and the row exceeds/,
      );
    }
  });
});

test("iterative is exact at every vector tail, on both sides of its 32-bit bound", () => {
  const int = randomInts(2);
  for (const shape in SHAPES) {
    for (let length = 1; length <= 18; length++) {
      for (const swing of [2 ** 31 / 3, 2 ** 30, 2 ** 31 - 1]) {
        for (const top of [
          Math.floor(swing),
          Math.ceil(swing),
          Math.floor(swing / length),
          Math.ceil(swing / length),
        ]) {
          const row = shapedRow(int, shape, length, top);
          expect(solve(row, { method: "iterative" }), `${row}`).toEqual(expectedOutcome(row));
        }
      }
    }
  }
});
