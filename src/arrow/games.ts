// The games of an Arrow column, read from its own buffers. Types are told by their ids and never by
// their classes, so the column may come from any copy of apache-arrow.
import { type Data, DataType, makeData, Precision, util } from "apache-arrow";
import type { TypedArray } from "predict-the-winner";
import { coded, quote } from "../errors";
import { bitmapOf, nextNull } from "./nulls";

/** One chunk of a column, as a batch. A slice of a list shares the values of the whole. */
export type Games = { values: TypedArray } & ({ offsets: TypedArray } | { rowLength: number });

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
  const games = layoutOf(chunk);
  checkNoNullValue(chunk, games);
  const [{ type }] = chunk.children;
  if (!DataType.isFloat(type) || type.precision !== Precision.HALF) return games;
  const copy = withNullsEmptied(chunk, games);
  return { ...copy, values: Float32Array.from(copy.values as Uint16Array, util.uint16ToFloat64) };
}

// Arrow pads its buffers, and may give no offsets where there is no game.
function layoutOf({ type, length, stride, valueOffsets, children: [{ values }] }: Data): Games {
  if (length * stride === 0) return { values, offsets: new Int32Array(length + 1) };
  return DataType.isFixedSizeList(type)
    ? { values: values.subarray(0, length * stride), rowLength: stride }
    : { values, offsets: valueOffsets.subarray(0, length + 1) };
}

/** Where a game starts among the values. */
export function startOf(games: Games, row: number): number {
  return "offsets" in games ? Number(games.offsets[row]) : row * games.rowLength;
}

// Values may be null only within a null game.
function checkNoNullValue(chunk: Data, games: Games): void {
  const [start, end] = [startOf(games, 0), startOf(games, chunk.length)];
  const [rows, values] = [bitmapOf(chunk), bitmapOf(chunk.children[0], start, end)];
  for (let row = -1, at = start; (at = nextNull(values, at)) < end; at = startOf(games, row + 1)) {
    do row = nextNull(rows, row + 1);
    while (row < chunk.length && startOf(games, row + 1) <= at);
    if (startOf(games, row) <= at) continue;
    while (startOf(games, row) > at) row--;
    const found = `Position ${at - startOf(games, row)} of row ${row} is null`;
    throw coded(TypeError, "ERR_INVALID_VALUE", `${found}, and only a whole game may be.`, row);
  }
}

/** A copy of the games in which those that are null are empty. */
export function withNullsEmptied(chunk: Data, games: Games): Games {
  const first = startOf(games, 0);
  const values = games.values.slice(first, startOf(games, chunk.length));
  const offsets = new Int32Array(chunk.length + 1);
  for (let row = 0; row < chunk.length; row++) {
    const start = startOf(games, row);
    const end = chunk.getValid(row) ? startOf(games, row + 1) : start;
    values.copyWithin(offsets[row], start - first, end - first);
    offsets[row + 1] = offsets[row] + end - start;
  }
  return { values, offsets };
}
