// The quick path, which is assembly/files/. It does only what the careful path would do the same,
// and declines the rest. This is the only code that knows its addresses.
import { endianness } from "node:os";
import { ENCODED } from "../../build/files";
import { decode } from "../backend/wasm/decode";
import { Char } from "./char";
import { asList } from "./row/row";
import type { Columns, Template } from "./template";

type Size = "MOST_BYTES" | "MOST_OUTPUT" | "MOST_CELLS" | "PIECE_BYTES";
type Address = "SEPARATOR" | "LINES" | "PIECES" | "CELLS" | "OUTPUT" | "TEXT" | "VALUES";
type Kernel = Record<Size | Address, { readonly value: number }> & {
  memory: WebAssembly.Memory;
  find(byte: number, start: number): number;
  readRow(start: number, end: number, kept: number): number;
  readLines(start: number, size: number, separator: number): number;
  copy(start: number, end: number, at: number): void;
  writeResults(game: number, games: number, fields: number, at: number): number;
};

/** The values of some lines, where each row ends among them, and where the next line starts. */
interface Lines {
  readonly values: Float64Array;
  readonly rowEnds: Int32Array;
  readonly next: number;
}

/** What `separator` adds to a comma that has spaces after it. */
export const SPACED = 256;

/** It serves one input and one output at a time. */
export class QuickPath {
  /** The window of the input that it holds. */
  window: Buffer | undefined;
  /** Where `copy` and `writeResults` write. */
  readonly output: Buffer;
  private readonly text: Buffer;
  private readonly separators: Int32Array;
  private readonly lines: Int32Array;
  private readonly values: Float64Array;
  private readonly cells: Float64Array;
  // The first values, by their number. Making such a view takes as long as reading a row.
  private readonly rows: Float64Array[] = [];
  // The row that it holds. A JSON array is asked for twice: to find its end, and as a game.
  private readonly last = { start: -1, end: -1, length: -1 };
  private template: Template | undefined;

  constructor(private readonly kernel: Kernel) {
    const { buffer } = kernel.memory;
    this.output = Buffer.from(buffer, kernel.OUTPUT.value, kernel.MOST_OUTPUT.value);
    this.text = Buffer.from(buffer, kernel.TEXT.value, kernel.MOST_BYTES.value);
    this.separators = new Int32Array(buffer, kernel.SEPARATOR.value, 1);
    this.lines = new Int32Array(buffer, kernel.LINES.value);
    this.values = new Float64Array(buffer, kernel.VALUES.value);
    this.cells = new Float64Array(buffer, kernel.CELLS.value, kernel.MOST_CELLS.value);
  }

  /** Takes the window to read from. False if it is too large. */
  load(window: Buffer): boolean {
    if (window.length >= this.text.length) return false;
    this.text.set(window);
    this.text[window.length] = Char.LineFeed;
    this.window = window;
    this.last.start = -1;
    return true;
  }

  /** Where this byte or a line break next stands, or else the end of the window. */
  find(byte: Char, start: number): number {
    return this.kernel.find(byte, start);
  }

  /** The byte between the values of the last row, or 0 if it had none. */
  get separator(): number {
    return this.separators[0];
  }

  /** The values from `start` up to `end`, where no digit stands. They last until the next call. */
  readRow(start: number, end: number): Float64Array | undefined {
    const { last } = this;
    if (start !== last.start || end !== last.end) {
      last.start = start;
      last.end = end;
      last.length = this.kernel.readRow(start, end, 0);
    }
    const { length } = last;
    return length < 0 ? undefined : (this.rows[length] ??= this.values.subarray(0, length));
  }

  /** The same for a list in another notation, such as a tuple, which it puts after the window. */
  readList(text: string): Float64Array | undefined {
    const list = asList(text);
    const start = (this.window as Buffer).length + 1;
    if (list[0] !== "[" || start + 3 * list.length >= this.text.length) return undefined;
    this.last.start = -1;
    const row = this.readRow(start, start + this.text.write(list, start));
    return this.separator === Char.Bar ? undefined : row;
  }

  /** The lines from `start` on, for as long as they are plain and have this separator. */
  readLines(start: number, separator: number): Lines | undefined {
    const { lines } = this;
    const count = this.kernel.readLines(start, (this.window as Buffer).length, separator);
    this.last.start = -1;
    if (count === 0) return undefined;
    const values = this.values.subarray(0, lines[count]);
    return { values, rowEnds: lines.subarray(1, count + 1), next: lines[0] };
  }

  /** Copies a part of the window to the output. */
  copy(start: number, end: number, at: number): void {
    this.kernel.copy(start, end, at);
  }

  /** Takes the results to write. False if they are too many, or bigints. */
  loadColumns(columns: Columns): boolean {
    const games = columns[0].length;
    if (games * columns.length > this.cells.length) return false;
    if (columns.some((column) => typeof column[0] === "bigint")) return false;
    columns.forEach((column, k) => this.cells.set(column as ArrayLike<number>, k * games));
    return true;
  }

  /** Writes a game's results at `at`, and returns where they end. */
  writeResults(template: Template, columns: Columns, game: number, at: number): number {
    if (template !== this.template) this.loadTemplate(template);
    return this.kernel.writeResults(game, columns[0].length, columns.length, at);
  }

  private loadTemplate(template: Template): void {
    const { memory, PIECES, PIECE_BYTES } = this.kernel;
    template.pieces.forEach(({ text, hasDigits }, k) => {
      const piece = Buffer.from(memory.buffer, PIECES.value + k * PIECE_BYTES.value);
      piece.set([piece.write(text, 2), Number(hasDigits)]);
    });
    this.template = template;
  }
}

/** A quick path of its own for the caller, or undefined where WASM cannot run. */
export function openQuickPath(): QuickPath | undefined {
  if (endianness() !== "LE") return undefined;
  try {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(decode(ENCODED)));
    return new QuickPath(exports as unknown as Kernel);
  } catch {
    return undefined;
  }
}
