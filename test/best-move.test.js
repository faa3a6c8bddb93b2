import { describe, expect, test } from "vitest";
import { bestMove, bestMoveBatch, expectRefusal, MAX } from "./support/library.js";
import { exactMove, fusedMargin, tableMargin } from "./support/oracle.js";
import { allRows, arrayOf, ragged, randomInts, shapedRow, SHAPES } from "./support/rows.js";

test("it names the move and what each end is worth", () => {
  expect(bestMove([1, 5, 233, 7])).toStrictEqual({
    side: "left",
    index: 0,
    value: 1,
    marginIfLeft: 222,
    marginIfRight: -222,
  });
  expect(bestMove([-0])).toStrictEqual({
    side: "left",
    index: 0,
    value: 0,
    marginIfLeft: 0,
    marginIfRight: 0,
  });
});

test("it is right on every small row, and says left on a tie", () => {
  const rows = allRows([-1, 0, 1, 3], 6).slice(1);
  expect(rows.map((row) => bestMove(row, { bigint: true }))).toEqual(
    rows.map((row) => exactMove(row, tableMargin)),
  );
});

test("it is right at every length that a single row's kernels take", () => {
  const int = randomInts(5);
  for (let length = 1; length <= 310; length++) {
    for (const top of [9, Math.floor((2 ** 31 - 1) / (length + 4)), 2 ** 31 - 1, 2 ** 40]) {
      const row = shapedRow(int, "random", length, top);
      expect(bestMove(row, { bigint: true })).toEqual(exactMove(row, fusedMargin));
    }
  }
});

test("it is right on a long row", () => {
  const row = Int32Array.from(shapedRow(randomInts(1), "random", 150_001, 1e9));
  expect(bestMove(row, { bigint: true })).toEqual(exactMove(row, fusedMargin));
});

test("only what it returns has to fit a number", () => {
  expect(bestMove([MAX, MAX, MAX]).marginIfRight).toBe(MAX);
  expectRefusal(
    () => bestMove([MAX, -1]),
    RangeError,
    "ERR_RESULT_TOO_LARGE",
    /margin after the left move .* bigint: true/,
  );
  expectRefusal(() => bestMove([2n ** 60n]), RangeError, "ERR_RESULT_TOO_LARGE", /best value/);
});

test("an empty row has no move", () => {
  expectRefusal(() => bestMove([]), RangeError, "ERR_EMPTY_ROW", "An empty row has no move.");
});

describe("in bulk", () => {
  function expectMoves(rows, batch, bigint = false) {
    const moves = rows.map((row) => exactMove(row, fusedMargin));
    const column = (field) =>
      bigint
        ? BigInt64Array.from(moves, (move) => move[field])
        : Float64Array.from(moves, (move) => Number(move[field]));
    expect(bestMoveBatch(batch, { bigint })).toStrictEqual({
      index: Uint32Array.from(moves, ({ index }) => index),
      marginIfLeft: column("marginIfLeft"),
      marginIfRight: column("marginIfRight"),
    });
  }

  test("it is right on every small row, and says left on a tie", () => {
    const rows = allRows([-1, -0, 1, 3], 6).slice(1);
    expectMoves(rows, rows);
    expectMoves(rows, ragged(rows, Float64Array), true);
    expectMoves([], []);
  });

  test.each([1, 2, 3, 13, 14, 20, 181, 182, 421, 422, 1000, 70_000])(
    "rows of %d, in each layout",
    (length) => {
      const int = randomInts(length);
      for (const top of [9, 2 ** 31 - 1]) {
        const rows = Object.keys(SHAPES)
          .map((shape) => shapedRow(int, shape, length, top))
          .slice(length > 1e4 ? -3 : 0);
        const { values, offsets } = ragged(rows);
        for (const batch of [rows, { values, offsets }, { values, rowLength: length }]) {
          expectMoves(rows, batch);
        }
        expectMoves(rows.slice(0, 1), rows.slice(0, 1));
      }
    },
  );

  test("rows too large for doubles go alone, and leave the others in their places", () => {
    const int = randomInts(2);
    const rows = arrayOf(4100, (k) => shapedRow(int, "random", 3, k % 999 ? 9 : MAX));
    rows[5] = [2n ** 60n, 1, 2];
    rows[6] = [MAX, -MAX, 0];
    expectMoves(rows, { values: ragged(rows, BigInt64Array).values, rowLength: 3 }, true);
  });

  test("an empty row does not have the rows before it copied again and again", () => {
    let reads = 0;
    const counted = Object.defineProperty([1, 5], 1, { get: () => (reads++, 5) });
    const rows = [...arrayOf(1000, () => [1]), counted, []];
    expectRefusal(() => bestMoveBatch(rows), RangeError, "ERR_EMPTY_ROW", "row 1001 is empty");
    expect(reads).toBeLessThan(10);
  });

  test.each([
    [[[1], [2], [], [0.5]], RangeError, "ERR_EMPTY_ROW", "row 2 is empty"],
    [{ values: [1], offsets: [0, 0, 1] }, RangeError, "ERR_EMPTY_ROW", "row 0 is empty"],
    [[[1], [0.5], []], RangeError, "ERR_NOT_INTEGER", "Position 0 of row 1"],
    [[[1], [0.5]], RangeError, "ERR_NOT_INTEGER", "Position 0 of row 1"],
    [[[1], [1, 2, 0.5]], RangeError, "ERR_NOT_INTEGER", "Position 2 of row 1"],
    [[[1, "2", 3]], TypeError, "ERR_INVALID_VALUE", "Position 1 of row 0"],
    [[[2 ** 53, 5]], RangeError, "ERR_UNSAFE_INTEGER", "Position 0 of row 0"],
    [[[1], [MAX, -1]], RangeError, "ERR_RESULT_TOO_LARGE", "left move of row 1"],
  ])("%j is refused", (batch, Kind, code, message) => {
    expectRefusal(() => bestMoveBatch(batch), Kind, code, message);
  });
});
