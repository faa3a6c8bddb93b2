// The games in one chunk of an Arrow column, read from its own buffers.
import { type Data, DataType, Precision, util } from "apache-arrow";
import type { RaggedGames } from "../best-sides";
import { coded } from "../errors";

/** A chunk's games. One that is null is whatever lies in its slot, which is often nothing. */
export interface Games extends RaggedGames {
  readonly nullRows: readonly number[];
}

/** The games of a chunk that has rows. Throws at a null inside a game. */
export function gamesOf(chunk: Data): Games {
  const [child] = chunk.children;
  const games = { values: child.values, offsets: offsetsOf(chunk), nullRows: nullRowsOf(chunk) };
  checkNoNullValue(chunk, games);
  if (!DataType.isFloat(child.type) || child.type.precision !== Precision.HALF) return games;
  // Arrow holds half floats as their bits. The copy has only this chunk's values.
  const copy = withNullsEmptied(games);
  return { ...copy, values: Float32Array.from(copy.values as Uint16Array, util.uint16ToFloat64) };
}

function offsetsOf({ type, length, stride, valueOffsets }: Data): Games["offsets"] {
  // Arrow pads its buffers.
  if (valueOffsets?.BYTES_PER_ELEMENT === 4) return valueOffsets.subarray(0, length + 1);
  const isFixed = DataType.isFixedSizeList(type);
  const offsets = new Float64Array(length + 1);
  for (let row = 0; row <= length; row++) {
    offsets[row] = isFixed ? row * stride : Number(valueOffsets[row]);
  }
  return offsets;
}

// Arrow's getValid on each row would take longer than solving the games.
function nullRowsOf(chunk: Data): number[] {
  if (chunk.nullCount === 0) return [];
  const { nullBitmap, offset, length } = chunk;
  const rows = [];
  for (let row = 0; row < length; row++) {
    const at = offset + row;
    if ((nullBitmap[at >> 3] & (1 << (at & 7))) === 0) rows.push(row);
  }
  return rows;
}

// Values may be null only within a null game, as they are in a fixed-size list.
function checkNoNullValue(chunk: Data, { offsets, nullRows }: Games): void {
  const [child] = chunk.children;
  if (child.nullCount === 0) return;
  const nullsIn = (row: number, end: number): number =>
    child.slice(offsets[row], offsets[end] - offsets[row]).nullCount;
  const hidden = nullRows.reduce((count, row) => count + nullsIn(row, row + 1), 0);
  if (hidden === nullsIn(0, chunk.length)) return;

  for (let row = 0; row < chunk.length; row++) {
    if (!chunk.getValid(row)) continue;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      if (child.getValid(at)) continue;
      const found = `Position ${at - offsets[row]} of row ${row} is null`;
      throw coded(TypeError, "ERR_INVALID_VALUE", `${found}, and only a whole game may be.`, row);
    }
  }
}

/** A copy of the games in which those that are null are empty. */
export function withNullsEmptied(games: Games): Games {
  const first = games.offsets[0];
  const values = games.values.slice(first, games.offsets.at(-1));
  const offsets = new Float64Array(games.offsets.length);
  const nullRows = new Set(games.nullRows);
  for (let row = 0; row + 1 < offsets.length; row++) {
    const start = games.offsets[row] - first;
    const end = nullRows.has(row) ? start : games.offsets[row + 1] - first;
    values.copyWithin(offsets[row], start, end);
    offsets[row + 1] = offsets[row] + end - start;
  }
  return { ...games, values, offsets };
}
