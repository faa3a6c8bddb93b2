// The outcomes of many games.
import type { Backend, HeldRows } from "./backend/interface";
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
} from "./result-arrays";
import { solveClassic, solveInParts } from "./solve";
import type { Batch, BatchOutcome, ClassicMethod, Options } from "./types";
import { forEachWindow } from "./windows";

type Results = Partial<BatchOutcome<ResultArray>>;

/**
 * The margin and both totals of every row. Exact, or it throws. The results come in fresh arrays,
 * or in those that the option `into` names. Then only those are stored and returned.
 * @example solveBatch([[1, 5, 2], [4, 5, 1, 3]]).margin; // Float64Array [-2, 3]
 * @example solveBatch([[1, 5, 2]], { into: { margin: new Float64Array(1) } }); // { margin }
 */
export function solveBatch<
  Into extends Partial<BatchOutcome<ArrayFor<Big>>>,
  Big extends boolean = false,
>(batch: Batch, options: Options<Big> & IntoOption<Into, keyof BatchOutcome>): Into;
export function solveBatch(batch: Batch, options?: Fresh<false>): BatchOutcome<Floats>;
export function solveBatch(batch: Batch, options: Fresh<true>): BatchOutcome<Int64s>;
export function solveBatch(batch: Batch, options?: Fresh): BatchOutcome<Floats | Int64s>;
export function solveBatch(batch: Batch, options?: Options): Results {
  const { settings, into } = readBatchOptions(options);
  const { backend: choice, method, bigint } = settings;
  const rows = readBatch(batch);
  const Type = bigint ? BigInt64Array : Float64Array;
  const types = { margin: Type, first: Type, second: Type };
  const size = { count: rows.count, unit: "row" } as const;
  const { results, targets } = arraysFor<Results>(types, size, rows, into);
  forEachWindow(choice, rows, {
    marks: "margin",
    window(backend, count, held, index) {
      const declined =
        method === "auto"
          ? backend.solve(count, held)
          : solveByMethod(backend, count, held, method);
      storeAll(targets.margin, index, backend.margin, count);
      storeAll(targets.first, index, backend.first, count);
      storeAll(targets.second, index, backend.second, count);
      return declined;
    },
    alone(backend, slice, index) {
      const found =
        method === "auto" ? solveInParts(backend, slice) : solveClassic(backend, slice, method);
      storeOne(targets.margin, index, found.margin, RESULT_NAMES.margin);
      storeOne(targets.first, index, found.first, RESULT_NAMES.first);
      storeOne(targets.second, index, found.second, RESULT_NAMES.second);
    },
  });
  return results;
}

// A classic method stops before a row that it cannot take. That row then goes alone, for its error.
function solveByMethod(
  backend: Backend,
  count: number,
  held: HeldRows,
  method: ClassicMethod,
): number {
  const solved = backend.classic(count, held, method);
  backend.margin.fill(NaN, solved, count);
  return count - solved;
}
