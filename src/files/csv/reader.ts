// CSV with a header, of which --column names the part that holds the game.
import { excerpt, InputError, placed } from "../../text/input-error";
import { Char, isDigit } from "../char";
import { FIELD, isNull, reportMissing } from "../columns";
import type { Games, RawRecord, Values } from "../games";
import type { Input } from "../input";
import { isComment } from "../lines/header";
import { type Grammar, NONE } from "../quick-path";
import { type Notify, type Reader, type ReadOptions, Tally } from "../reader";
import { readField, readValues } from "../row/row";
import { Totals } from "../totals";
import { checkNoRecord, type CsvDialect, findDialect } from "./dialect";
import { CsvRecord } from "./record";

/** Finds the header, and returns the reader of the records below it. */
export async function openCsv(input: Input, options: ReadOptions, bom: string): Promise<Reader> {
  const dialect = await input.peek(() => findDialect(input, options.column as string));
  if (dialect === null) return { next: () => false, end() {} };
  checkNoRecord(dialect, options.skipLines !== undefined);
  for (const { line, header } of dialect.titles) {
    options.notify(`line ${line}: skipped as a title: ${excerpt(header)}`);
  }
  await input.skipToLine(dialect.nextLine);
  return new CsvReader(input, { ...dialect, header: bom + dialect.header }, options.notify);
}

class CsvReader implements Reader {
  private readonly record: CsvRecord;
  private readonly span: Grammar;
  private readonly missing: Tally = new Tally();
  private readonly hashRecords: Tally = new Tally();
  private readonly hashComments: Tally = new Tally();
  // With one column, a blank line is an empty cell, unless the file ends with it.
  private readonly blankLines: Tally = new Tally();
  private readonly totals: Totals = new Totals();

  constructor(
    private readonly input: Input,
    readonly records: CsvDialect,
    private readonly notify: Notify,
  ) {
    this.record = new CsvRecord(input, records.delimiter);
    this.span = { bare: records.delimiter.charCodeAt(0), listed: NONE };
  }

  next(games: Games): boolean {
    const { input, record } = this;
    if (input.at === input.bytes.length || !record.scan()) return false;
    if (input.at < record.end() && this.blankLines.count > 0) this.addBlankLine(games);
    else if (!this.skipLine()) this.addRecord(games);
    return true;
  }

  end(): void {
    const { notify } = this;
    this.totals.report(notify);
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
      this.check();
      return this.game() === undefined ? "missing" : "found";
    } catch {
      return "damaged";
    }
  }

  private addBlankLine(games: Games): void {
    this.missing.add(this.blankLines.firstLine++);
    this.blankLines.count--;
    games.end(rewritten('""', true));
  }

  private addRecord(games: Games): void {
    const { input, record } = this;
    const { line } = input;
    record.check();
    let row: Values | undefined;
    try {
      this.check();
      row = this.game();
    } catch (error) {
      throw placed(`line ${line}`, error);
    }
    if (row === undefined) this.missing.add(line);
    else games.add(row);
    games.end(this.fitted(row === undefined));
    if (row !== undefined && this.records.isSpan) this.totals.add(row, line);
    input.passBreakAt(record.end(), record.lines);
  }

  // With one column no delimiter can be meant, so the line is the cell.
  private get isBareList(): boolean {
    const { record } = this;
    return this.records.names.length === 1 && record.width > 1 && !record.text().includes('"');
  }

  private check(): void {
    const { record } = this;
    const { length } = this.records.names;
    if (record.isOpen || record.hasStrayQuote) {
      throw new InputError('a quote inside a quoted cell must be doubled ("").');
    }
    const extra = record.width - length;
    if (extra <= 0 || this.isBareList || record.end() - record.end(length - 1) === extra) return;
    throw new InputError(
      `it has ${record.width} cells, and the header has ${length}. A cell with "${record.delimiter}" in it needs quotes.`,
    );
  }

  // The record with as many cells as the header has, so that its results land under their names.
  private fitted(isMissing: boolean): RawRecord {
    const { input, record } = this;
    const lacking = this.records.names.length - record.width;
    if (lacking > 0) return rewritten(record.text() + record.delimiter.repeat(lacking), isMissing);
    if (this.isBareList) return rewritten(`"${record.text()}"`, isMissing);
    const end = record.end(record.width + lacking - 1);
    return { bytes: input.bytes, start: input.at, end, isMissing };
  }

  // The record's game, or undefined if its cells are null or absent.
  private game(): Values | undefined {
    const { input, record } = this;
    const { first, last, isSpan } = this.records;
    if (first >= record.width) return undefined;
    if (isSpan) return this.spanGame(Math.min(last, record.width - 1));
    const [start, end] = [record.start(first), this.isBareList ? record.end() : record.end(first)];
    const quotes = Number(input.bytes[start] === Char.Quote);
    const plain = input.plainRow(start + quotes, end - quotes, FIELD);
    if (plain !== undefined) return plain;
    const cell = this.isBareList ? record.text() : record.cell(first);
    return isNull(cell) ? undefined : readField(cell);
  }

  private spanGame(last: number): Values | undefined {
    const { input, record } = this;
    const { names, first, delimiter } = this.records;
    if (this.isBareList) return readValues([record.text()], false);
    // Nulls may pad a short game.
    const endsInDigit = (index: number): boolean => isDigit(input.bytes[record.end(index) - 1]);
    while (last >= first && !endsInDigit(last) && isNull(record.cell(last))) last--;
    if (last < first) return undefined;
    const plain = input.plainRow(record.start(first), record.end(last), this.span);
    if (plain !== undefined) return plain;
    const cells = record.cells(first, last);
    const gap = cells.findIndex(isNull);
    if (gap < 0) return readValues(cells, delimiter !== ",");
    throw new InputError(
      `the cell under ${excerpt(names[first + gap])} is empty, and values follow it.`,
    );
  }
}

function rewritten(text: string, isMissing: boolean): RawRecord {
  const bytes = Buffer.from(text);
  return { bytes, start: 0, end: bytes.length, isMissing };
}
