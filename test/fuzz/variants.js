// One round against sub-rows, rings and boards.
import assert from "node:assert/strict";
import { RangeSolver, solveBoard, solveRing } from "predict-the-winner/variants";
import { boardMargin, exactOutcome, exactRing, fusedMargin } from "../support/oracle.js";
import { arrayOf, picker, shapedRow, SHAPES } from "../support/rows.js";

const BIG = { bigint: true };
const QUERIES = 30;

/** Runs a round, and returns how many games it made. Throws on a wrong answer. */
export function fuzzVariants(int) {
  const pick = picker(int);
  const top = pick([1, 3, 100, 2 ** 45]);
  const stretch = (longest) => shapedRow(int, pick(Object.keys(SHAPES)), int(1, longest), top);

  const row = arrayOf(int(1, 3), () => stretch(pick([4, 40]))).flat();
  const ranges = new RangeSolver(row);
  for (let k = 0; k < QUERIES; k++) {
    const start = int(0, row.length);
    const end = int(start, row.length);
    assert.deepEqual(
      ranges.solve(start, end, BIG),
      exactOutcome(row.slice(start, end), fusedMargin),
      `${start} to ${end} of ${row}`,
    );
  }
  assert.deepEqual(solveRing(row, BIG), exactRing(row, fusedMargin), `the ring ${row}`);

  const [rows, stacks] = [
    arrayOf(int(0, 2), () => stretch(4)),
    arrayOf(int(0, 2), () => stretch(5)),
  ];
  const expected = exactOutcome([rows, stacks].flat(2), () => boardMargin(rows, stacks));
  assert.deepEqual(solveBoard({ rows, stacks }, BIG), expected, JSON.stringify({ rows, stacks }));
  return QUERIES + 2;
}
