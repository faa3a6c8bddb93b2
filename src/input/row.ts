// What counts as a row and as a value. Every complaint about a value comes from here.
import { coded, quote, type RowId, rowName } from "../errors";
import type { Row, TypedArray } from "../types";
import { isDetached } from "./typed-array";

/** One game: `values` from `start` up to `end`. */
export interface Slice {
  readonly values: Row;
  readonly start: number;
  readonly end: number;
  readonly id: RowId;
}

/** Whether this is an array or a typed array, from any realm. Its values are checked later. */
export function isRow(row: unknown): row is Row {
  return Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row);
}

/** A row's length. Two reads, so that the many kinds of typed array do not slow that of arrays. */
export function lengthOf(row: Row): number {
  return Array.isArray(row) ? row.length : (row as TypedArray).length;
}

/** Throws if `row`, which messages call `name`, only seems empty because it lost its memory. */
export function checkAttached(row: Row, name: string, id?: RowId): void {
  if (!isDetached(row)) return;
  const message = `The buffer of ${name} is detached or too small.`;
  throw coded(TypeError, "ERR_INVALID_ROW", message, id);
}

/** All of a caller's row, or an error if it is not one. */
export function wholeRow(row: unknown, id: RowId = "the row"): Slice {
  if (!isRow(row)) {
    const message = `Expected an array or a typed array as ${rowName(id)}, not ${quote(row)}.`;
    throw coded(TypeError, "ERR_INVALID_ROW", message, id);
  }
  const end = lengthOf(row);
  if (end === 0) checkAttached(row, rowName(id), id);
  return { values: row, start: 0, end, id };
}

/**
 * Whether a plain array has a bigint at one of these ends, and so large that the kernels will
 * probably decline. Then it is quicker not to try doubles.
 */
export function needsBigints(values: Row, start: number, end: number): boolean {
  if (!Array.isArray(values) || start === end) return false;
  const largest = Number.MAX_SAFE_INTEGER / (end - start);
  return exceeds(values[start], largest) || exceeds(values[end - 1], largest);
}

function exceeds(value: unknown, largest: number): boolean {
  return typeof value === "bigint" && (value > largest || value < -largest);
}

/** `slice.values[at]` as a bigint, or the error that says why it is not a value. */
export function exactValue(slice: Slice, at: number): bigint {
  const value: unknown = slice.values[at];
  if (typeof value === "bigint") return value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  return refuseValue(slice, at, value);
}

/** Throws the error for a row's first invalid value, if it has one. */
export function checkValues(slice: Slice): void {
  for (let at = slice.start; at < slice.end; at++) exactValue(slice, at);
}

function refuseValue({ start, id }: Slice, at: number, value: unknown): never {
  const found = `Position ${at - start} of ${rowName(id)} is ${quote(value)}`;
  if (typeof value !== "number") {
    throw coded(TypeError, "ERR_INVALID_VALUE", `${found}, which is not a number or a bigint.`, id);
  }
  if (Number.isInteger(value)) {
    const advice = "beyond the safe integers, so it may have been rounded. Pass it as a bigint.";
    throw coded(RangeError, "ERR_UNSAFE_INTEGER", `${found}, ${advice}`, id);
  }
  const advice = Number.isFinite(value)
    ? " Scale all the values and round them: for two decimal places, Math.round(x * 100)."
    : "";
  throw coded(RangeError, "ERR_NOT_INTEGER", `${found}, which is not an integer.${advice}`, id);
}
