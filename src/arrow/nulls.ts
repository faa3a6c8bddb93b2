// Arrow's validity bitmaps, in which a null is a bit that is not set.
import { type Data, util } from "apache-arrow";

/** Which entries of an array are null, and how many. */
export type Nulls = Pick<Data, "nullCount" | "nullBitmap">;

// Entry i is bit i + shift of the words. Where none is null, there are no words.
type Bitmap = { readonly words: Int32Array; readonly shift: number; readonly end: number };

/** The bitmap of an array's entries from `start` up to `end`, ready to be searched. */
export function bitmapOf(data: Data, start: number = 0, end: number = data.length): Bitmap {
  if (data.nullCount === 0) return { words: new Int32Array(0), shift: 0, end };
  // A slice shares its bitmap, and starts at `offset` in it.
  const { buffer, byteOffset } = data.nullBitmap;
  const first = 8 * byteOffset + data.offset + start;
  const [byte, shift] = [4 * Math.floor(first / 32), (first % 32) - start];
  const size = Math.ceil((end + shift) / 32);
  // It is read in place, unless its buffer ends within a word.
  const isPadded = byte + 4 * size <= buffer.byteLength;
  const words = isPadded ? new Int32Array(buffer, byte, size) : new Int32Array(size);
  if (!isPadded) new Uint8Array(words.buffer).set(new Uint8Array(buffer, byte));
  return { words, shift, end };
}

/** The first entry from `from` on that is null, or else the bitmap's end. */
export function nextNull({ words, shift, end }: Bitmap, from: number): number {
  let word = (from + shift) >>> 5;
  let nulls = word < words.length ? ~words[word] & (-1 << ((from + shift) & 31)) : 0;
  while (nulls === 0 && ++word < words.length) nulls = ~words[word];
  return nulls === 0 ? end : Math.min(32 * word + 31 - Math.clz32(nulls & -nulls) - shift, end);
}

/** The nulls of this array in a fresh bitmap, with `more` of its rows null. */
export function nullsOf(data: Data, more: readonly number[] = []): Nulls {
  const nullBitmap = new Uint8Array(Math.ceil(data.length / 64) * 8).fill(255);
  const [rows, given] = [[...more], bitmapOf(data)];
  for (let row = 0; (row = nextNull(given, row)) < data.length; row++) rows.push(row);
  for (const row of rows) nullBitmap[row >> 3] &= ~(1 << (row & 7));
  return { nullCount: 8 * nullBitmap.length - util.popcnt_array(nullBitmap, 0), nullBitmap };
}
