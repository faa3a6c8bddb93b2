// The option `into`: arrays of the caller's for a batch's results.
import { quote, rowName } from "../errors";
import type { TypedArray } from "../types";
import type { Rows } from "./layouts";
import { invalidOption } from "./options";
import { overlapTest } from "./overlap";
import { isRow } from "./row";
import { typeTag } from "./typed-array";

/** The class of each result's array, under the result's name. */
export type ResultTypes = Record<
  string,
  | Float64ArrayConstructor
  | BigInt64ArrayConstructor
  | Uint32ArrayConstructor
  | Uint8ArrayConstructor
>;

/** How many entries each result has, and what an entry stands for. */
export interface ResultSize {
  readonly count: number;
  readonly unit: "row" | "move";
}

/** The arrays that `into` names, each with its name. Throws unless all can take their results. */
export function readInto(
  into: unknown,
  types: ResultTypes,
  size: ResultSize,
  rows: Rows,
): [string, TypedArray][] {
  const names = Object.keys(types);
  const usage = `Option into takes arrays under one or more of the names ${names.join(", ")}`;
  if (typeof into !== "object" || into === null || isRow(into)) {
    throw invalidOption(`${usage}, not ${isRow(into) ? "a bare array" : quote(into)}.`);
  }
  for (const name in into) {
    if (!names.includes(name)) throw invalidOption(`${usage}, not ${quote(name)}.`);
  }

  const arrays: [string, TypedArray][] = [];
  for (const name of names) {
    const array = (into as Record<string, unknown>)[name];
    if (array === undefined) continue;
    checkArray(name, array, types[name].name, size);
    arrays.push([name, array]);
  }
  if (arrays.length === 0) throw invalidOption(`${usage}, and has none.`);
  checkSeparate(arrays, rows);
  return arrays;
}

function checkSeparate(arrays: readonly [string, TypedArray][], rows: Rows): void {
  const results = arrays.map(([name, array]) => ({ name, overlaps: overlapTest(array) }));
  arrays.forEach(([earlier, array], k) => {
    const later = results.slice(k + 1).find(({ overlaps }) => overlaps(array, array.buffer));
    if (later !== undefined) throw overlapping(later.name, `into.${earlier}`);
  });
  rows.forEachTypedArray((input, which) => {
    const { buffer } = input;
    for (const { name, overlaps } of results) {
      if (!overlaps(input, buffer)) continue;
      if (typeof which === "number") throw overlapping(name, rowName(which), which);
      throw overlapping(name, `the batch's ${which}`);
    }
  });
}

function checkArray(
  name: string,
  array: unknown,
  type: string,
  { count, unit }: ResultSize,
): asserts array is TypedArray {
  const found = (ArrayBuffer.isView(array) && typeTag(array as TypedArray)) || quote(array);
  if (found !== type) throw invalidOption(`Option into.${name} must be a ${type}, not ${found}.`);
  const { length } = array as TypedArray;
  if (length !== count) {
    throw invalidOption(
      `Option into.${name} needs ${count} entries, one a ${unit}, not ${length}.`,
    );
  }
}

function overlapping(name: string, other: string, row?: number): Error {
  return invalidOption(`The memory of into.${name} overlaps that of ${other}.`, row);
}
