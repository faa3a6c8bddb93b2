// The best first move of many games. Each window is staged once, and solved after either move.
import { withBackend } from "./backend/choice";
import { WINDOW_ROWS } from "../assembly/capacity";
import type { Backend, HeldRows } from "./backend/interface";
import { readBatch, type Rows } from "./input/layouts";
import { readBatchOptions } from "./input/options";
import type { Slice } from "./input/row";
import { type AnyOutcome, RESULT_NAMES } from "./outcome";
import { marginsOfMoves } from "./play";
import { reduceRow } from "./residue/reduce";
import {
  type ArrayFor,
  arraysFor,
  type Floats,
  type Fresh,
  type Int64s,
  type IntoOption,
  type ResultArray,
  storeAll,
  storeOne,
  type Unshared,
} from "./result-arrays";
import { solveSlice } from "./solve";
import type { Batch, BatchMoves, Options, Side } from "./types";

type Moves = Partial<BatchMoves<ResultArray>>;

/** Best moves in arrays that the library made. */
interface FreshMoves<T extends ResultArray> extends BatchMoves<T> {
  index: Unshared<Uint32Array>;
}

/**
 * The best first move of every row, and the margin that each end leads to, as `bestMove` gives
 * them. It takes `into` as `solveBatch` does.
 * @example bestMoveBatch([[1, 5, 233, 7], [1, 5]]).index; // Uint32Array [0, 1]
 */
export function bestMoveBatch<
  Into extends Partial<BatchMoves<ArrayFor<Big>>>,
  Big extends boolean = false,
>(batch: Batch, options: Options<Big> & IntoOption<Into, keyof BatchMoves>): Into;
export function bestMoveBatch(batch: Batch, options?: Fresh<false>): FreshMoves<Floats>;
export function bestMoveBatch(batch: Batch, options: Fresh<true>): FreshMoves<Int64s>;
export function bestMoveBatch(batch: Batch, options?: Fresh): FreshMoves<Floats | Int64s>;
export function bestMoveBatch(batch: Batch, options?: Options): Moves {
  const { settings, into } = readBatchOptions(options);
  const { backend: choice, bigint } = settings;
  const rows = readBatch(batch);
  const Type = bigint ? BigInt64Array : Float64Array;
  const types = { index: Uint32Array, marginIfLeft: Type, marginIfRight: Type };
  const { results, targets: moves } = arraysFor<Moves>(types, rows, into);
  const ifLeft = new Float64Array(Math.min(rows.count, WINDOW_ROWS));
  withBackend(choice, (backend) => {
    for (let first = 0; first < rows.count;) {
      const solved = solveWindow(backend, rows, first, moves, ifLeft);
      if (solved === 0) {
        store(moves, first, rows.slice(first), (rest) => solveSlice(backend, rest, "auto"));
      }
      first += solved || 1;
    }
  });
  return results;
}

// Solves as many rows from `first` on as the window holds, and returns how many.
function solveWindow(
  backend: Backend,
  rows: Rows,
  first: number,
  moves: Moves,
  ifLeft: Float64Array,
): number {
  const { count, held } = rows.load(backend, first);
  const { offsets, margin: ifRight } = backend;
  // Before an empty row they go one by one, so that the first error is the one that is thrown.
  for (let row = 0; row < count; row++) if (offsets[row] === offsets[row + 1]) return 0;
  if (count === 0) return 0;

  const declined =
    marginsAfter("left", backend, count, held, ifLeft) +
    marginsAfter("right", backend, count, held, ifRight);
  const { index } = moves;
  for (let row = 0; index && row < count; row++) {
    // A product, since a branch would be mispredicted every other time.
    index[first + row] = (offsets[row + 1] - offsets[row] - 1) * +(ifRight[row] > ifLeft[row]);
  }
  storeAll(moves.marginIfLeft, first, ifLeft, count);
  storeAll(moves.marginIfRight, first, ifRight, count);

  // Reducing a row overwrites the window's values, but not its margins.
  for (let row = 0; declined > 0 && row < count; row++) {
    if (!Number.isNaN(ifLeft[row] + ifRight[row])) continue;
    store(moves, first + row, rows.slice(first + row), (rest) =>
      reduceRow(backend, rest).outcome(),
    );
  }
  return count;
}

// Writes the margin that a move leads to in each row, or NaN if it is declined.
// Returns how many were.
function marginsAfter(
  side: Side,
  backend: Backend,
  count: number,
  held: HeldRows,
  margins: Float64Array,
): number {
  const { offsets, margin: rest, [held]: values } = backend;
  backend.solve(count, held, side);
  const right = +(side === "right");
  let declined = 0;
  for (let row = 0; row < count; row++) {
    const value = values[offsets[row + right] - right];
    // Adding 0 turns -0 into 0.
    margins[row] = value - rest[row] + 0;
    if (Math.abs(margins[row]) <= Number.MAX_SAFE_INTEGER && Number.isSafeInteger(value)) continue;
    margins[row] = NaN;
    declined++;
  }
  return declined;
}

function store(
  moves: Moves,
  index: number,
  slice: Slice,
  outcomeOf: (rest: Slice) => AnyOutcome,
): void {
  const { ifLeft, ifRight } = marginsOfMoves(slice, outcomeOf);
  if (moves.index) moves.index[index] = ifLeft >= ifRight ? 0 : slice.end - slice.start - 1;
  storeOne(moves.marginIfLeft, index, ifLeft, RESULT_NAMES.marginIfLeft);
  storeOne(moves.marginIfRight, index, ifRight, RESULT_NAMES.marginIfRight);
}
