// The quick path, which is assembly/files/: rows as programs write them, from bytes to values.
// It reads only what row/row.ts would read the same, and declines the rest.
import { endianness } from "node:os";
import { LINES, MOST_BYTES, TEXT, VALUES } from "../../assembly/files/layout";
import { ENCODED, type Kernels } from "../../build/files";
import { decode } from "../backend/wasm/decode";
import { quietly } from "../errors";
import { asList } from "./row/row";

export { ANY, NONE } from "../../assembly/files/layout";

/** How a row may be written in some place. A separator is a byte, or ANY, or NONE. */
export interface Grammar {
  /** What separates bare values. */
  readonly bare: number;
  /** What separates the values of a list in brackets. */
  readonly listed: number;
  /** Whether a list may have another notation, such as a tuple's. */
  readonly hasNotations?: boolean;
}

/** The values of some lines, where each row ends among them, and where the next line starts. */
export type PlainLines = { values: Float64Array; ends: Int32Array; next: number };

/** It serves one input at a time. */
export class QuickPath {
  /** Where that input keeps its bytes. */
  readonly text: Buffer;
  private readonly values: Float64Array;
  // The first values, by their number. Making such a view takes as long as reading a row.
  private readonly rows: Float64Array[] = [];

  constructor(readonly kernel: Kernels) {
    this.text = Buffer.from(kernel.memory.buffer, TEXT, MOST_BYTES);
    this.values = new Float64Array(kernel.memory.buffer, VALUES);
  }

  /** The row from `start` up to `end`. The text has room from `free` on. */
  readRow(start: number, end: number, grammar: Grammar, free: number): Float64Array | undefined {
    const { kernel, text } = this;
    let length = kernel.readRow(start, end, grammar.bare, grammar.listed, 0);
    if (length < 0 && grammar.hasNotations) {
      const list = asList(text.toString("utf8", start, end));
      if (list[0] !== "[" || free + 3 * list.length >= text.length) return undefined;
      length = kernel.readRow(free, free + text.write(list, free), grammar.bare, grammar.listed, 0);
    }
    return length < 0 ? undefined : (this.rows[length] ??= this.values.subarray(0, length));
  }

  /** The same for a run of lines at once, which saves a sixth of their time. */
  readLines(start: number, end: number, { bare }: Grammar, most: number): PlainLines | undefined {
    const count = this.kernel.readLines(start, end, bare, most);
    if (count === 0) return undefined;
    const lines = new Int32Array(this.text.buffer, LINES, count + 1);
    return {
      values: this.values.subarray(0, lines[count]),
      ends: lines.subarray(1),
      next: lines[0],
    };
  }
}

/** A quick path of its own for the caller, or undefined where WASM cannot run. */
export function openQuickPath(): QuickPath | undefined {
  if (endianness() !== "LE") return undefined;
  const instance = quietly(() => new WebAssembly.Instance(new WebAssembly.Module(decode(ENCODED))));
  return instance && new QuickPath(instance.exports as unknown as Kernels);
}
