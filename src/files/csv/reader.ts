// CSV with a header, of which --column names the part that holds the game.
import { excerpt, InputError, placed } from "../../text/input-error";
import { Char, startsNumber } from "../char";
import { isNull, reportMissing } from "../columns";
import type { Games, RawRecord, Values } from "../games";
import type { Input } from "../input";
import { doubtTotals, isComment } from "../lines/header";
import { type Notify, type Reader, type ReadOptions, Tally } from "../reader";
import { readField, readValues } from "../row/row";
import { type CsvDialect, findDialect } from "./dialect";
import { CsvRecord } from "./record";

/** Finds the header, and returns the reader of the records below it. */
export async function openCsv(input: Input, options: ReadOptions, bom: string): Promise<Reader> {
  const dialect = await input.peek(() => findDialect(input, options.column as string));
  if (dialect === null) return { next: () => false, end() {} };
  for (const { line, header } of dialect.titles) {
    options.notify(`line ${line}: skipped as a title: ${excerpt(header)}`);
  }
  await input.skipToLine(dialect.nextLine);
  return new CsvReader(input, { ...dialect, header: bom + dialect.header }, options.notify);
}

class CsvReader implements Reader {
  private readonly record: CsvRecord;
  private readonly missing: Tally = new Tally();
  private readonly hashRecords: Tally = new Tally();
  private readonly hashComments: Tally = new Tally();
  // With one column, a blank line is an empty cell, unless the file ends with it.
  private readonly blankLines: Tally = new Tally();
  // The last record, if it may be a row of totals.
  private last: { id: string; line: number } | undefined;

  constructor(
    private readonly input: Input,
    readonly records: CsvDialect,
    private readonly notify: Notify,
  ) {
    this.record = new CsvRecord(input, records.delimiter);
  }

  next(games: Games): boolean {
    const { input, record } = this;
    if (input.at === input.bytes.length || !record.scan()) return false;
    if (record.start < record.end && this.blankLines.count > 0) this.addBlankLine(games);
    else if (!this.skipLine()) this.addRecord(games);
    return true;
  }

  end(): void {
    const { notify } = this;
    if (this.last !== undefined) doubtTotals(this.last.id, this.last.line, notify);
    const hashed = "with a leading # could be a comment or a record";
    this.hashRecords.report(notify, "line", hashed, "Each was taken for a record.");
    this.hashComments.report(notify, "line", hashed, "Each was taken for a comment, and skipped.");
    const dropped = 'No record was made there. If it is a null, write it as "" or NULL.';
    this.blankLines.report(notify, "blank line", "ended the input", dropped);
    reportMissing(this.missing, notify);
  }

  // Passes over a blank line or a comment.
  private skipLine(): boolean {
    const { input } = this;
    const first = input.bytes[input.at];
    if (first > Char.Space && first !== Char.Hash && first < Char.FirstBeyondAscii) return false;
    const end = input.lineEnd() as number;
    const line = input.text(input.at, end);
    const isLoneColumn = this.records.names.length === 1;
    if (line === "" && isLoneColumn) this.blankLines.add(input.line);
    const isBlank = isLoneColumn ? line === "" : /^ *$/.test(line);
    if (!isBlank && !(isComment(line, false) && this.isTakenForComment(line.trim()))) return false;
    input.passBreakAt(end);
    return true;
  }

