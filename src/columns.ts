// The arrays in which a batch's results come back.
import { writeInt64 } from "./backend/int64";
import { toInt64, toResult } from "./outcome";

/** One result of every row. */
export type Column = Float64Array<ArrayBuffer> | BigInt64Array<ArrayBuffer>;

/** The type of such an array, given the `bigint` option. */
export type ColumnOf<Big extends boolean> = Big extends true
  ? BigInt64Array<ArrayBuffer>
  : Float64Array<ArrayBuffer>;

/** A fresh column. */
export function newColumn(count: number, bigint: boolean): Column {
  return bigint ? new BigInt64Array(count) : new Float64Array(count);
}

/** Stores the first `count` of some safe integers, from row `first` on. */
export function storeAll(
  column: Column,
  first: number,
  results: Float64Array,
  count: number,
): void {
  const source = results.subarray(0, count);
  if (column instanceof Float64Array) column.set(source, first);
  else writeInt64(source, column, first);
}

/** Stores one row's result, or throws if it does not fit. `what` names it. */
export function storeOne(
  column: Column,
  index: number,
  result: number | bigint,
  what: string,
): void {
  column[index] =
    column instanceof Float64Array
      ? toResult(result, false, what, index)
      : toInt64(result, what, index);
}
