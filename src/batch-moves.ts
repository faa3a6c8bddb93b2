// The best first move of many games.
import { moveBySolving } from "./best-move";
import { readBatch } from "./input/layouts";
import { readBatchOptions } from "./input/options";
import { RESULT_NAMES } from "./outcome";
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
import { solveInParts } from "./solve";
import type { Batch, BatchMoves, Options } from "./types";
import { forEachWindow } from "./windows";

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
  const size = { count: rows.count, unit: "row" } as const;
  const { results, targets } = arraysFor<Moves>(types, size, rows, into);
  forEachWindow(choice, rows, {
    marks: "marginIfLeft",
    window(backend, count, held, index) {
      const declined = backend.solveMoves(count, held);
      targets.index?.set(backend.index.subarray(0, count), index);
      storeAll(targets.marginIfLeft, index, backend.marginIfLeft, count);
      storeAll(targets.marginIfRight, index, backend.marginIfRight, count);
      return declined;
    },
    alone(backend, slice, index) {
      const move = moveBySolving(backend, slice, solveInParts);
      if (targets.index) targets.index[index] = move.index;
      storeOne(targets.marginIfLeft, index, move.marginIfLeft, RESULT_NAMES.marginIfLeft);
      storeOne(targets.marginIfRight, index, move.marginIfRight, RESULT_NAMES.marginIfRight);
    },
  });
  return results;
}
