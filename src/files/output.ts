// Output that is gathered as bytes, which is several times faster than joining strings.
import type { QuickPath } from "./quick-path";
import type { Columns, Template } from "./template";

// More than a line's results take, unless they are bigints.
const MOST_RESULT_BYTES = 1024;

/** A growing buffer. It lies in the quick path's memory for as long as it fits there. */
export class Output {
  size: number = 0;
  private buffer: Buffer;
  private columns: Columns = [];
  private hasQuickColumns: boolean = false;

  constructor(private readonly quick?: QuickPath) {
    this.buffer = quick?.output ?? Buffer.alloc(0);
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    this.size += this.buffer.write(text, this.size);
  }

  copy(source: Buffer, start: number, end: number): void {
    const quick = this.reserve(end - start);
    if (quick?.window === source) quick.copy(start, end, this.size);
    else source.copy(this.buffer, this.size, start, end);
    this.size += end - start;
  }

  /** Takes the columns from which `results` writes. */
  setColumns(columns: Columns): void {
    this.columns = columns;
    this.hasQuickColumns = this.quick?.loadColumns(columns) ?? false;
  }

  results(template: Template, game: number): void {
    const quick = this.hasQuickColumns ? this.reserve(MOST_RESULT_BYTES) : undefined;
    if (quick === undefined) this.text(template.spell(this.columns, game));
    else this.size = quick.writeResults(template, this.columns, game, this.size);
  }

  /** Everything since it was last cleared. It is valid until the next write. */
  written(): Buffer {
    return this.buffer.subarray(0, this.size);
  }

  clear(): void {
    this.size = 0;
    this.buffer = this.quick?.output ?? this.buffer;
  }

  // Makes room, and returns the quick path if that room is in its memory.
  private reserve(count: number): QuickPath | undefined {
    if (this.size + count > this.buffer.length) {
      const buffer = Buffer.alloc(2 * (this.size + count));
      buffer.set(this.written());
      this.buffer = buffer;
    }
    return this.buffer === this.quick?.output ? this.quick : undefined;
  }
}
