// Lines as rows. A line is a row as a person writes one, so it may have its own separator.
import { at, InputError } from "../../text/input-error";
import { CsvRecord } from "../csv/record";
import type { Games, Values } from "../games";
import type { Input } from "../input";
import { ANY, type Grammar } from "../quick-path";
import { readLine } from "../row/row";
import { groupedDigits } from "../row/value";
import { isComment } from "./header";

const LONG_LINE = 256;
const DECIMAL_COMMA = /^\s*[-+−]?\d+,\d+\s*$/;
// An id that ends in the same place at any separator, and starts no comment.
const PLAIN_ID = /^(?:"[^"\r\n]+"|(?!#(?!\d))[^\s,;"[{](?:[^\s,;"[{]| )*)$/;

/** Reads lines. The quick path takes those with the separator that the careful path saw last. */
export class LineRows {
  /** The id of the last row, if lines have ids. */
  id: string | undefined;
  private record!: CsvRecord;
  private grammar!: Grammar;

  constructor(
    private readonly input: Input,
    private readonly hasIds: boolean,
    firstSeparator: string = " ",
  ) {
    this.expect(firstSeparator);
  }

  /** The row from the input's place up to `end`, if there is one. It lasts until the next call. */
  read(end: number): Values | undefined {
    return this.readQuickly(end) ?? this.readAfterChange(end) ?? this.readCarefully(end);
  }

  /** The separator of the last row that showed one. */
  get separator(): string {
    return this.record.delimiter;
  }

  /** Adds a game for each of the next lines that is plain and has no id. False if there is none. */
  readMany(games: Games, most: number): boolean {
    const lines = this.hasIds ? undefined : this.input.plainLines(this.grammar, most);
    if (lines === undefined) return false;
    games.add(lines.values);
    for (const end of lines.ends) games.end(undefined, lines.values.length - end);
    this.input.at = lines.next;
    this.input.line += lines.ends.length;
    return true;
  }

  private readQuickly(end: number): Values | undefined {
    const start = this.hasIds ? this.afterId(end) : this.input.at;
    return this.input.plainRow(start, end, this.grammar);
  }

  // The careful path would find a new separator too, but a long line would cost it dearly.
  private readAfterChange(end: number): Values | undefined {
    const { input, separator } = this;
    if (separator === ";" || end - input.at < LONG_LINE) return undefined;
    this.expect(/[,;\t]/.exec(input.text(input.at, input.at + LONG_LINE))?.[0] ?? " ");
    const row = this.readQuickly(end);
    if (row === undefined) this.expect(separator);
    return row;
  }

  // Where the values start, or `end` if only the careful path can tell.
  private afterId(end: number): number {
    const { input, record } = this;
    record.scan(1);
    const id = record.text();
    if (record.end() >= end || !PLAIN_ID.test(id)) return end;
    input.checkText(input.at, end);
    this.id = id[0] === '"' ? record.cell(0) : id.trim();
    return record.end() + 1;
  }

  private readCarefully(end: number): Values | undefined {
    const { input } = this;
    const text = input.text(input.at, end);
    if (isComment(text, this.hasIds)) return undefined;
    input.checkText(input.at, end);
    // A file with semicolons may well have decimal commas, so that separator is never forgotten.
    const hasSemicolons = this.separator === ";";
    return at(input.line, () => {
      const mayBeDecimal = hasSemicolons && DECIMAL_COMMA.test(text);
      if (mayBeDecimal) throw new InputError(groupedDigits(text.trim()));
      const { id, row, separator } = readLine(text, this.hasIds);
      if (separator !== undefined && !hasSemicolons) this.expect(separator);
      this.id = id ?? this.id;
      return row;
    });
  }

  private expect(separator: string): void {
    this.record = new CsvRecord(this.input, separator);
    this.grammar = { bare: separator.charCodeAt(0), listed: ANY, hasNotations: !this.hasIds };
  }
}
