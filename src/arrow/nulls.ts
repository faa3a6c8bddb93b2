// Arrow's validity bitmaps, in which a null is a bit that is not set.
import { type Data, util } from "apache-arrow";

/** Which entries of an array are null, and how many. */
export type Nulls = Pick<Data, "nullCount" | "nullBitmap">;

/** Finds the next null among the `length` entries from `start` on, or else gives `length`. */
export function nullFinder(data: Data, start = 0, length = data.length): (from: number) => number {
  if (data.nullCount === 0) return () => length;
  // A slice shares its bitmap, and starts at `offset` in it.
  const { buffer, byteOffset } = data.nullBitmap;
  const first = 8 * byteOffset + data.offset + start;
  const [byte, bit] = [4 * Math.floor(first / 32), first % 32];
  const size = Math.ceil((bit + length) / 32);
  // It is read in place, unless its buffer ends within a word.
  const isPadded = byte + 4 * size <= buffer.byteLength;
  const words = isPadded ? new Int32Array(buffer, byte, size) : new Int32Array(size);
  if (!isPadded) new Uint8Array(words.buffer).set(new Uint8Array(buffer, byte));
  return (from) => {
    let word = (bit + from) >>> 5;
    let nulls = from < length ? ~words[word] & (-1 << ((bit + from) & 31)) : 0;
    while (nulls === 0 && ++word < size) nulls = ~words[word];
    if (nulls === 0) return length;
    return Math.min(32 * word + 31 - Math.clz32(nulls & -nulls) - bit, length);
  };
}

/** The nulls of this array in a fresh bitmap, with `more` of its rows null. */
export function nullsOf(data: Data, more: readonly number[] = []): Nulls {
  const nullBitmap = new Uint8Array(Math.ceil(data.length / 64) * 8).fill(255);
  const rows = [...more];
  const nextNull = nullFinder(data);
  for (let row = 0; (row = nextNull(row)) < data.length; row++) rows.push(row);
  for (const row of rows) nullBitmap[row >> 3] &= ~(1 << (row & 7));
  return { nullCount: 8 * nullBitmap.length - util.popcnt_array(nullBitmap, 0), nullBitmap };
}
