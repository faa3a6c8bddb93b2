import fc from "fast-check";
import { expect, test } from "vitest";
import { optimalPlay } from "../src/index";
import { expectRefusal } from "./support/library.js";
import { marginTable } from "./support/oracle.js";
import { allRows } from "./support/rows.js";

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
