// Many games, a window of rows at a time.
import { withBackend } from "./backend/choice";
import type { Backend } from "./backend/interface";
import { readBatch, type Rows } from "./input/layouts";
import { readBatchOptions } from "./input/options";
import { RESULT_NAMES, type AnyOutcome } from "./outcome";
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
} from "./result-arrays";
import { solveSlice } from "./solve";
import type { Batch, BatchOutcome, Method, Options } from "./types";

type Results = Partial<BatchOutcome<ResultArray>>;

const FIELDS = ["margin", "first", "second"] as const;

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
  const { results, targets } = arraysFor<Results>(types, rows, into);
  withBackend(choice, (backend) => {
    for (let first = 0; first < rows.count;) {
      const solved = solveWindow(backend, rows, first, method, targets);
      if (solved === 0) store(targets, first, solveSlice(backend, rows.slice(first), method));
      first += solved || 1;
    }
  });
  return results;
}

// Solves as many rows from `first` on as the window holds, and returns how many that was.
function solveWindow(
  backend: Backend,
  rows: Rows,
  first: number,
  method: Method,
  results: Results,
): number {
  const { count: loaded, held } = rows.load(backend, first);
  if (loaded === 0) return 0;
  // A classic method stops before a row that it cannot take.
  // That row then goes alone, for its error.
  const count = method === "auto" ? loaded : backend.classic(loaded, held, method);
  let declined = method === "auto" ? backend.solve(count, held) : 0;

  for (const field of FIELDS) storeAll(results[field], first, backend[field], count);
  // Reducing a row overwrites the window's values, but not its margins.
  for (let row = 0; declined > 0; row++) {
    if (!Number.isNaN(backend.margin[row])) continue;
    store(results, first + row, reduceRow(backend, rows.slice(first + row)).outcome());
    declined--;
  }
  return count;
}

function store(results: Results, index: number, found: AnyOutcome): void {
  for (const field of FIELDS) storeOne(results[field], index, found[field], RESULT_NAMES[field]);
}
