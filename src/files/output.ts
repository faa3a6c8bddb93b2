// Output that is gathered as bytes, which is several times faster than joining strings.
import { Char } from "./char";

// The four digits of each number below 10,000, as the bytes of a word, the first one lowest.
const FOURS = new Uint32Array(10_000).map((_, number) => {
  let word = 0;
  for (let rest = number, k = 0; k < 4; k++, rest = (rest / 10) | 0) {
    word = (word << 8) | (Char.Zero + (rest % 10));
  }
  return word;
});

/** A growing buffer. */
export class Output {
  size: number = 0;
  private buffer: Buffer = Buffer.alloc(2 ** 16);
  private words: DataView = new DataView(this.buffer.buffer);
  private source: Buffer = this.buffer;
  private sourceWords: DataView = this.words;

  byte(byte: number): void {
    this.reserve(1);
    this.buffer[this.size++] = byte;
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    const { buffer, size } = this;
    for (let k = 0; k < text.length; k++) {
      const char = text.charCodeAt(k);
      // A call into Node costs more than copying a few characters here.
      if (char >= Char.FirstBeyondAscii || text.length > 24) {
        return void (this.size += buffer.write(text, size));
      }
      buffer[size + k] = char;
    }
    this.size += text.length;
  }

  /** Writes an integer or a word. */
  value(value: number | bigint | string): void {
    if (typeof value === "string") return this.text(value);
    if (typeof value === "bigint" || Math.abs(value) >= 2 ** 31) return this.text(String(value));
    this.reserve(16);
    // The sign is overwritten where there is none: a branch on it would often be mispredicted.
    this.buffer[this.size] = Char.Minus;
    this.size += value >>> 31;
    this.digits(Math.abs(value) | 0);
  }

  /** Copies valid UTF-8 as doubles, which it cannot make NaN. `Buffer.copy` allocates a view. */
  copy(source: Buffer, start: number, end: number): void {
    this.reserve(end - start);
    if (source !== this.source) {
      this.source = source;
      this.sourceWords = new DataView(source.buffer, source.byteOffset);
    }
    const { buffer, words, sourceWords } = this;
    let { size } = this;
    let at = start;
    for (; at + 8 <= end; at += 8, size += 8) {
      words.setFloat64(size, sourceWords.getFloat64(at, true), true);
    }
    while (at < end) buffer[size++] = source[at++];
    this.size = size;
  }

  /** Everything since it was last cleared. It is valid until the next write. */
  written(): Buffer {
    return this.buffer.subarray(0, this.size);
  }

  clear(): void {
    this.size = 0;
  }

  private digits(number: number): void {
    const high = (number / 10_000) | 0;
    if (high > 0) this.digits(high);
    const count =
      high > 0 ? 4 : 1 + Number(number > 9) + Number(number > 99) + Number(number > 999);
    this.words.setUint32(this.size, FOURS[number - high * 10_000] >>> (32 - 8 * count), true);
    this.size += count;
  }

  private reserve(count: number): void {
    if (this.size + count <= this.buffer.length) return;
    const buffer = Buffer.alloc(2 * (this.size + count));
    this.buffer.copy(buffer, 0, 0, this.size);
    this.buffer = buffer;
    this.words = new DataView(buffer.buffer);
  }
}
