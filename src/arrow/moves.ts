// The best first move of each game in a chunk.
import type { Data } from "apache-arrow";
import { bestMoveBatch, type Options } from "predict-the-winner";
import { renumbered } from "../errors";
import { type Games, startOf } from "./games";
import { nullsOf } from "./nulls";
import { sideArray } from "./words";

// Rows are taken this many at a time, since the margins that come with their moves are not kept.
const PART = 2 ** 15;

/** The side of each game's best move, or null if the game is null or empty. */
export function bestSides(chunk: Data, games: Games, options: Options): Data {
  const { length } = chunk;
  const fours = new Int32Array(Math.ceil(length / 4));
  const sides = new Uint8ClampedArray(fours.buffer);
  const emptyRows: number[] = [];
  for (let first = 0; first < length; first += PART) {
    const done = first - emptyRows.length;
    const batch = withoutEmpty(games, first, Math.min(first + PART, length), emptyRows);
    const rowOf = (k: number): number => emptyRows.reduce((row, e) => row + +(e <= row), done + k);
    sides.set(renumbered(() => bestMoveBatch(batch, options), rowOf).index, done);
  }
  // From the last empty row back, the sides move up to their own rows.
  for (let k = emptyRows.length - 1, end = length; k >= 0; end = emptyRows[k--]) {
    sides.copyWithin(emptyRows[k] + 1, emptyRows[k] - k, end - k - 1);
  }
  // The engine has narrowed the indexes to bytes. Each that is not 0 becomes 1, four at a time.
  for (let k = 0; k < fours.length; k++) {
    const four = fours[k];
    fours[k] = ((four | ((four & 0x7f7f7f7f) + 0x7f7f7f7f)) >>> 7) & 0x01010101;
  }
  return sideArray(new Int8Array(fours.buffer, 0, length), nullsOf(chunk, emptyRows));
}

// The games from `first` up to `last`, less the empty ones, which it adds to `emptyRows`.
function withoutEmpty(games: Games, first: number, last: number, emptyRows: number[]): Games {
  const values = games.values.subarray(startOf(games, first), startOf(games, last));
  if (!("offsets" in games)) return { ...games, values };
  // An empty row has no values, so dropping its offset drops it.
  // The low halves of 64-bit offsets are enough, and need no bigints.
  const { buffer, byteOffset, byteLength } = games.offsets;
  const given = new Int32Array(buffer, byteOffset, byteLength / 4);
  const step = games.offsets.BYTES_PER_ELEMENT >> 2;
  const offsets = new Int32Array(last - first + 1);
  let count = 0;
  for (let row = first, base = given[row * step], start = 0; row < last; row++) {
    const end = (given[(row + 1) * step] - base) | 0;
    if (end === start) emptyRows.push(row);
    else offsets[++count] = start = end;
  }
  return { values, offsets: offsets.subarray(0, count + 1) };
}
