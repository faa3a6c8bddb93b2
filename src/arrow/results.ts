// The results of one chunk of games, as Arrow arrays. No two of them share a buffer.
import { type Data, Field, Float64, Int64, makeData, Utf8, util } from "apache-arrow";
import { type Options, solveBatch } from "predict-the-winner";
import { bestSides } from "../best-sides";
import { WINNERS, wordFor } from "../sign-words";
import { type Games, gamesOf, withNullsEmptied } from "./games";

/** A caller's options, checked. */
export interface Settings {
  readonly options: Options;
  readonly moves: boolean;
}

const SIDES = ["left", "right"];

/** The fields of the results, in the order of `resultsOf`. */
export function resultFields({ options, moves }: Settings, prefix: string): Field[] {
  const number = options.bigint ? new Int64() : new Float64();
  const types = {
    winner: new Utf8(),
    margin: number,
    first: number,
    second: number,
    ...(moves && { move: new Utf8() }),
  };
  return Object.entries(types).map(([name, type]) => new Field(prefix + name, type, true));
}

/** An array for each field. */
export function resultsOf(chunk: Data, settings: Settings): Data[] {
  const games = gamesOf(chunk);
  try {
    return solveGames(games, settings);
  } catch (error) {
    // What a null hides is seldom in the way, so the values are copied only once it has been.
    const { rowIndex } = error as { rowIndex?: number };
    if (rowIndex === undefined || chunk.getValid(rowIndex)) throw error;
    return solveGames(withNullsEmptied(games), settings);
  }
}

function solveGames(games: Games, { options, moves }: Settings): Data[] {
  const { values, offsets, nullRows } = games;
  const { margin, first, second } = solveBatch({ values, offsets }, options);
  const winners = new Int8Array(margin.length);
  for (let row = 0; row < margin.length; row++) winners[row] = wordFor(margin[row]);
  return [
    stringsOf(WINNERS, winners, nullRows),
    ...[margin, first, second].map((numbers) => numbersOf(numbers, nullRows)),
    ...(moves ? [stringsOf(SIDES, bestSides(games, options), nullRows)] : []),
  ];
}

function numbersOf(data: Float64Array | BigInt64Array, nullRows: readonly number[]): Data {
  const nullBitmap = bitmapOf(data.length, nullRows);
  return data instanceof Float64Array
    ? makeData({ type: new Float64(), data, nullBitmap })
    : makeData({ type: new Int64(), data, nullBitmap });
}

// Each row has the word that its code picks, and is null if that is -1. Arrow's own builder would
// take ten times as long as solving the games.
function stringsOf(words: readonly string[], codes: Int8Array, nullRows: readonly number[]): Data {
  const spellings = words.map((word) => Uint8Array.from(word, (letter) => letter.charCodeAt(0)));
  const longest = Math.max(...words.map((word) => word.length));
  const nullBitmap = bitmapOf(codes.length, nullRows);
  const valueOffsets = new Int32Array(codes.length + 1);
  const bytes = new Uint8Array(longest * codes.length);
  let end = 0;
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) {
      util.setBool(nullBitmap, row, false);
    } else {
      const word = spellings[codes[row]];
      for (let k = 0; k < word.length; k++) bytes[end++] = word[k];
    }
    valueOffsets[row + 1] = end;
  }
  return makeData({ type: new Utf8(), data: bytes.subarray(0, end), valueOffsets, nullBitmap });
}

// Arrow pads a validity bitmap to a multiple of eight bytes.
function bitmapOf(length: number, nullRows: readonly number[]): Uint8Array {
  const bitmap = new Uint8Array(8 * Math.ceil(length / 64)).fill(0xff);
  for (const row of nullRows) util.setBool(bitmap, row, false);
  return bitmap;
}
