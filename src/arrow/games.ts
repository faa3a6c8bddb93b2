// The games of an Arrow column, read from its own buffers. Types are told by their ids and never by
// their classes, so the column may come from any copy of apache-arrow.
import { type Data, DataType, makeData, Precision, util } from "apache-arrow";
import type { TypedArray } from "predict-the-winner";
import { coded, quote } from "../errors";
import { nullFinder } from "./nulls";

/** One chunk of a column, as a batch. */
export type Games = { values: TypedArray } & ({ offsets: Int32Array } | { rowLength: number });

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

/** The games of a chunk. A null game is whatever lies in its slot. Throws at a null inside a game. */
export function gamesOf(chunk: Data): Games {
  const { length, stride, children } = chunk;
  const isFixed = DataType.isFixedSizeList(chunk.type);
  const start = isFixed || length === 0 ? 0 : Number(chunk.valueOffsets[0]);
  const offsets = isFixed && stride > 0 ? undefined : offsetsOf(chunk, start);
  const [{ type, values: all }] = children;
  let values: TypedArray = all.subarray(start, start + (offsets?.[length] ?? length * stride));
  if (DataType.isFloat(type) && type.precision === Precision.HALF) {
    values = Float32Array.from(values as Uint16Array, util.uint16ToFloat64);
  }
  const games = offsets ? { values, offsets } : { values, rowLength: stride };
  checkNoNullValue(chunk, games, start);
  return games;
}

function startOf(games: Games, row: number): number {
  return "offsets" in games ? games.offsets[row] : row * games.rowLength;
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

// Values may be null only within a null game.
function checkNoNullValue(chunk: Data, games: Games, start: number): void {
  const count = startOf(games, chunk.length);
  const nextNullGame = nullFinder(chunk);
  const nextNullValue = nullFinder(chunk.children[0], start, count);
  for (let row = -1, at = 0; (at = nextNullValue(at)) < count; at = startOf(games, row + 1)) {
    do row = nextNullGame(row + 1);
    while (row < chunk.length && startOf(games, row + 1) <= at);
    if (startOf(games, row) <= at) continue;
    while (startOf(games, row) > at) row--;
    const found = `Position ${at - startOf(games, row)} of row ${row} is null`;
    throw coded(TypeError, "ERR_INVALID_VALUE", `${found}, and only a whole game may be.`, row);
  }
}

/** A copy of the games in which those that are null are empty. */
export function withNullsEmptied(chunk: Data, games: Games): Games {
  const values = games.values.slice();
  const offsets = new Int32Array(chunk.length + 1);
  for (let row = 0; row < chunk.length; row++) {
    const start = startOf(games, row);
    const end = chunk.getValid(row) ? startOf(games, row + 1) : start;
    values.copyWithin(offsets[row], start, end);
    offsets[row + 1] = offsets[row] + end - start;
  }
  return { values, offsets };
}

/** The games that have a move. An empty row has no values, so dropping its offset drops it. */
export function withoutEmpty(batch: Games): { batch: Games; emptyRows: number[] } {
  const emptyRows: number[] = [];
  if (!("offsets" in batch)) return { batch, emptyRows };
  const offsets = batch.offsets.slice();
  let count = 0;
  for (let row = 0, start = 0; row < offsets.length - 1; row++) {
    const end = offsets[row + 1];
    if (end === start) emptyRows.push(row);
    else offsets[++count] = start = end;
  }
  return { batch: { ...batch, offsets: offsets.subarray(0, count + 1) }, emptyRows };
}
