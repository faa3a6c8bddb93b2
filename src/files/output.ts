// Output that is gathered as bytes, which is several times faster than joining strings.
import { Char } from "./char";
import type { Integer } from "./row/value";

const viewOf = (bytes: Buffer): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

// The digits of each number below 10,000, as the bytes of a word, the first lowest.
const FOUR_DIGITS = new Int32Array(1e4).map(
  (_, n) =>
    0x30303030 | (n / 1000) | (((n / 100) % 10) << 8) | (((n / 10) % 10) << 16) | ((n % 10) << 24),
);

/** Text that is written often, ready to go eight bytes at a time. */
export interface Snippet {
  readonly words: Float64Array;
  readonly size: number;
}

/** The snippet for some ASCII text. */
export function snippetOf(text: string): Snippet {
  const bytes = Buffer.from(text.padEnd(text.length + 8));
  const words = Float64Array.from({ length: (text.length >> 3) + 1 }, (_, k) =>
    bytes.readDoubleLE(8 * k),
  );
  return { words, size: text.length };
}

/** A growing buffer. A call into Node takes longer than these loops do on a line's few bytes. */
export class Output {
  size: number = 0;
  private buffer: Buffer = Buffer.alloc(0);
  private view: DataView = viewOf(this.buffer);
  private source: { bytes: Buffer; view: DataView } | undefined;

  text(text: string): void {
    this.reserve(3 * text.length);
    this.size += this.buffer.write(text, this.size);
  }

  snippet({ words, size }: Snippet): void {
    this.reserve(size + 8);
    this.view.setFloat64(this.size, words[0], true);
    for (let at = 8; at < size; at += 8) this.view.setFloat64(this.size + at, words[at >> 3], true);
    this.size += size;
  }

  integer(value: Integer): void {
    if (typeof value === "bigint" || Math.abs(value) >= 2 ** 31) return this.text(String(value));
    this.reserve(16);
    this.buffer[this.size] = Char.Minus;
    this.size += Number(value < 0);
    const rest = Math.abs(value) | 0;
    const high = (rest / 1e4) | 0;
    const top = (high / 1e4) | 0;
    const lead = top || high || rest;
    this.digits(lead, 1 + Number(lead > 9) + Number(lead > 99) + Number(lead > 999));
    if (top > 0) this.digits(high - 1e4 * top, 4);
    if (high > 0) this.digits(rest - 1e4 * high, 4);
  }

  /** Copies UTF-8 text. No eight bytes of that are a NaN, so doubles carry them unchanged. */
  copy(bytes: Buffer, start: number, end: number): void {
    this.reserve(end - start);
    if (this.source?.bytes !== bytes) this.source = { bytes, view: viewOf(bytes) };
    const from = this.source.view;
    const to = this.view;
    const shift = this.size - start;
    for (let at = start; at < end - 8; at += 8) {
      to.setFloat64(at + shift, from.getFloat64(at, true), true);
    }
    if (end - start >= 8) to.setFloat64(end - 8 + shift, from.getFloat64(end - 8, true), true);
    else for (let at = start; at < end; at++) this.buffer[at + shift] = bytes[at];
    this.size = end + shift;
  }

  /** Everything since it was last cleared. It is valid until the next write. */
  written(): Buffer {
    return this.buffer.subarray(0, this.size);
  }

  private digits(number: number, count: number): void {
    this.view.setInt32(this.size, FOUR_DIGITS[number] >> (32 - 8 * count), true);
    this.size += count;
  }

  private reserve(count: number): void {
    if (this.size + count <= this.buffer.length) return;
    this.buffer = Buffer.concat([this.written()], 2 * (this.size + count));
    this.view = viewOf(this.buffer);
  }
}
