// Many games, a window of rows at a time.
import { withBackend } from "./backend/choice";
import type { Backend } from "./backend/interface";
import {
  type ResultArray,
  type Floats,
  type Int64s,
  newResultArray,
  storeAll,
  storeOne,
} from "./result-arrays";
import { readBatch, type Rows } from "./input/layouts";
import { readOptions } from "./input/options";
import { RESULT_NAMES, type AnyOutcome } from "./outcome";
import { reduceRow } from "./residue/reduce";
import { solveSlice } from "./solve";
import type { Batch, BatchOutcome, Method, Options } from "./types";

type Results = BatchOutcome<ResultArray>;

const FIELDS = ["margin", "first", "second"] as const;

/**
 * The margin and both totals of every row, in fresh arrays. Exact, or it throws.
 * A packed Int32Array is the fastest input.
 * @example solveBatch([[1, 5, 2], [4, 5, 1, 3]]).margin; // Float64Array [-2, 3]
 */
export function solveBatch(batch: Batch, options?: Options<false>): BatchOutcome<Floats>;
export function solveBatch(batch: Batch, options: Options<true>): BatchOutcome<Int64s>;
export function solveBatch(batch: Batch, options?: Options): BatchOutcome<ResultArray>;
export function solveBatch(batch: Batch, options?: Options): BatchOutcome<ResultArray> {
  const { backend: choice, method, bigint } = readOptions(options);
  const rows = readBatch(batch);
  const array = (): ResultArray => newResultArray(rows.count, bigint);
  const results = { margin: array(), first: array(), second: array() };
  withBackend(choice, (backend) => {
    for (let first = 0; first < rows.count;) {
      const solved = solveWindow(backend, rows, first, method, results);
      if (solved === 0) store(results, first, solveSlice(backend, rows.slice(first), method));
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
  // A classic method stops before a row that it cannot take. That row then goes alone, for its error.
  const count = method === "auto" ? loaded : backend.classic(loaded, held, method);
  let declined = method === "auto" ? backend.solve(count, held) : 0;

  for (const field of FIELDS) storeAll(results[field], first, backend[field].subarray(0, count));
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
