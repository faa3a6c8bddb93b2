// The best first move of many games, a window of rows at a time.
import { withBackend } from "./backend/choice";
import type { Backend } from "./backend/interface";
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
import type { Batch, BatchMoves, Options } from "./types";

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
  withBackend(choice, (backend) => {
    for (let first = 0; first < rows.count;) {
      const solved = solveWindow(backend, rows, first, moves);
      if (solved === 0) {
        store(moves, first, rows.slice(first), (rest) => solveSlice(backend, rest, "auto"));
      }
      first += solved || 1;
    }
  });
  return results;
}

// Solves as many rows from `first` on as the window holds, and returns how many.
function solveWindow(backend: Backend, rows: Rows, first: number, moves: Moves): number {
  const { count, held } = rows.load(backend, first);
  if (count === 0) return 0;
  let declined = backend.solveMoves(count, held);
  // Before an empty row they go one by one, so that the first error is the one that is thrown.
  if (declined < 0) return 0;

  moves.index?.set(backend.index.subarray(0, count), first);
  storeAll(moves.marginIfLeft, first, backend.marginIfLeft, count);
  storeAll(moves.marginIfRight, first, backend.marginIfRight, count);
  // Reducing a row overwrites the window's values, but not its results.
  for (let row = 0; declined > 0; row++) {
    if (!Number.isNaN(backend.marginIfLeft[row])) continue;
    store(moves, first + row, rows.slice(first + row), (rest) =>
      reduceRow(backend, rest).outcome(),
    );
    declined--;
  }
  return count;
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
