// One round against sub-rows, rings and boards. Each draws its rows, its types of array and the
// option `bigint` apart from each other.
import assert from "node:assert/strict";
import { RangeSolver, solveBoard, solveRing } from "predict-the-winner/variants";
import {
  boardMargin,
  exactOutcome,
  exactRing,
  fusedBoardMargin,
  fusedMargin,
} from "../support/oracle.js";
import { arrayOf, picker, shapedRow, SHAPES } from "../support/rows.js";
import { drawType } from "./arrays.js";
import { asResults, fits, gameOf } from "./expected.js";
import { anySize, drawRows } from "./games.js";

const QUERIES = 30;

/** Runs a round, and returns how many games it made. Throws on a wrong answer or error. */
export function fuzzVariants(int) {
  const pick = picker(int);
  const asGiven = (row) => drawType(int, [gameOf(row)]).make(int, row);
  const top = pick([1, 3, 100, anySize(int, 2 ** 43)]);
  const stretch = (longest) => shapedRow(int, pick(Object.keys(SHAPES)), int(1, longest), top);

  function check(call, exact, what) {
    const bigint = pick([false, true]);
    if (Object.values(exact).every((result) => fits(result, bigint))) {
      assert.deepEqual(call({ bigint }), asResults(exact, bigint), what);
    } else {
      assert.throws(() => call({ bigint }), { code: "ERR_RESULT_TOO_LARGE" }, what);
    }
  }

  const row = arrayOf(int(1, 3), () => stretch(pick([4, 40, 120]))).flat();
  const ranges = new RangeSolver(asGiven(row));
  for (let k = 0; k < QUERIES; k++) {
    const start = int(0, row.length);
    const end = int(start, row.length);
    const exact = exactOutcome(row.slice(start, end), fusedMargin);
    check((options) => ranges.solve(start, end, options), exact, `${start} to ${end} of ${row}`);
  }
  check(
    (options) => solveRing(asGiven(row), options),
    exactRing(row, fusedMargin),
    `the ring ${row}`,
  );

  function checkBoard(rows, stacks, marginOf) {
    const board = { rows: rows.map(asGiven), stacks: stacks.map(asGiven) };
    const exact = exactOutcome([rows, stacks].flat(2), () => marginOf(rows, stacks));
    check((options) => solveBoard(board, options), exact, `a board, by ${marginOf.name}`);
  }
  const shortParts = (most, longest) => arrayOf(int(0, most), () => stretch(longest));
  checkBoard(shortParts(2, 4), shortParts(3, 4), boardMargin);
  const parts = drawRows(int).slice(0, anySize(int, 60));
  const stacks = parts.splice(0, int(0, 2));
  checkBoard(parts, stacks, fusedBoardMargin);
  return QUERIES + 3;
}
