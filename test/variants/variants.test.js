import { describe, expect, test } from "vitest";
import * as variants from "../../src/variants/index";
import { expectRefusal, MAX } from "../support/library.js";
import {
  boardMargin,
  exactOutcome,
  exactRing,
  expectedOutcome,
  fusedBoardMargin,
  fusedMargin,
  treeMargin,
} from "../support/oracle.js";
import { allRows, arrayOf, randomInts, shapedRow, SHAPES } from "../support/rows.js";

const { RangeSolver, solveBoard, solveRing } = variants;
const BIG = { bigint: true };
const SMALL_ROWS = allRows([-1, 0, 2], 6);

test("the entry exports the documented names and no others", () => {
  expect(Object.keys(variants).sort()).toEqual(["RangeSolver", "solveBoard", "solveRing"]);
});

describe("RangeSolver", () => {
  function expectEverySubRow(row, marginOf) {
    const ranges = new RangeSolver(row);
    const spans = arrayOf(row.length + 1, (end) =>
      arrayOf(end + 1, (start) => [start, end]),
    ).flat();
    expect(spans.map((span) => ranges.solve(...span))).toEqual(
      spans.map((span) => expectedOutcome(row.slice(...span), marginOf)),
    );
  }

  test("agrees with the game tree on every sub-row of every small row", () => {
    for (const row of SMALL_ROWS) expectEverySubRow(row, treeMargin);
  });

  test.each(Object.keys(SHAPES))("solves the sub-rows of a long %s row", (shape) => {
    const int = randomInts(1);
    for (const top of [5, 2 ** 46]) expectEverySubRow(shapedRow(int, shape, 64, top), fusedMargin);
  });

  test("keeps its own copy, and follows the bigint option", () => {
    const row = BigInt64Array.of(1n, 5n, 233n, 7n);
    const ranges = new RangeSolver(row);
    row.fill(0n);
    expect(ranges.solve(1, 4, BIG)).toStrictEqual({
      winner: "second",
      margin: -221n,
      first: 12n,
      second: 233n,
    });
  });

  test.each([
    [-1, 1],
    [2, 1],
    [0, 4],
    [0.5, 1],
    [0, NaN],
    ["0", 1],
    [0, undefined],
  ])("refuses the positions %j and %j", (start, end) => {
    expectRefusal(
      () => new RangeSolver([1, 5, 2]).solve(start, end),
      RangeError,
      "ERR_INVALID_RANGE",
      "0 ≤ start ≤ end ≤ 3",
    );
  });
});

describe("solveRing", () => {
  test("agrees with the game tree on every small ring", () => {
    for (const ring of SMALL_ROWS.slice(1)) {
      expect(solveRing(ring, BIG)).toEqual(exactRing(ring, treeMargin));
    }
    expect(solveRing([-0])).toStrictEqual({
      winner: "tie",
      margin: 0,
      first: 0,
      second: 0,
      index: 0,
    });
  });

  test.each(Object.keys(SHAPES))("solves a long %s ring", (shape) => {
    for (const [length, top] of [
      [99, 2 ** 45],
      [100, 9],
      [101, 2 ** 45],
      [200, 9],
      [201, 2 ** 44],
    ]) {
      const ring = shapedRow(randomInts(2), shape, length, top);
      expect(solveRing(ring, BIG)).toEqual(exactRing(ring, fusedMargin));
    }
  });

  test("a getter in a ring may solve another", () => {
    const get = () => solveRing([9, 9, 9, 9, 9]).margin - 2;
    expect(solveRing(Object.defineProperty([1, 5, 233, 7], 3, { get })).margin).toBe(230);
  });

  test("an empty ring has no opening", () =>
    expectRefusal(() => solveRing([]), RangeError, "ERR_EMPTY_ROW", "empty ring"));
});

