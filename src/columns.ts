// The arrays in which a batch's results come back.
import { writeInt64 } from "./backend/int64";
import { toResult } from "./outcome";

/** One result of every row, in either type. */
export type Column = Floats | Int64s;
export type Floats = Float64Array<ArrayBuffer>;
export type Int64s = BigInt64Array<ArrayBuffer>;

/** A fresh column. */
export function newColumn(count: number, bigint: boolean): Column {
  return bigint ? new BigInt64Array(count) : new Float64Array(count);
}

/** Stores some safe integers, from row `first` on. */
export function storeAll(column: Column, first: number, results: Float64Array): void {
  if (column instanceof Float64Array) column.set(results, first);
  else writeInt64(results, column, first);
}

/** Stores one row's result, or throws if it does not fit. `what` names it. */
export function storeOne(column: Column, row: number, result: number | bigint, what: string): void {
  const isWide = column instanceof BigInt64Array;
  column[row] = toResult(result, isWide, what, row);
}
