// The three layouts of a batch, behind one interface.
import { WINDOW_ROWS, WINDOW_VALUES } from "../../assembly/capacity";
import type { Backend, Held, HeldRows } from "../backend/interface";
import { coded, quote } from "../errors";
import { checkAttached, isRow, lengthOf, type Slice, wholeRow } from "./row";
import { stage, stageFloats, stageInts, stageRows } from "./stage";
import { isDetached } from "./typed-array";
import type { Row, TypedArray } from "../types";

/** How many rows a window was filled with, and which of its views holds them. */
interface Load {
  readonly count: number;
  readonly held: HeldRows;
}

type Visit = (array: TypedArray, which: number | "values" | "offsets") => void;

/** The rows of a batch. */
export interface Rows {
  readonly count: number;
  /** One row, checked to be a row. */
  slice(index: number): Slice;
  /**
   * Fills the backend's window with rows from `first` on. It takes none if that row must go alone.
   */
  load(backend: Backend, first: number): Load;
  /** Visits each typed array of the batch, with its row's index or its name. */
  forEachTypedArray(visit: Visit): void;
}

/** The rows of a caller's batch, or the error that says why it is not one. */
export function readBatch(batch: unknown): Rows {
  if (Array.isArray(batch)) return arrayOfRows(batch);
  if (typeof batch !== "object" || batch === null || isRow(batch)) {
    throw invalidBatch(`not ${isRow(batch) ? "a bare typed array" : quote(batch)}`);
  }
  if ("getChildAt" in batch) {
    throw invalidBatch(
      `not Arrow data. Use solveColumn or solveTable of "predict-the-winner/arrow"`,
    );
  }
  const { values, rowLength, offsets } = batch as Record<string, unknown>;
  if (!isRow(values)) throw invalidBatch(`but values is ${quote(values)}`);
  checkAttached(values, "the batch's values");
  if (rowLength !== undefined && offsets !== undefined) throw invalidBatch("not both at once");
  if (rowLength !== undefined) return packedRows(values, rowLength);
  if (!isRow(offsets)) throw invalidBatch(`but offsets is ${quote(offsets)}`);
  checkAttached(offsets, "the batch's offsets");
  return raggedRows(values, offsets);
}

function invalidBatch(found: string): Error {
  const layouts = "an array of rows, { values, rowLength } or { values, offsets }";
  return coded(TypeError, "ERR_INVALID_BATCH", `A batch is ${layouts}, ${found}.`);
}

function arrayOfRows(rows: readonly unknown[]): Rows {
  const total = rows.length;
  return {
    count: total,
    slice: (index) => wholeRow(rows[index], index),
    load: (backend, first) =>
      loadRows(backend, rows, first, total, "ints") ??
      (loadRows(backend, rows, first, total, "floats") as Load),
    forEachTypedArray(visit) {
      for (let index = 0; index < total; index++) visitIfTyped(visit, rows[index], index);
    },
  };
}

// Fills the window for as long as the rows can be held in this way.
// As a closure, made anew for each batch, this would be a tenth slower.
function loadRows(
  backend: Backend,
  rows: readonly unknown[],
  first: number,
  total: number,
  held: Held,
): Load | undefined {
  const { ints, floats, offsets } = backend;
  const most = Math.min(total - first, WINDOW_ROWS);
  let count = 0;
  let used = 0;
  for (; count < most; count++) {
    const row = rows[first + count];
    if (!isRow(row)) break;
    const length = lengthOf(row);
    if (used + length > WINDOW_VALUES || (length === 0 && isDetached(row))) break;
    if (held === "floats") stageFloats(row, 0, length, floats, used);
    else if (!Array.isArray(row) || !stageInts(row, 0, length, ints, used)) return undefined;
    used += length;
    offsets[count + 1] = used;
  }
  return { count, held: held === "ints" ? held : backend.settle(used, held) };
}

function packedRows(values: Row, rowLength: unknown): Rows {
  if (typeof rowLength !== "number" || !Number.isSafeInteger(rowLength) || rowLength < 1) {
    const message = `rowLength must be an integer of at least 1, not ${quote(rowLength)}.`;
    throw coded(RangeError, "ERR_INVALID_ROW_LENGTH", message);
  }
  const length = values.length;
  if (length % rowLength !== 0) {
    const message = `${length} values in rows of ${rowLength} leave ${length % rowLength} over.`;
    throw coded(RangeError, "ERR_INVALID_ROW_LENGTH", message);
  }
  const total = length / rowLength;
  return {
    count: total,
    slice: (id) => ({ values, start: id * rowLength, end: (id + 1) * rowLength, id }),
    load(backend, first) {
      const count = Math.min(total - first, WINDOW_ROWS, Math.floor(WINDOW_VALUES / rowLength));
      const { offsets } = backend;
      // The first window is the fullest, and its offsets serve for all.
      if (first === 0) for (let row = 1; row <= count; row++) offsets[row] = row * rowLength;
      return { count, held: stageRows(backend, values, first * rowLength, count) };
    },
    forEachTypedArray: (visit) => visitIfTyped(visit, values, "values"),
  };
}

function raggedRows(values: Row, offsets: Row): Rows {
  const total = offsets.length - 1;
  if (total < 0) throw invalidOffsets("offsets is empty, and n rows need n + 1 offsets.");
  checkedOffset(offsets, 0, 0, values);

  return {
    count: total,
    slice(index) {
      const start = checkedOffset(offsets, index, 0, values);
      return { values, start, end: checkedOffset(offsets, index + 1, start, values), id: index };
    },
    load(backend, first) {
      const most = Math.min(total - first, WINDOW_ROWS);
      // Offsets pass through the window, so a batch needs no copy of them all.
      const staged = backend[stage(backend, offsets, first + 1, first + 1 + most)];
      const start = checkedOffset(offsets, first, 0, values);
      const room = Math.min(values.length - start, WINDOW_VALUES);
      const count = rebase(staged, most, start, room, backend.offsets);
      return { count, held: stageRows(backend, values, start, count) };
    },
    forEachTypedArray(visit) {
      visitIfTyped(visit, values, "values");
      visitIfTyped(visit, offsets, "offsets");
    },
  };
}

function visitIfTyped(visit: Visit, array: unknown, which: Parameters<Visit>[1]): void {
  if (ArrayBuffer.isView(array) && isRow(array)) visit(array, which);
}

// Makes row ends relative to `start` while they are sound and fit the room, and counts them.
// The row that stops it goes alone, where a bad offset is reported.
function rebase(
  ends: Backend["ints"],
  most: number,
  start: number,
  room: number,
  target: Int32Array,
): number {
  let count = 0;
  let previous = 0;
  for (; count < most; count++) {
    const end = ends[count] - start;
    const whole = end | 0;
    if (whole !== end || whole < previous || whole > room) break;
    target[count + 1] = whole;
    previous = whole;
  }
  return count;
}

function checkedOffset(offsets: Row, index: number, least: number, values: Row): number {
  const given: unknown = offsets[index];
  const offset = typeof given === "bigint" ? Number(given) : (given as number);
  let fault: string;
  if (!Number.isInteger(offset)) fault = "which is not an integer";
  else if (offset < least) fault = `below ${least}: offsets start at 0 or more and never fall`;
  else if (offset > values.length) fault = `past the end of the ${values.length} values`;
  else return offset;
  throw invalidOffsets(`offsets[${index}] is ${quote(given)}, ${fault}.`);
}

function invalidOffsets(message: string): Error {
  return coded(RangeError, "ERR_INVALID_OFFSETS", message);
}
