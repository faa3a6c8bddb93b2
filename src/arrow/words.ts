// The results that are words. They are dictionary-encoded: as plain strings they would take nine
// bytes a row, and half as long to write as the games take to solve.
import { type Data, Dictionary, Int8, makeData, Utf8, Vector } from "apache-arrow";
import { coded } from "../errors";
import type { Nulls } from "./nulls";

/** The type of `winner` and `move`. */
export type Word = Dictionary<Utf8, Int8>;

/** An array of winners, from their codes. */
export const winnerArray = wordArrays(486_000_001, ["second", "tie", "first"]);
/** An array of sides: 0 is left, and 1 right. */
export const sideArray = wordArrays(486_000_002, ["left", "right"]);

// Arrow writes results end to end only if they have one id and one dictionary, so all share these.
// It numbers a table's own dictionaries from 0, far below these ids.
function wordArrays(id: number, words: string[]): (data: Int8Array, nulls: Nulls) => Data<Word> {
  const type = new Dictionary(new Utf8(), new Int8(), id);
  const text = Uint8Array.from(words.join(""), (letter) => letter.charCodeAt(0));
  const ends = Int32Array.from([0, ...words], (_, k) => words.slice(0, k).join("").length);
  const shared = makeData({ type: type.dictionary, data: text, valueOffsets: ends });
  // It hands out copies, so that editing or transferring one result cannot change another.
  Object.defineProperty(shared, "values", { get: () => text.slice() });
  Object.defineProperty(shared, "valueOffsets", { get: () => ends.slice() });
  const get = (code: number): string => words[code];
  const dictionary = Object.assign(new Vector([shared]), { get, set: refuseEdit });
  return (data, nulls) => makeData({ type, dictionary, data, ...nulls });
}

function refuseEdit(): never {
  const message = "The winner and move columns are read-only. Change a copy of their strings.";
  throw coded(TypeError, "ERR_INVALID_COLUMN", message);
}

/** Each margin's code for `winnerArray`. Reading them in halves makes no bigints. */
export function winnerCodes({ buffer, length }: Float64Array | BigInt64Array): Int8Array {
  const halves = new Int32Array(buffer);
  const codes = new Int8Array(length);
  // Engines check both arrays anew on every turn of a loop, so each turn takes four rows.
  const fours = new Int32Array(codes.buffer, 0, length >> 2);
  let row = 0;
  for (; row + 3 < length; row += 4) {
    const low = signCode(halves, row) | (signCode(halves, row + 1) << 8);
    fours[row >> 2] = low | (signCode(halves, row + 2) << 16) | (signCode(halves, row + 3) << 24);
  }
  for (; row < length; row++) codes[row] = signCode(halves, row);
  return codes;
}

// Both types have their sign in the top bit, and a margin is never -0. Arrow is little-endian.
function signCode(halves: Int32Array, row: number): number {
  const high = halves[(row << 1) | 1];
  return (high | halves[row << 1]) === 0 ? 1 : 2 & ~(high >> 31);
}
