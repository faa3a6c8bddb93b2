// Results as Arrow arrays. Words are plain strings: a dictionary's id could clash with one of the
// table that they join, or differ between two results that are put end to end.
import { type Data, Float64, Int64, makeData, Utf8 } from "apache-arrow";

/** The array in which row i has `words[codes[i]]`, of 8 bytes at most, or null for the code 0. */
export function wordArray(codes: Uint8Array, words: readonly string[]): Data<Utf8> {
  const { length } = codes;
  const padded = Uint8Array.from(words.map((word) => word.padEnd(8)).join(""), (c) =>
    c.charCodeAt(0),
  );
  const eightBytes = new Float64Array(padded.buffer);
  const sizes = Uint8Array.from(words, (word) => word.length);
  const text = new DataView(new ArrayBuffer(length * Math.max(...sizes) + 8));
  const valueOffsets = new Int32Array(length + 1);
  for (let row = 0, size = 0; row < length; row++) {
    const code = codes[row];
    // The next word overwrites this one's padding.
    text.setFloat64(size, eightBytes[code], true);
    valueOffsets[row + 1] = size = (size + sizes[code]) | 0;
  }
  const nullBitmap = new Uint8Array(Math.ceil(length / 64) * 8).fill(255);
  let nullCount = 0;
  for (let row = 0; (row = codes.indexOf(0, row)) >= 0; row++, nullCount++) {
    nullBitmap[row >> 3] ^= 1 << (row & 7);
  }
  const data = new Uint8Array(text.buffer, 0, valueOffsets[length]);
  return makeData({ type: new Utf8(), length, nullCount, nullBitmap, valueOffsets, data });
}

/** These numbers, null wherever `like` is. */
export function numberArray(data: Float64Array | BigInt64Array, like: Data): Data {
  const { length, nullCount, nullBitmap } = like;
  const nulls = { length, nullCount, nullBitmap: nullBitmap.slice() };
  return data instanceof Float64Array
    ? makeData({ type: new Float64(), data, ...nulls })
    : makeData({ type: new Int64(), data, ...nulls });
}

/** A code for each margin: 1 if it is negative, 2 for 0, and 3 if it is positive. */
export function signCodes(margins: Float64Array | BigInt64Array): Uint8Array {
  // Both types have their sign in the top bit, and a margin is never -0. Halves need no bigints.
  const halves = new Int32Array(margins.buffer);
  const codes = new Uint8Array(margins.length);
  for (let row = 0; row < codes.length; row++) {
    const high = halves[(row << 1) | 1];
    codes[row] = (high | halves[row << 1]) === 0 ? 2 : 3 - ((high >>> 31) << 1);
  }
  return codes;
}
