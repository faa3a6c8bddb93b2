// The one place that decides where a CSV record and its cells end.
import { InputError } from "../../text/input-error";
import { Char, isBreak } from "../char";
import { type Input, LONGEST_LINE } from "../input";

/**
 * The record at the input's place, split at one delimiter. A quote that starts a cell encloses it,
 * and is doubled inside it. Any other quote is text. A record ends at LF, CRLF or CR.
 */
export class CsvRecord {
  start: number = 0;
  end: number = 0;
  /** How many cells it has. */
  width: number = 0;
  /** How many lines it takes up. */
  lines: number = 0;
  /** Whether a quoted cell goes on to the end of the window. */
  isOpen: boolean = false;
  /** Whether text follows the quote that closes a cell. */
  hasStrayQuote: boolean = false;
  /** Whether a cell that is not quoted has a quote. */
  hasBareQuote: boolean = false;
  private firstCell: number = 0;
  private readonly cellEnds: number[] = [];
  private readonly mark: number;

  constructor(
    private readonly input: Input,
    readonly delimiter: string,
  ) {
    this.mark = delimiter.charCodeAt(0);
  }

  /** Finds the record's cells, and moves nothing. False if more of the input could change them. */
  scan(): boolean {
    const { input, mark } = this;
    const { bytes } = input;
    this.start = input.at;
    this.width = 0;
    this.lines = 1;
    this.isOpen = this.hasStrayQuote = this.hasBareQuote = false;
    this.firstCell = input.afterBom(input.at);
    let at = this.firstCell - 1;
    do {
      if (++at < bytes.length && bytes[at] === Char.Quote) at = this.afterQuoted(at);
      for (; at < bytes.length && !this.endsCell(bytes[at]); at++) {
        if (bytes[at] === Char.Quote) this.hasBareQuote = true;
      }
      this.cellEnds[this.width++] = at;
    } while (at < bytes.length && bytes[at] === mark);
    this.end = at;
    return at < bytes.length || input.isWhole || at - this.start > LONGEST_LINE;
  }

  /** Refuses a record that is not closed, is too long, or is not text. */
  check(): void {
    const isTooLong = this.end - this.start > LONGEST_LINE;
    if (!this.isOpen && !isTooLong) return this.input.checkText(this.start, this.end);
    const limit = `the limit of ${LONGEST_LINE} bytes`;
    const why = this.isOpen
      ? `a quote is not closed${isTooLong ? ` within ${limit}` : ""}`
      : `the record is longer than ${limit}`;
    throw new InputError(`line ${this.input.line}: ${why}.`);
  }

  cellStart(index: number): number {
    return index === 0 ? this.firstCell : this.cellEnds[index - 1] + 1;
  }

  cellEnd(index: number): number {
    return this.cellEnds[index];
  }

  isQuoted(index: number): boolean {
    return this.input.bytes[this.cellStart(index)] === Char.Quote;
  }

  /** A cell's text, without its quotes. */
  cell(index: number): string {
    const text = this.input.text(this.cellStart(index), this.cellEnd(index));
    return this.isQuoted(index) ? text.trimEnd().slice(1, -1).replaceAll('""', '"') : text;
  }

  cells(first: number = 0, last: number = this.width - 1): string[] {
    const cells = [];
    for (let index = first; index <= last; index++) cells.push(this.cell(index));
    return cells;
  }

  private endsCell(byte: number): boolean {
    return byte === this.mark || isBreak(byte);
  }

  // Where the cell with this opening quote ends.
  private afterQuoted(opening: number): number {
    const { input } = this;
    const { bytes } = input;
    let at = opening + 1;
    this.isOpen = true;
    while (this.isOpen && (at = input.find(Char.Quote, at)) < bytes.length) {
      if (bytes[at] !== Char.Quote) {
        at = input.afterBreakAt(at);
        this.lines++;
      } else if (++at < bytes.length && bytes[at] === Char.Quote) at++;
      else this.isOpen = false;
    }
    const closed = at;
    while (at < bytes.length && !this.endsCell(bytes[at])) at++;
    if (at > closed && input.text(closed, at).trim() !== "") this.hasStrayQuote = true;
    return at;
  }
}
