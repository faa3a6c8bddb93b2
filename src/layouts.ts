// The three layouts of a batch, behind one interface.
import { WINDOW_ROWS, WINDOW_VALUES } from "../assembly/capacity";
import type { Backend } from "./backend";
import { coded, quote } from "./errors";
import { isRow, type Slice, wholeRow } from "./row";
import { stage, stageFloats } from "./stage";
import type { Row } from "./types";

/** The rows of a batch. Callers go through them in order. */
export interface Rows {
  readonly count: number;
  /** One row, checked to be a row. */
  slice(index: number): Slice;
  /** Fills the backend's window with rows from `first` on. It takes none if that row must go alone. */
  load(backend: Backend, first: number): { count: number; ints: boolean };
}

/** The rows of a caller's batch, or the error that says why it is not one. */
export function readBatch(batch: unknown): Rows {
  if (Array.isArray(batch)) return arrayOfRows(batch);
  if (typeof batch !== "object" || batch === null || isRow(batch)) {
    throw invalidBatch(`not ${isRow(batch) ? "a bare typed array" : quote(batch)}`);
  }
  const { values, rowLength, offsets } = batch as Record<string, unknown>;
  if (!isRow(values)) throw invalidBatch(`but values is ${quote(values)}`);
  if (rowLength !== undefined && offsets !== undefined) throw invalidBatch("not both at once");
  if (rowLength !== undefined) return packedRows(values, rowLength);
  if (!isRow(offsets)) throw invalidBatch(`but offsets is ${quote(offsets)}`);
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
    load({ floats, offsets }, first) {
      const most = Math.min(total - first, WINDOW_ROWS);
      let count = 0;
      for (let used = 0; count < most; offsets[++count] = used) {
        const row = rows[first + count];
        if (!isRow(row)) break;
        const length = row.length;
        if (used + length > WINDOW_VALUES) break;
        stageFloats(row, 0, length, floats, used);
        used += length;
      }
      return { count, ints: false };
    },
  };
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
    slice: (index) => ({ values, start: index * rowLength, end: (index + 1) * rowLength, index }),
    load(backend, first) {
      const count = Math.min(total - first, WINDOW_ROWS, Math.floor(WINDOW_VALUES / rowLength));
      const { offsets } = backend;
      for (let row = 1; row <= count; row++) offsets[row] = row * rowLength;
      return {
        count,
        ints: stage(backend, values, first * rowLength, (first + count) * rowLength),
      };
    },
  };
}

function raggedRows(values: Row, offsets: Row): Rows {
  const total = offsets.length - 1;
  if (total < 0) {
    throw coded(
      RangeError,
      "ERR_INVALID_OFFSETS",
      "offsets is empty, and n rows need n + 1 offsets.",
    );
  }
  // Offsets are read and checked a page at a time, so a batch needs no copy of them all.
  const page = new Float64Array(Math.min(total, WINDOW_ROWS) + 1);
  let pageStart = 0;
  let pageRows = readOffsets(offsets, 0, total, values, page);

  function placeInPage(index: number): number {
    if (index >= pageStart + pageRows) {
      pageStart = index;
      pageRows = readOffsets(offsets, index, total, values, page);
    }
    return index - pageStart;
  }

  return {
    count: total,
    slice(index) {
      const at = placeInPage(index);
      return { values, start: page[at], end: page[at + 1], index };
    },
    load(backend, first) {
      const at = placeInPage(first);
      const start = page[at];
      const most = pageRows - at;
      const ends = backend.offsets;
      let count = 0;
      for (; count < most && page[at + count + 1] - start <= WINDOW_VALUES; count++) {
        ends[count + 1] = page[at + count + 1] - start;
      }
      return { count, ints: stage(backend, values, start, page[at + count]) };
    },
  };
}

// Fills `page` with the offsets of the rows from `first` on, and returns how many rows they bound.
function readOffsets(
  offsets: Row,
  first: number,
  total: number,
  values: Row,
  page: Float64Array,
): number {
  const rows = Math.min(total - first, WINDOW_ROWS);
  stageFloats(offsets, first, first + rows + 1, page, 0);
  const length = values.length;
  for (let k = 0, previous = 0; k <= rows; previous = page[k++]) {
    const offset = page[k];
    if (offset >= previous && offset <= length && Math.trunc(offset) === offset) continue;
    let cause = "which is not an integer";
    if (offset < previous) cause = `below ${previous}: offsets start at 0 or more and never fall`;
    if (offset > length) cause = `past the end of the ${length} values`;
    const message = `offsets[${first + k}] is ${quote(offsets[first + k])}, ${cause}.`;
    throw coded(RangeError, "ERR_INVALID_OFFSETS", message);
  }
  return rows;
}
