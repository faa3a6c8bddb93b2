// The games of an Arrow column, read from its own buffers. Types are told by their ids and never by
// their classes, so the column may come from any copy of apache-arrow.
import { type Data, DataType, makeData, Precision, util } from "apache-arrow";
import type { Batch, TypedArray } from "predict-the-winner";
import { coded, quote } from "../errors";

/** One chunk of a column: game i is `values` from `startOf(i)` up to `startOf(i + 1)`. */
export interface Games {
  readonly values: TypedArray;
  readonly startOf: (row: number) => number;
  /** The same games, in the quickest layout. */
  readonly batch: Batch;
}

// Version 17 has no name for it.
const LARGE_LIST: number = 21;

/** The chunks of a caller's column, one at least, or the error that says why it holds no games. */
export function chunksOf(column: unknown): readonly Data[] {
  const { type, data } = (column ?? {}) as { type?: DataType; data?: unknown };
  if (type === undefined || !Array.isArray(data)) {
    const hint = column === null ? " Has the table a column of that name?" : "";
    throw invalidColumn(`table.getChild("nums"), not ${quote(column)}.${hint}`);
  }
  const isList =
    DataType.isList(type) || DataType.isFixedSizeList(type) || type.typeId === LARGE_LIST;
  const item = isList && type.children[0].type;
  if (DataType.isInt(item) || DataType.isFloat(item)) {
    return data.length > 0 ? data : [makeData({ type })];
  }
  const scale = DataType.isDecimal(item) ? " Multiply first, so that no fraction is lost." : "";
  throw invalidColumn(`List<Int64>, not ${type}. Cast it to that (BIGINT[] in DuckDB).${scale}`);
}

function invalidColumn(example: string): Error {
  const message = `Expected an Arrow column of lists of numbers, such as ${example}`;
  return coded(TypeError, "ERR_INVALID_COLUMN", message);
}

/** The first entry from `from` on that is null, or else `end`. */
export function nextNull(
  { nullCount, nullBitmap: bits, offset }: Data,
  from: number,
  end: number,
): number {
  if (nullCount === 0) return end;
  // A slice shares its bitmap, and starts at `offset` in it.
  for (let at = offset + from; at < offset + end;) {
    const byte = at >> 3;
    const areValid = (bits[byte] & bits[byte + 1] & bits[byte + 2] & bits[byte + 3]) === 255;
    if (areValid) at = (byte + 4) << 3;
    else if (bits[byte] & (1 << (at & 7))) at++;
    else return at - offset;
  }
  return end;
}

/** Whether this game of a chunk is null. */
export function isNull(chunk: Data, row: number): boolean {
  return nextNull(chunk, row, row + 1) === row;
}

/** The games of a chunk. A null game is whatever lies in its slot. Throws at a null inside a game. */
export function gamesOf(chunk: Data): Games {
  const { length, stride, children } = chunk;
  const isFixed = DataType.isFixedSizeList(chunk.type);
  const start = isFixed || length === 0 ? 0 : Number(chunk.valueOffsets[0]);
  const offsets = isFixed && stride > 0 ? undefined : offsetsOf(chunk, start);
  const startOf: Games["startOf"] = offsets ? (row) => offsets[row] : (row) => row * stride;
  checkNoNullValue(chunk, startOf, start);

  const [{ type, values: all }] = children;
  let values: TypedArray = all.subarray(start, start + startOf(length));
  if (DataType.isFloat(type) && type.precision === Precision.HALF) {
    values = Float32Array.from(values as Uint16Array, util.uint16ToFloat64);
  }
  return { values, startOf, batch: offsets ? { values, offsets } : { values, rowLength: stride } };
}

// The games' places, counted from `start`. Arrow pads its own with zeros.
function offsetsOf({ type, length, valueOffsets }: Data, start: number): Int32Array {
  if (DataType.isList(type) && start === 0 && length > 0) {
    return (valueOffsets as Int32Array).subarray(0, length + 1);
  }
  const offsets = new Int32Array(length + 1);
  if (DataType.isFixedSizeList(type) || length === 0) return offsets;
  // The low halves of 64-bit offsets are enough, and need no bigints.
  const step = valueOffsets.BYTES_PER_ELEMENT / 4;
  const given = new Int32Array(valueOffsets.buffer, valueOffsets.byteOffset, (length + 1) * step);
  for (let row = 1; row <= length; row++) offsets[row] = given[row * step] - start;
  return offsets;
}

function checkNoNullValue(chunk: Data, startOf: Games["startOf"], start: number): void {
  const [items] = chunk.children;
  // Values may be null only within a null game, so the stretches between those must have none.
  for (let row = 0; row < chunk.length && items.nullCount > 0;) {
    const next = nextNull(chunk, row, chunk.length);
    const stop = start + startOf(next);
    const at = nextNull(items, start + startOf(row), stop);
    if (at < stop) {
      while (start + startOf(row + 1) <= at) row++;
      const found = `Position ${at - start - startOf(row)} of row ${row} is null`;
      throw coded(TypeError, "ERR_INVALID_VALUE", `${found}, and only a whole game may be.`, row);
    }
    row = next + 1;
  }
}

/** A copy of the games in which those that are null are empty. */
export function withNullsEmptied(chunk: Data, { values: all, startOf }: Games): Games {
  const values = all.slice();
  const offsets = new Int32Array(chunk.length + 1);
  for (let row = 0; row < chunk.length; row++) {
    const start = startOf(row);
    const end = isNull(chunk, row) ? start : startOf(row + 1);
    values.copyWithin(offsets[row], start, end);
    offsets[row + 1] = offsets[row] + end - start;
  }
  return { values, startOf: (row) => offsets[row], batch: { values, offsets } };
}
