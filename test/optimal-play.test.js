import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WINDOW_ROWS, WINDOW_VALUES } from "../assembly/capacity";
import {
  expectRefusal,
  MAX,
  optimalPlay,
  optimalPlayBatch,
  solveBatch,
} from "./support/library.js";
import { marginTable } from "./support/oracle.js";
import {
  allRows,
  around,
  arrayOf,
  ragged,
  randomInts,
  shapedRow,
  SHAPES,
  typesFor,
} from "./support/rows.js";

/** The first move that is illegal, mislabelled or not optimal in its position. */
function firstBadMove(row) {
  const moves = optimalPlay(row, { bigint: true });
  if (moves.length !== row.length) return "the row is not played out";
  const table = marginTable(row);
  let start = 0;
  return moves.find(({ player, side, index, value }, turn) => {
    const length = row.length - turn;
    const best = table[length][start];
    const end = side === "left" ? start++ : start + length - 1;
    const isLegal =
      index === end && value === BigInt(row[end]) && player === ["first", "second"][turn % 2];
    return !isLegal || value - table[length - 1][start] !== best;
  });
}

test("it lists the moves", () => {
  expect(optimalPlay([])).toEqual([]);
  expect(optimalPlay([-0, 3n])).toStrictEqual([
    { player: "first", side: "right", index: 1, value: 3 },
    { player: "second", side: "left", index: 0, value: 0 },
  ]);
});

test("every move of every small row is optimal in its position", () => {
  expect(allRows([-1, 0, 1, 2], 7).filter(firstBadMove)).toEqual([]);
});

test("every move of longer rows is optimal in its position", () => {
  const rowsOf = (value) => fc.array(value, { maxLength: 80, size: "max" });
  const rows = fc.oneof(rowsOf(fc.nat(5)), rowsOf(fc.integer()), rowsOf(fc.bigInt()));
  fc.assert(
    fc.property(rows, (row) => firstBadMove(row) === undefined),
    { seed: 486, numRuns: 600 },
  );
});

test("a value beyond the safe integers needs bigint", () => {
  expectRefusal(
    () => optimalPlay([1, 2n ** 53n]),
    RangeError,
    "ERR_RESULT_TOO_LARGE",
    /value at position 1 .* bigint: true/,
  );
});

const sidesOf = (row) => optimalPlay(row, { bigint: true }).map(({ side }) => +(side === "right"));
// Scaling changes no comparison, and sends a row to fusion in bigints, which shares no code with the
// backends' lines.
const sidesInBigints = (row) => sidesOf(row.map((value) => BigInt(value) * 10n ** 20n));

test("equal moves are chosen alike at every size of value", () => {
  const rows = allRows([-1, 1, 2, 3], 7);
  expect(rows.filter((row) => `${sidesOf(row)}` !== `${sidesInBigints(row)}`)).toEqual([]);
});

test("a level row is played from the left", () => {
  expect(sidesOf([5, 5, 5, 5])).toEqual([0, 0, 0, 0]);
});

describe("in bulk", () => {
  function expectLines(rows, batches) {
    const expected = rows.flatMap(sidesInBigints).join("");
    for (const batch of batches) {
      expect(optimalPlayBatch(batch).side.join("")).toBe(expected);
      const whole = new Uint8Array(expected.length + 2).fill(7);
      const side = whole.subarray(1, -1);
      expect(optimalPlayBatch(batch, { into: { side } }).side).toBe(side);
      expect(whole.join("")).toBe(`7${expected}7`);
    }
  }

  test("it has a byte for each move, and none for an empty row", () => {
    expect(optimalPlayBatch([[1, 5], [], [7, 2, 3]])).toStrictEqual({
      side: Uint8Array.of(1, 0, 0, 1, 0),
    });
    expectLines([], [[], [[], []], { values: [1], offsets: [1, 1] }]);
  });

  test("moves start at index 0, wherever the offsets do", () => {
    expectLines([[1, 5], [2]], [{ values: ["x", 1, 5, 2, null], offsets: [1, 3, 4] }]);
  });

  test.each([1, 2, 3, 20, ...around(32, 64), 1000])(
    "rows of %d, in each layout and type",
    (rowLength) => {
      const int = randomInts(rowLength);
      for (const top of [2, 100, 2 ** 31 - 1, Math.floor(MAX / rowLength), MAX]) {
        const shaped = Object.keys(SHAPES).map((shape) => shapedRow(int, shape, rowLength, top));
        const rows = int(0, 1) ? shaped : shaped.map((row) => row.map(Math.abs));
        const typed = typesFor(rows).map((Values) => ragged(rows, Values));
        expectLines(rows, [rows, ...typed, ...typed.map(({ values }) => ({ values, rowLength }))]);
      }
    },
  );

  test("rows that are too long or too large for a window leave the others in their places", () => {
    const int = randomInts(3);
    const rows = arrayOf(WINDOW_ROWS + 9, (k) =>
      shapedRow(int, "random", int(0, 9), k % 99 ? 3 : MAX),
    );
    rows.splice(
      500,
      0,
      ...around(WINDOW_VALUES).map((length) => shapedRow(int, "random", length, 3)),
    );
    rows.splice(900, 0, shapedRow(int, "random", WINDOW_VALUES + 1, MAX));
    expectLines(rows, [rows, ragged(rows, Float64Array), ragged(rows, BigInt64Array)]);
  });

  test("values of any size need no option", () => {
    expect(optimalPlayBatch([[1n, 10n ** 400n], [3]]).side).toEqual(Uint8Array.of(1, 0, 0));
  });

  test.each([
    [[[1], [2, 0.5]]],
    [[[1], "12", [0.5]]],
    [[[1], [2, "3"], 7]],
    [{ values: [1, NaN, 3], offsets: [0, 1, 2, 9] }],
    [{ values: [1, 2, 3], offsets: [0, 3, 1] }],
    [{ values: [1, 2, 3], rowLength: 2 }],
    [Int32Array.of(1)],
  ])("%j gets the error of solveBatch", (batch) => {
    const errorOf = (solver) => {
      try {
        solver(batch);
      } catch (error) {
        return { ...error, Kind: error.constructor, message: error.message };
      }
    };
    expect(errorOf(solveBatch)).toBeDefined();
    expect(errorOf(optimalPlayBatch)).toEqual(errorOf(solveBatch));
  });

  const bytes = Uint8Array.of(1, 5, 2);
  test.each([
    [{ side: new Uint8Array(1) }, "into.side needs 3 entries, one a move, not 1"],
    [{ side: new Int8Array(3) }, "into.side must be a Uint8Array, not Int8Array"],
    [{ margin: new Float64Array(1) }, 'the names side, not "margin"'],
    [{ side: bytes }, "into.side overlaps that of the batch's values"],
  ])("into %# is refused", (into, message) => {
    const call = () => optimalPlayBatch({ values: bytes, rowLength: 3 }, { into });
    expectRefusal(call, TypeError, "ERR_INVALID_OPTION", message);
  });
});
