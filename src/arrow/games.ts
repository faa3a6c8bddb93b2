// The games of an Arrow column, read from its own buffers. Types are told by their ids and never by
// their classes, so the column may come from any copy of apache-arrow.
import { type Data, DataType, makeData, Precision, util } from "apache-arrow";
import type { Batch, TypedArray } from "predict-the-winner";
import { coded, quote } from "../errors";

/** One chunk of a column: game i is `values` from `offsets[i]` up to `offsets[i + 1]`. */
export interface Games {
  readonly values: TypedArray;
  readonly offsets: Int32Array;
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
  const offsets = offsetsOf(chunk, start);
  checkNoNullValue(chunk, offsets, start);

  const [{ type, values: all }] = children;
  let values: TypedArray = all.subarray(start, start + offsets[length]);
  if (DataType.isFloat(type) && type.precision === Precision.HALF) {
    values = Float32Array.from(values as Uint16Array, util.uint16ToFloat64);
  }
  const batch = isFixed && stride > 0 ? { values, rowLength: stride } : { values, offsets };
  return { values, offsets, batch };
}

// The games' places, counted from `start`. Arrow pads its own with zeros.
function offsetsOf({ type, length, stride, valueOffsets }: Data, start: number): Int32Array {
  if (DataType.isList(type) && start === 0 && length > 0) {
    return (valueOffsets as Int32Array).subarray(0, length + 1);
  }
  const offsets = new Int32Array(length + 1);
  if (DataType.isFixedSizeList(type)) {
    for (let row = 1; row <= length; row++) offsets[row] = row * stride;
  } else if (length > 0) {
    // The low halves of 64-bit offsets are enough, and need no bigints.
    const step = valueOffsets.BYTES_PER_ELEMENT / 4;
    const given = new Int32Array(valueOffsets.buffer, valueOffsets.byteOffset, (length + 1) * step);
    for (let row = 1; row <= length; row++) offsets[row] = given[row * step] - start;
  }
  return offsets;
}

function checkNoNullValue(chunk: Data, offsets: Int32Array, start: number): void {
  const [items] = chunk.children;
  const end = start + offsets[chunk.length];
  let row = 0;
  for (let at = start; (at = nextNull(items, at, end)) < end; at = start + offsets[row + 1]) {
    while (start + offsets[row + 1] <= at) row++;
    if (isNull(chunk, row)) continue;
    const found = `Position ${at - start - offsets[row]} of row ${row} is null`;
    throw coded(TypeError, "ERR_INVALID_VALUE", `${found}, and only a whole game may be.`, row);
  }
}

/** A copy of the games in which those that are null are empty. */
export function withNullsEmptied(chunk: Data, games: Games): Games {
  const values = games.values.slice();
  const offsets = new Int32Array(games.offsets.length);
  for (let row = 0; row + 1 < offsets.length; row++) {
    const start = games.offsets[row];
    const end = isNull(chunk, row) ? start : games.offsets[row + 1];
    values.copyWithin(offsets[row], start, end);
    offsets[row + 1] = offsets[row] + end - start;
  }
  return { values, offsets, batch: { values, offsets } };
}
