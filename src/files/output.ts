// Output that is gathered as bytes, which is several times faster than joining strings.

import { Char } from "./char";

/** A growing buffer. */
export class Output {
  private buffer: Buffer = Buffer.allocUnsafe(2 ** 16);
  private size: number = 0;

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

  integer(value: number | bigint): void {
    if (typeof value === "bigint" || Math.abs(value) >= 2 ** 31) return this.text(String(value));
    this.reserve(11);
    const { buffer } = this;
    if (value < 0) buffer[this.size++] = Char.Minus;
    let rest = Math.abs(value) | 0;
    let digits = 1;
    for (let power = 10; power <= rest; power *= 10) digits++;
    for (let at = this.size + digits - 1; at >= this.size; at--) {
      const tens = (rest / 10) | 0;
      buffer[at] = Char.Zero + rest - tens * 10;
      rest = tens;
    }
    this.size += digits;
  }

  bytes(source: Buffer, start: number, end: number): void {
    this.reserve(end - start);
    this.size += source.copy(this.buffer, this.size, start, end);
  }

  /** Everything so far. It is valid until the next write, which starts afresh. */
  take(): Buffer {
    const taken = this.buffer.subarray(0, this.size);
    this.size = 0;
    return taken;
  }

  private reserve(count: number): void {
    if (this.size + count > this.buffer.length) {
      this.buffer = Buffer.concat([this.buffer], 2 * (this.size + count));
    }
  }
}
