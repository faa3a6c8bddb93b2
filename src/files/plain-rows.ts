// The quick path, which is assembly/read/plain-rows.ts. Where WASM cannot run, there is none.
import { ENCODED } from "../../build/reader";
import { decode } from "../backend/wasm/decode";
import type { Games } from "./games";
import type { Place } from "./input";

type Global = "MOST_BYTES" | "LINES" | "TEXT" | "VALUES" | "valueCount" | "lineCount";

type Kernel = Record<Global, { readonly value: number }> & {
  memory: WebAssembly.Memory;
  readRow(at: number, end: number, mark: number, isSpaced: boolean): number;
  readLines(start: number, mark: number, isSpaced: boolean, hasIds: boolean): number;
};

let kernel: Kernel | undefined;
// The bytes that are in its memory.
let loaded: Buffer | undefined;

/** Reads rows whose values all have one separator, which it learns from the rows that it declined. */
export class PlainRows {
  /** One character, or ", ". */
  separator: string = ",";
  private readonly mostBytes: number;
  private readonly text: Uint8Array;
  private readonly lines: Int32Array;
  private readonly values: Float64Array;

  private constructor(
    private readonly kernel: Kernel,
    private readonly games: Games,
  ) {
    const { buffer } = kernel.memory;
    this.mostBytes = kernel.MOST_BYTES.value;
    this.text = new Uint8Array(buffer, kernel.TEXT.value);
    this.lines = new Int32Array(buffer, kernel.LINES.value);
    this.values = new Float64Array(buffer, kernel.VALUES.value);
  }

  /** A quick path into `games`, if WASM runs. */
  static into(games: Games): PlainRows | undefined {
    try {
      kernel ??= new WebAssembly.Instance(new WebAssembly.Module(decode(ENCODED)))
        .exports as unknown as Kernel;
      return new PlainRows(kernel, games);
    } catch {
      return undefined;
    }
  }

  /** Expects the separator of this text from now on. */
  learn(text: string): void {
    this.separator = /(?<=\d)(?:, |[ ,;\t])/.exec(text)?.[0] ?? this.separator;
  }

  /** Adds the values of the bytes from `start` up to `end`, where no digit stands, or declines. */
  readRow(bytes: Buffer, start: number, end: number): boolean {
    const { kernel, separator } = this;
    if (
      !this.load(bytes) ||
      !kernel.readRow(start, end, separator.charCodeAt(0), separator.length > 1)
    ) {
      return false;
    }
    this.games.pushAll(this.values.subarray(0, kernel.valueCount.value));
    return true;
  }

  /** Adds a game for each plain line from `start` on, and calls `onGame` after each. */
  readLines(bytes: Buffer, { start, number }: Place, hasIds: boolean, onGame: () => void): Place {
    const { kernel, separator, games, lines } = this;
    if (!this.load(bytes)) return { start, number };
    const next = kernel.readLines(start, separator.charCodeAt(0), separator.length > 1, hasIds);
    const count = kernel.lineCount.value;
    const before = games.size;
    games.pushAll(this.values.subarray(0, kernel.valueCount.value));
    for (let k = 0; k < count; k++) {
      games.size = before + lines[3 * k + 2];
      games.end({
        line: number + k,
        id: hasIds ? bytes.toString("latin1", lines[3 * k], lines[3 * k + 1]) : undefined,
      });
      onGame();
    }
    return { start: next, number: number + count };
  }

  private load(bytes: Buffer): boolean {
    if (bytes.length >= this.mostBytes) return false;
    if (bytes !== loaded) {
      this.text.set(bytes);
      this.text[bytes.length] = 0;
      loaded = bytes;
    }
    return true;
  }
}
