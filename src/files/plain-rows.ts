// The quick path, which is assembly/read/plain-rows.ts. It reads a row as programs write one, and
// declines any other. Where WASM cannot run, it declines all.
import { ENCODED } from "../../build/reader";
import { decode } from "../backend/wasm/decode";
import { Char } from "./char";
import type { Games } from "./games";
import type { Input } from "./input";

type Kernel = Record<
  "MOST_BYTES" | "SEPARATOR" | "LINES" | "TEXT" | "VALUES",
  { readonly value: number }
> & {
  memory: WebAssembly.Memory;
  readRow(start: number, end: number, kept: number): number;
  find(byte: number, start: number): number;
  readLines(start: number, size: number, separator: number): number;
};

/** What `separator` adds to a comma that has spaces after it. */
export const SPACED = 256;

class PlainRows {
  private readonly text: Uint8Array;
  private readonly separators: Int32Array;
  private readonly lines: Int32Array;
  private readonly values: Float64Array;
  // The row that the kernel holds. A JSON array is asked for twice: to find its end, and as a game.
  private lastStart: number = -1;
  private lastEnd: number = -1;
  private lastLength: number = -1;
  private loaded: Buffer | undefined;
  // The first values, by their number. Making such a view takes as long as reading a row.
  private readonly rows: Float64Array[] = [];

  constructor(private readonly kernel: Kernel) {
    const { buffer } = kernel.memory;
    this.text = new Uint8Array(buffer, kernel.TEXT.value, kernel.MOST_BYTES.value);
    this.separators = new Int32Array(buffer, kernel.SEPARATOR.value, 1);
    this.lines = new Int32Array(buffer, kernel.LINES.value);
    this.values = new Float64Array(buffer, kernel.VALUES.value);
  }

  /** The byte between the values of the last row, or 0 if it had none. */
  get separator(): number {
    return this.separators[0];
  }

  /** The values from `start` up to `end`, where no digit stands. They last until the next call. */
  read(input: Input, start: number, end: number): Float64Array | undefined {
    if (!this.load(input)) return undefined;
    if (start !== this.lastStart || end !== this.lastEnd) {
      this.lastStart = start;
      this.lastEnd = end;
      this.lastLength = this.kernel.readRow(start, end, 0);
    }
    const length = this.lastLength;
    return length < 0 ? undefined : (this.rows[length] ??= this.values.subarray(0, length));
  }

  /** Adds a game for each of the next lines that is plain and has this separator. Returns how many. */
  readLines(input: Input, separator: number, games: Games): number {
    const { lines } = this;
    const count = this.load(input)
      ? this.kernel.readLines(input.at, input.bytes.length, separator)
      : 0;
    this.lastStart = -1;
    if (count === 0) return 0;
    games.add(this.values.subarray(0, lines[count]));
    for (let k = 1; k <= count; k++) games.end({ line: input.line++ }, lines[count] - lines[k]);
    input.at = lines[0];
    return count;
  }

  /** As `Input.find`, sixteen bytes at a time. */
  find(input: Input, byte: Char, start: number): number | undefined {
    return this.load(input) ? this.kernel.find(byte, start) : undefined;
  }

  private load({ bytes }: Input): boolean {
    if (bytes === this.loaded) return true;
    if (bytes.length >= this.text.length) return false;
    this.text.set(bytes);
    this.text[bytes.length] = Char.LineFeed;
    this.loaded = bytes;
    this.lastStart = -1;
    return true;
  }
}

function instantiate(): PlainRows | undefined {
  try {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(decode(ENCODED)));
    return new PlainRows(exports as unknown as Kernel);
  } catch {
    return undefined;
  }
}

/** The quick path, if WASM runs. */
export const plainRows: PlainRows | undefined = instantiate();