  // A line that starts with # may be a record with an id such as #1.
  private isTakenForComment(line: string): boolean {
    const { input, record, records } = this;
    if (records.names.length === 1 || (record.width === 1 && /\s|^#+$/.test(line))) return true;
    const game = this.tryGame();
    const isFull = record.width === records.names.length;
    const isWrapped = record.isOpen || record.lines > 1;
    const isNumbered = record.width > 1 && /^#\d+$/.test(record.cell(0));
    // A space after the # is the mark of a comment, and it takes more to outweigh that.
    const isRecord = /^#+\s/.test(line)
      ? isFull && game !== "damaged"
      : isFull || isWrapped || isNumbered || game === "found";
    (isRecord ? this.hashRecords : this.hashComments).add(input.line);
    // It is about to be refused, so the notice at the end would never come.
    if (isRecord && game === "damaged") {
      this.notify(
        `line ${input.line} was taken for a record. A comment needs a space after its #.`,
      );
    }
    return !isRecord;
  }

  private tryGame(): "found" | "missing" | "damaged" {
    try {
      this.fitted();
      return this.game() === undefined ? "missing" : "found";
    } catch {
      return "damaged";
    }
  }

  private addBlankLine(games: Games): void {
    const line = this.blankLines.firstLine++;
    this.blankLines.count--;
    this.missing.add(line);
    games.end({ line, record: this.rewritten('""'), isMissing: true });
  }

  private addRecord(games: Games): void {
    const { input } = this;
    const { line } = input;
    this.record.check();
    let record: RawRecord;
    let row: Values | undefined;
    try {
      record = this.fitted();
      row = this.game();
    } catch (error) {
      throw placed(`line ${line}`, error);
    }
    if (row === undefined) this.missing.add(line);
    else games.add(row);
    games.end({ line, record, isMissing: row === undefined });

    input.passBreakAt(this.record.end, this.record.lines);
    // Reading every id would be slow, and one that has a record after it does not matter.
    const mayBeLast = input.bytes.length - input.at < 1024;
    this.last = mayBeLast ? { id: this.record.cell(0), line } : undefined;
  }

  private asItCame(end: number): RawRecord {
    return { bytes: this.input.bytes, start: this.record.start, end, names: this.records.names };
  }

  private rewritten(text: string): RawRecord {
    const bytes = Buffer.from(text);
    return { bytes, start: 0, end: bytes.length, names: this.records.names };
  }

  // With one column no delimiter can be meant, so the line is the cell.
  private get isBareList(): boolean {
    const { record } = this;
    return this.records.names.length === 1 && record.width > 1 && !this.text().includes('"');
  }

  // The record with as many cells as the header has, so that its results land under their names.
  private fitted(): RawRecord {
    const { width, end, delimiter, isOpen, hasStrayQuote } = this.record;
    const { length } = this.records.names;
    if (isOpen || hasStrayQuote) {
      throw new InputError('a quote inside a quoted cell must be doubled ("").');
    }
    if (width === length) return this.asItCame(end);
    if (width < length) return this.rewritten(this.text() + delimiter.repeat(length - width));
    if (this.isBareList) return this.rewritten(`"${this.text()}"`);
    const lastEnd = this.record.cellEnd(length - 1);
    if (end - lastEnd === width - length) return this.asItCame(lastEnd);
    throw new InputError(
      `it has ${width} cells, and the header has ${length}. A cell with "${delimiter}" in it needs quotes.`,
    );
  }

  // The record's game, or undefined if its cells are null or absent.
  private game(): Values | undefined {
    const { first, isSpan } = this.records;
    const last = Math.min(this.records.last, this.record.width - 1);
    if (last < first) return undefined;
    return this.plainGame(last) ?? (isSpan ? this.spanGame(last) : this.listGame());
  }

  private plainGame(last: number): Values | undefined {
    const { input, record } = this;
    const { isSpan, first, delimiter } = this.records;
    const start = record.cellStart(first);
    const end = this.isBareList ? record.end : record.cellEnd(last);
    const quotes = Number(record.isQuoted(first));
    if (!isSpan) return input.quick?.readRow(start + quotes, end - quotes);
    // In a span, only the delimiter stands between values, and no cell is a list.
    const isBare = first < last && startsNumber(input.bytes[start + quotes]);
    const row = isBare ? input.quick?.readRow(start, end) : undefined;
    return input.quick?.separator === delimiter.charCodeAt(0) ? row : undefined;
  }

  private listGame(): Values | undefined {
    const cell = this.cell(this.records.first);
    return isNull(cell) ? undefined : (this.input.quick?.readList(cell) ?? readField(cell));
  }

  private spanGame(last: number): Values | undefined {
    const { names, first } = this.records;
    while (last >= first && isNull(this.cell(last))) last--;
    if (last < first) return undefined;
    // Without the nulls that pad it, it may be plain.
    const plain = this.plainGame(last);
    if (plain !== undefined) return plain;
    const cells = this.isBareList ? [this.text()] : this.record.cells(first, last);
    const gap = cells.findIndex(isNull);
    if (gap < 0) return readValues(cells);
    const name = excerpt(names[first + gap]);
    throw new InputError(`the cell under ${name} is empty, and values follow it.`);
  }

  private cell(index: number): string {
    return this.isBareList ? this.text() : this.record.cell(index);
  }

  private text(): string {
    return this.input.text(this.record.start, this.record.end);
  }
}
