// Output that is gathered as bytes, which is several times faster than joining strings.
import { Char } from "./char";
import type { Integer } from "./row/value";

// The four digits of each number below 10,000, as the bytes of a word, the first one lowest.
const FOURS = new Uint32Array(10_000);
for (let number = 0; number < FOURS.length; number++) {
  for (let rest = number, k = 0; k < 4; k++, rest = (rest / 10) | 0) {
    FOURS[number] = (FOURS[number] << 8) | (Char.Zero + (rest % 10));
  }
}

/** Text that is written again and again, encoded once as words of four bytes. */
export class Stamp {
  readonly size: number;
  readonly words: number[] = [];

  constructor(text: string) {
    const bytes = Buffer.from(`${text}   `);
    this.size = bytes.length - 3;
    for (let at = 0; at < this.size; at += 4) this.words.push(bytes.readInt32LE(at));
  }
}

/** A growing buffer. */
export class Output {
  size: number = 0;
  private buffer: Buffer = Buffer.alloc(2 ** 16);
  private words: DataView = new DataView(this.buffer.buffer);

  text(text: string): void {
    this.reserve(3 * text.length);
    this.size += this.buffer.write(text, this.size);
  }

  copy(source: Buffer, start: number, end: number): void {
    this.reserve(end - start);
    this.size += source.copy(this.buffer, this.size, start, end);
  }

  stamp({ size, words }: Stamp): void {
    this.reserve(size + 3);
    for (let k = 0; k < words.length; k++) this.words.setInt32(this.size + 4 * k, words[k], true);
    this.size += size;
  }

  /** Writes an integer's digits, four at a time. */
  integer(value: Integer): void {
    if (typeof value === "bigint" || Math.abs(value) >= 2 ** 31) return this.text(String(value));
    this.reserve(16);
    const { words } = this;
    // The sign is overwritten where there is none: a branch on it would often be mispredicted.
    words.setUint8(this.size, Char.Minus);
    let at = this.size + (value >>> 31);
    const all = Math.abs(value) | 0;
    const high = (all / 10_000) | 0;
    const top = (high / 10_000) | 0;
    const lead = top || high || all;
    const zeros = ((lead - 1000) >>> 31) + ((lead - 100) >>> 31) + ((lead - 10) >>> 31);
    words.setUint32(at, FOURS[lead] >>> (8 * zeros), true);
    at -= zeros;
    if (top > 0) words.setUint32((at += 4), FOURS[high - top * 10_000], true);
    if (high > 0) words.setUint32((at += 4), FOURS[all - high * 10_000], true);
    this.size = at + 4;
  }

  /** Everything since it was last cleared. It is valid until the next write. */
  written(): Buffer {
    return this.buffer.subarray(0, this.size);
  }

  clear(): void {
    this.size = 0;
  }

  private reserve(count: number): void {
    if (this.size + count <= this.buffer.length) return;
    const buffer = Buffer.alloc(2 * (this.size + count));
    this.buffer.copy(buffer, 0, 0, this.size);
    this.buffer = buffer;
    this.words = new DataView(buffer.buffer);
  }
}
