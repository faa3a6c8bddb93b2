import { onLine } from "../../text/input-error";
import { Char, isBreak } from "../char";
import { type Input, LONGEST_LINE } from "../input";
import { Cells } from "../row/cells";

/** The record at the input's place. It ends at LF, CRLF or CR. */
export class CsvRecord extends Cells {
  /** How many lines it takes up. */
  lines: number = 0;
  private readonly mark: number;

  constructor(
    private readonly input: Input,
    delimiter: string,
  ) {
    super(delimiter);
    this.mark = delimiter.charCodeAt(0);
  }

  /** Finds its cells, or the first `most`. False if more of the input could change them. */
  scan(most?: number): boolean {
    const { input } = this;
    this.lines = 1;
    this.split(input.afterBom(input.at), most);
    return this.end() < input.bytes.length || input.isWhole || this.end() - input.at > LONGEST_LINE;
  }

  /** Refuses a record that is not closed, is too long, or is not text. */
  check(): void {
    const { input } = this;
    const isTooLong = this.end() - input.at > LONGEST_LINE;
    if (!this.isOpen && !isTooLong) return input.checkText(input.at, this.end());
    const limit = `the limit of ${LONGEST_LINE} bytes`;
    const why = this.isOpen
      ? `a quote is not closed${isTooLong ? ` within ${limit}` : ""}`
      : `the record is longer than ${limit}`;
    throw onLine(input.line, `${why}.`);
  }

  /** A part of it, or all of it as it came. */
  text(start: number = this.input.at, end: number = this.end()): string {
    return this.input.text(start, end);
  }

  protected codeAt(at: number): number {
    const { bytes } = this.input;
    return at < bytes.length ? bytes[at] : 0;
  }

  protected findQuote(at: number): number {
    const { input } = this;
    for (; isBreak(this.codeAt((at = input.find(Char.Quote, at)))); this.lines++) {
      at = input.afterBreakAt(at);
    }
    return at;
  }

  protected afterBare(at: number): number {
    const { bytes } = this.input;
    for (; at < bytes.length && bytes[at] !== this.mark && !isBreak(bytes[at]); at++) {
      if (bytes[at] === Char.Quote) this.hasBareQuote = true;
    }
    return at;
  }

  protected goesOn(at: number): boolean {
    return this.codeAt(at) === this.mark;
  }
}
