// The arrays in which a batch's results come back.
import { writeInt64 } from "./backend/int64";
import { toResult } from "./outcome";

/** One result of every row, in either type. */
export type ResultArray = Floats | Int64s;
export type Floats = Float64Array<ArrayBuffer>;
export type Int64s = BigInt64Array<ArrayBuffer>;

/** A fresh array. */
export function newResultArray(count: number, bigint: boolean): ResultArray {
  return bigint ? new BigInt64Array(count) : new Float64Array(count);
}

/** Stores some safe integers, from row `first` on. */
export function storeAll(array: ResultArray, first: number, results: Float64Array): void {
  if (array instanceof Float64Array) array.set(results, first);
  else writeInt64(results, array, first);
}

/** Stores one row's result, or throws if it does not fit. `what` names it. */
export function storeOne(
  array: ResultArray,
  row: number,
  result: number | bigint,
  what: string,
): void {
  const isWide = array instanceof BigInt64Array;
  array[row] = toResult(result, isWide, what, row);
}
