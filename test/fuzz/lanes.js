// One round for the kernels that put rows side by side: the classic methods, and 16-bit lanes.
// Rows are short and many, and their values lie at the bounds of each type of lane.
import { bestMoveBatch, solveBatch } from "predict-the-winner";
import { exactMove, exactOutcome, fusedMargin } from "../support/oracle.js";
import { arrayOf, picker, ragged, shapedRow, SHAPES, typesFor } from "../support/rows.js";
import { checkResults, withAnyArrays } from "./library.js";

// Each is just beyond some type of lane, or small if it is read with the wrong sign.
const OUTLIERS = [15, 16, 31, 32].flatMap((bits) => [2 ** bits - 1, 2 ** bits, -(2 ** bits)]);

/** Runs a round, and returns how many games it made. Throws on a wrong answer. */
export function fuzzLanes(int) {
  const pick = picker(int);
  const length = int(0, 19) ? int(1, 32) : pick([64, 128, 255, 327, 420]) + int(-2, 2);
  const count = Math.min(pick([int(1, 70), int(1, 5000), 5000]), Math.ceil(4e6 / length ** 2));
  const bound = pick([
    2 ** 15 - 1,
    2 ** 15 - 1,
    2 ** 31 - 1,
    2 ** 31 - 1,
    2 ** 32 * length - 2 * length,
    2 ** 53 - 2 ** 12,
  ]);
  const top = pick([1, 100, 255, ...arrayOf(4, () => Math.floor(bound / length) + int(-1, 1))]);
  const isRagged = int(0, 2) === 0;
  const sign = pick([(value) => value, Math.abs]);
  const shapes = ["random", "random", ...Object.keys(SHAPES)];
  const rows = arrayOf(count, () =>
    shapedRow(int, pick(shapes), isRagged ? int(0, length) : length, top).map(sign),
  );
  if (top < 2 ** 31 && int(0, 2) === 0) {
    const row = pick(rows);
    row.fill(pick(OUTLIERS), int(0, 1) ? row.length - 1 : 0);
  }

  const expected = rows.map((row) => exactOutcome(row, fusedMargin));
  const types = typesFor(rows);
  const batchOf = (Values) => {
    const { values, offsets } = ragged(rows, Values);
    return isRagged ? { values, offsets } : { values, rowLength: length };
  };
  const batches = [batchOf(types[0]), int(0, 3) ? batchOf(pick(types)) : rows];
  for (const batch of batches) {
    const found = withAnyArrays(int, solveBatch, batch, { backend: "wasm" }, count);
    checkResults(found, expected, "a batch");
  }
  for (const method of ["iterative", "memo", ...(length <= 32 ? ["bitmask"] : [])]) {
    const options = { method, backend: "wasm" };
    checkResults(withAnyArrays(int, solveBatch, pick(batches), options, count), expected, method);
  }
  if (!isRagged && int(0, 9) === 0) {
    const moves = rows.map((row) => exactMove(row, fusedMargin));
    checkResults(bestMoveBatch(pick(batches), { backend: "wasm" }), moves, "the moves");
  }
  return count;
}
