// The arrays in which a batch's results come back.
import { writeInt64 } from "./backend/int64";
import { readInto, type ResultSize, type ResultTypes } from "./input/into";
import type { Rows } from "./input/layouts";
import { toResult } from "./outcome";
import type { Options, TypedArray } from "./types";

/** One margin or total of every row, in either type. */
export type ResultArray = Float64Array | BigInt64Array;

/**
 * A type of array as it is when the library makes it, and so never on shared memory. Not
 * `Float64Array<ArrayBuffer>`, which needs TypeScript 5.7.
 */
export type Unshared<T extends TypedArray> = ReturnType<T["slice"]>;
export type Floats = Unshared<Float64Array>;
export type Int64s = Unshared<BigInt64Array>;

/** The type of array that goes with the option `bigint`. */
export type ArrayFor<Big extends boolean> = Big extends true ? BigInt64Array : Float64Array;

/** The option that only the batch functions take. */
export interface IntoOption<Into, Name> {
  /**
   * Your own arrays, under the names of one or more results. Only those are stored and returned.
   * Each has as many entries as a fresh one, and shares no memory with the batch or with another.
   */
  readonly into: Into & Record<Exclude<keyof Into, Name>, never>;
}

/** Options without `into`, for which the results are fresh. */
export type Fresh<Big extends boolean = boolean> = Options<Big> & { readonly into?: undefined };

/**
 * The arrays for a call's results: those that `into` names or, without it, fresh ones for all.
 * The call returns `results`. It writes to `targets`, which have the same memory but are always of
 * this realm's own classes.
 */
export function arraysFor<Results>(
  types: ResultTypes,
  size: ResultSize,
  rows: Rows,
  into: unknown,
): { results: Partial<Results>; targets: Partial<Results> } {
  const targets: Record<string, TypedArray> = {};
  let results = targets;
  if (into === undefined) {
    for (const name in types) targets[name] = new types[name](size.count);
  } else {
    results = {};
    for (const [name, array] of readInto(into, types, size, rows)) {
      results[name] = array;
      // An empty array may have lost its buffer.
      if (size.count === 0) continue;
      targets[name] = new types[name](array.buffer as ArrayBuffer, array.byteOffset, size.count);
    }
  }
  return { results: results as Partial<Results>, targets: targets as Partial<Results> };
}

/** Stores the first `count` of some safe integers from row `first` on, if they are wanted. */
export function storeAll(
  target: ResultArray | undefined,
  first: number,
  results: Float64Array,
  count: number,
): void {
  if (target === undefined) return;
  const used = count === results.length ? results : results.subarray(0, count);
  if (target instanceof Float64Array) target.set(used, first);
  else writeInt64(used, target, first);
}

/** Stores one row's result if it is wanted, or throws if it does not fit. `what` names it. */
export function storeOne(
  target: ResultArray | undefined,
  row: number,
  result: number | bigint,
  what: string,
): void {
  if (target) target[row] = toResult(result, target instanceof BigInt64Array, what, row);
}
