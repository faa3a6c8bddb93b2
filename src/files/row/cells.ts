// The one place that decides where quoted cells end, in a line and in a record of a CSV file.
import { Char } from "../char";

/**
 * Some text, split at one delimiter. A quote that starts a cell, after any spaces, encloses it and
 * is doubled inside it. Any other quote is text.
 */
export abstract class Cells {
  width: number = 0;
  /** Whether a quoted cell goes on to the end of the text. */
  isOpen: boolean = false;
  /** Whether text follows the quote that closes a cell. */
  hasStrayQuote: boolean = false;
  /** Whether a cell that is not quoted has a quote. */
  protected hasBareQuote: boolean = false;
  // Where each cell starts, after any spaces before its quote, and where it ends.
  private readonly bounds: number[] = [];

  constructor(readonly delimiter: string) {}

  /** Whether every quote is where it should be. A wrong delimiter puts quotes in odd places. */
  get isClean(): boolean {
    return !this.isOpen && !this.hasStrayQuote && !this.hasBareQuote;
  }

  start(index: number): number {
    return this.bounds[2 * index];
  }

  end(index: number = this.width - 1): number {
    return this.bounds[2 * index + 1];
  }

  /** A cell's text: trimmed, or else what its quotes enclose. */
  cell(index: number): string {
    const text = this.text(this.start(index), this.end(index)).trim();
    const isQuoted = text.length >= 2 && text.startsWith('"') && text.endsWith('"');
    return isQuoted ? text.slice(1, -1).replaceAll('""', '"') : text;
  }

  cells(first: number = 0, last: number = this.width - 1): string[] {
    return Array.from({ length: last - first + 1 }, (_, k) => this.cell(first + k));
  }

  /** Finds the cells from `at` on, or the first `most` of them. */
  protected split(at: number, most: number = Infinity): void {
    this.width = 0;
    this.isOpen = false;
    this.hasStrayQuote = false;
    this.hasBareQuote = false;
    do {
      let start = at;
      while (this.codeAt(start) === Char.Space && this.delimiter !== " ") start++;
      const isQuoted = this.codeAt(start) === Char.Quote;
      const end = isQuoted ? this.afterQuoted(start) : this.afterBare(at);
      this.bounds[2 * this.width] = isQuoted ? start : at;
      this.bounds[2 * this.width + 1] = end;
      this.width++;
      at = end + 1;
    } while (this.width < most && this.goesOn(at - 1));
  }

  private afterQuoted(opening: number): number {
    let closed = opening;
    do closed = this.findQuote(closed + 1) + 1;
    while (this.codeAt(closed) === Char.Quote);
    this.isOpen = this.codeAt(closed - 1) !== Char.Quote;
    if (this.isOpen) return closed - 1;
    const end = this.afterBare(closed);
    this.hasStrayQuote ||= end > closed && this.text(closed, end).trim() !== "";
    return end;
  }

  /** The code at a place, or 0 past the end. */
  protected abstract codeAt(at: number): number;
  /** Where a quote next stands, or else the end. */
  protected abstract findQuote(at: number): number;
  /** Where a cell that is not quoted ends. */
  protected abstract afterBare(at: number): number;
  /** Whether another cell follows one that ends here. */
  protected abstract goesOn(at: number): boolean;
  protected abstract text(start: number, end: number): string;
}