test("sub-rows and rings are exact up to magnitudes that sum to 2^52, and refuse more", () => {
  for (const row of [[2 ** 52], [-(2 ** 51) + 1, 2 ** 51 - 1, -1, 1], [1, -(2 ** 52) + 3, 2]]) {
    expect(new RangeSolver(row).solve(0, row.length, BIG)).toEqual(exactOutcome(row));
    expect(solveRing(row, BIG)).toEqual(exactRing(row, treeMargin));
    for (const call of [solveRing, (values) => new RangeSolver(values)]) {
      for (const more of [1, 10n ** 400n]) {
        expectRefusal(() => call([...row, more]), RangeError, "ERR_LIMIT_EXCEEDED", "2^52");
      }
      expectRefusal(
        () => call([MAX, MAX, 0.5]),
        RangeError,
        "ERR_NOT_INTEGER",
        "Position 2 of the row",
      );
      expectRefusal(() => call("12"), TypeError, "ERR_INVALID_ROW", "not");
    }
  }
});

describe("solveBoard", () => {
  test.each([2, 9, MAX])(
    "agrees with the game tree, with empty parts and values up to ±%d",
    (top) => {
      const int = randomInts(3);
      const parts = () => arrayOf(int(0, 2), () => shapedRow(int, "random", int(0, 5), top));
      for (let round = 0; round < 300; round++) {
        const [rows, stacks] = [parts(), parts()];
        const margin = boardMargin(rows, stacks);
        expect(solveBoard({ rows, stacks }, BIG)).toEqual(
          exactOutcome([rows, stacks].flat(2), () => margin),
        );
        expect(fusedBoardMargin(rows, stacks)).toBe(margin);
      }
    },
  );

  test.each([40, 70_000])("solves parts of %d values, in every shape", (length) => {
    const int = randomInts(length);
    for (const shape of Object.keys(SHAPES)) {
      const [rows, stacks] = [1e9, 2 ** 45].map((top) => [
        shapedRow(int, shape, length, top),
        [top],
      ]);
      expect(solveBoard({ rows, stacks }, BIG)).toEqual(
        exactOutcome([rows, stacks].flat(2), () => fusedBoardMargin(rows, stacks)),
      );
    }
  });

  test("no result is -0, and a getter in a part may solve another board", () => {
    expect(solveBoard({ rows: [[-0]] })).toStrictEqual({
      winner: "tie",
      margin: 0,
      first: 0,
      second: 0,
    });
    const get = () => solveBoard({ rows: [[9, 9, 9, 9, 7]] }).margin;
    expect(solveBoard({ rows: [Object.defineProperty([1, 5, 233, 7], 3, { get })] }).margin).toBe(
      222,
    );
  });

  test("either list may be left out, and a part may be any row", () => {
    expect(solveBoard({})).toStrictEqual({ winner: "tie", margin: 0, first: 0, second: 0 });
    expect(solveBoard({ rows: [Int8Array.of(1, 5, 2)] }).margin).toBe(-2);
    expect(solveBoard({ stacks: [[1, 10n ** 30n]] }, BIG).margin).toBe(1n - 10n ** 30n);
  });

  test("errors name the part", () => {
    expectRefusal(
      () => solveBoard({ stacks: [[], [1, 0.5]] }),
      RangeError,
      "ERR_NOT_INTEGER",
      "Position 1 of stack 1",
    );
    expectRefusal(() => solveBoard({ rows: [1, 5] }), TypeError, "ERR_INVALID_ROW", "as row 0");
    expectRefusal(
      () => solveBoard({ rows: [[MAX], [MAX, MAX]] }),
      RangeError,
      "ERR_RESULT_TOO_LARGE",
      "of the board",
    );
    for (const board of [null, [[1]], { row: [] }, { stacks: 5 }]) {
      expectRefusal(
        () => solveBoard(board),
        TypeError,
        "ERR_INVALID_BOARD",
        "A board is { rows, stacks }",
      );
    }
  });
});
