// Arrow's validity bitmaps, in which a null is a bit that is not set.
import type { Data } from "apache-arrow";

export type Nulls = Pick<Data, "nullCount" | "nullBitmap">;

/** Finds the next null among the `length` entries from `start` on, or else gives `length`. */
export function nullFinder(data: Data, start = 0, length = data.length): (from: number) => number {
  if (data.nullCount === 0) return () => length;
  // A slice shares its bitmap, and starts at `offset` in it.
  const [byte, bit] = [(data.offset + start) >>> 3, (data.offset + start) & 7];
  const bytes = data.nullBitmap.subarray(byte, byte + Math.ceil((bit + length) / 8));
  // A copy is aligned, and its zeros at the end stop every search.
  const words = new Int32Array((bytes.length >> 2) + 1);
  new Uint8Array(words.buffer).set(bytes);
  return (from) => {
    let word = (bit + from) >>> 5;
    let nulls = ~words[word] & (-1 << ((bit + from) & 31));
    while (nulls === 0) nulls = ~words[++word];
    return Math.min(32 * word + 31 - Math.clz32(nulls & -nulls) - bit, length);
  };
}

/** The nulls of this array in a fresh bitmap, with `more` of its rows null. */
export function nullsOf(data: Data, more: readonly number[] = []): Nulls {
  const nullBitmap = new Uint8Array(Math.ceil(data.length / 64) * 8).fill(255);
  const rows = more.filter((row) => data.getValid(row));
  const nextNull = nullFinder(data);
  for (let row = 0; (row = nextNull(row)) < data.length; row++) rows.push(row);
  for (const row of rows) nullBitmap[row >> 3] &= ~(1 << (row & 7));
  return { nullCount: rows.length, nullBitmap };
}
