// The bytes that have arrived and are not yet read. Every reader works on this one window.
import { isUtf8 } from "node:buffer";
import { onLine } from "../text/input-error";
import { Char, isBreak } from "./char";
import type { Grammar, PlainLines, QuickPath } from "./quick-path";

/** The most bytes in a line, or in a record of a CSV file. */
export const LONGEST_LINE = 2 ** 24;

const LONG_RECORD = 2 ** 16;
const BOM = Buffer.from("\ufeff");
// A last CR, or the bytes that start a last character beyond ASCII.
const MAY_GO_ON = /(?:\r|[\xc0-\xff][\x80-\xbf]*)$/;

const isText = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);

/** A reader takes whole records from `at` on, and leaves the rest until there is `more`. */
export class Input {
  /** The window. It never ends within a character, or between a CR and its LF. */
  bytes: Buffer = Buffer.alloc(0);
  at: number = 0;
  /** The number of the line that `at` is in. */
  line: number = 1;
  /** Whether the window reaches the end of the input. */
  isWhole: boolean = false;
  private store: Buffer;
  private stored: number = 0;
  private isAllText: boolean = false;

  constructor(
    private readonly chunks: AsyncIterator<Uint8Array>,
    private quick?: QuickPath,
  ) {
    this.store = quick?.text ?? this.bytes;
  }

  /** Drops what was read and waits for new bytes. False if there can be none. */
  async more(): Promise<boolean> {
    if (this.isWhole) return false;
    this.store.copyWithin(0, this.at, this.stored);
    this.stored -= this.at;
    // A record is scanned afresh in each window, so a long one's window must grow by a factor.
    const enough = this.stored < LONG_RECORD ? 0 : 1.5 * this.stored;
    do {
      const { done = false, value } = await this.chunks.next();
      this.isWhole = done;
      if (!done) this.append(value);
    } while (!this.isWhole && this.stored < enough);

    const tail = this.isWhole ? "" : this.store.toString("latin1", this.stored - 3, this.stored);
    this.bytes = this.store.subarray(0, this.stored - (MAY_GO_ON.exec(tail)?.[0].length ?? 0));
    this.isAllText = isText(this.bytes);
    // No digit may follow the input.
    this.store[this.stored] = 0;
    this.at = 0;
    return true;
  }

  /** Runs `look` on ever more of the input until it has an answer, and takes back what it read. */
  async peek<T>(look: () => T | undefined): Promise<T> {
    for (;;) {
      const { at, line } = this;
      const found = look();
      this.at = at;
      this.line = line;
      if (found !== undefined || !(await this.more())) return found as T;
    }
  }

  /** Where the line ends, or undefined if it is not all here or there is none left. */
  lineEnd(): number | undefined {
    const end = this.find(Char.LineFeed, this.at);
    if (end - this.at > LONGEST_LINE) {
      throw onLine(
        this.line,
        `it is longer than the limit of ${LONGEST_LINE} bytes. For one long row, use --input judge.`,
      );
    }
    return end < this.bytes.length || (this.isWhole && this.at < end) ? end : undefined;
  }

  /**
   * Where a piece of a long line of integers may end, if the line is not all here. The rest keeps a
   * whole value, so that it is refused wherever the whole line would be.
   */
  pieceEnd(): number | undefined {
    if (this.bytes.length - this.at < LONG_RECORD) return undefined;
    const text = this.bytes.toString("latin1", this.at).trimEnd();
    if (/[^-\d ]/.test(text)) return undefined;
    const length = text
      .slice(0, Math.max(text.lastIndexOf(" "), 0))
      .trimEnd()
      .lastIndexOf(" ");
    return length > 0 ? this.at + length : undefined;
  }

  /** Where this byte or a line break next stands, or else the end of the window. */
  find(byte: Char, at: number): number {
    const { bytes, quick } = this;
    if (quick !== undefined) return quick.kernel.find(byte, at, bytes.length);
    while (at < bytes.length && bytes[at] !== byte && !isBreak(bytes[at])) at++;
    return at;
  }

  /** The row in these bytes, unless the quick path declines it. It lasts until the next call. */
  plainRow(start: number, end: number, grammar: Grammar): Float64Array | undefined {
    return this.quick?.readRow(start, end, grammar, this.stored + 1);
  }

  /** The same for the lines from `at` on, while they have at most `most` values. */
  plainLines(grammar: Grammar, most: number): PlainLines | undefined {
    return this.quick?.readLines(this.at, Math.min(this.bytes.length, LONGEST_LINE), grammar, most);
  }

  /** Moves past the line break at `end`, which ends so many lines. */
  passBreakAt(end: number, lines: number = 1): void {
    this.at = this.afterBreakAt(end);
    this.line += lines;
  }

  /** Where the line after the break at `end` starts. */
  afterBreakAt(end: number): number {
    const { bytes } = this;
    if (end + 1 >= bytes.length) return bytes.length;
    return end + (bytes[end] === Char.Return && bytes[end + 1] === Char.LineFeed ? 2 : 1);
  }

  /** The place after a BOM at `at`, or else `at`. Files that were joined keep theirs. */
  afterBom(at: number): number {
    const { bytes } = this;
    const isBom = bytes[at] === BOM[0] && BOM.equals(bytes.subarray(at, at + BOM.length));
    return isBom ? at + BOM.length : at;
  }

  /** Passes over whatever stands above this line. */
  async skipToLine(line: number): Promise<void> {
    while (this.line < line) {
      const end = this.lineEnd();
      if (end !== undefined) this.passBreakAt(end);
      else if (!(await this.more())) return;
    }
  }

  text(start: number, end: number): string {
    return this.bytes.toString("utf8", start, end);
  }

  /** Refuses bytes that are not UTF-8, or that have the NULs of UTF-16. */
  checkText(start: number, end: number, line: number = this.line): void {
    if (this.isAllText || isText(this.bytes.subarray(start, end))) return;
    throw onLine(line, `this is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in Excel).`);
  }

  /** Whether the window starts with control characters that no encoding of text explains. */
  isBinary(): boolean {
    const start = this.bytes.toString("latin1", 0, 64);
    const isUtf16 = /^(?:\xff\xfe|\xfe\xff)/.test(start);
    return !this.isAllText && !isUtf16 && /\p{Cc}/u.test(start.replace(/[\s\0\x80-\x9f]/g, ""));
  }

  private append(chunk: Uint8Array): void {
    const size = this.stored + chunk.length;
    if (size >= this.store.length) {
      this.store = Buffer.concat([this.store], 2 * size);
      this.quick = undefined;
    }
    this.store.set(chunk, this.stored);
    this.stored += chunk.length;
  }
}
