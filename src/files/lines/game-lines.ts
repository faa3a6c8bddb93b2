// Text with one row a line, below any titles and headers. A line is a row as a person writes one,
// so it may have its own separator.
import { excerpt, InputError } from "../../text/input-error";
import { Char } from "../char";
import type { Games, Values } from "../games";
import type { Input } from "../input";
import { SPACED } from "../quick-path";
import { type ReadOptions, Tally } from "../reader";
import { splitCells } from "../row/cells";
import { readRow, readRowWithId } from "../row/row";
import { groupedDigits } from "../row/value";
import { adviceOn, idComplaint, skipAdvice } from "./advice";
import { isComment, isHeader } from "./header";

const MOST_HEADERS = 100;
const DECIMAL_COMMA = /^\s*[-+−]?\d+,\d+\s*$/;
const LONE_NUMBER = /^[\s"]*\d+[\s",;]*$/;
// An id that ends in the same place whatever plain row follows, and the separator after it.
const PLAIN_ID = /^(?:"([^";]+)"|([^\s"[{,;][^\t"[{,;]*))(, |[\t,;])|^[\w.-]+ /;

/** What stands before a line's row: its id and their separator, in so many bytes. */
interface Lead {
  readonly id?: string;
  readonly separator: number;
  readonly size: number;
}

const NO_ID: Lead = { separator: 0, size: 0 };

/** Reads lines, and remembers what the earlier ones say about the later. */
export class GameLines {
  /** The id of the last row, under --id-column. */
  id: string | undefined;
  private rowsRead: number = 0;
  private headersRead: number = 0;
  private header: string | undefined;
  private isLoneColumn: boolean = false;
  // Whether the first row was a lone number, which may have been a title, such as a year.
  private mayBeTitled: boolean = false;
  // A file with semicolons may well have decimal commas.
  private hasSemicolons: boolean = false;
  // The separator of the last plain line, if all lines like it may be read together.
  private usual: number = 0;
  private readonly missing: Tally = new Tally();

  constructor(
    private readonly input: Input,
    private readonly options: ReadOptions,
  ) {}

  /** The row from the input's place up to `end`, if there is one. It lasts until the next call. */
  read(end: number): Values | undefined {
    const row = this.readPlain(end) ?? this.readCarefully(end);
    if (row === undefined) return undefined;
    if (this.rowsRead++ === 0) this.checkFirst(this.input.text(this.input.at, end));
    return row;
  }

  /** Adds a game for each of the next lines that is as plain as the last. False if there is none. */
  readAlike(games: Games): boolean {
    const { input } = this;
    const isSafe = !this.options.idColumn && !(this.hasSemicolons && this.usual === Char.Comma);
    const lines = isSafe ? input.quick?.readLines(input.at, this.usual) : undefined;
    if (lines === undefined) return false;
    games.add(lines.values);
    for (const end of lines.rowEnds) games.end({ line: input.line++ }, lines.values.length - end);
    input.at = lines.next;
    this.rowsRead += lines.rowEnds.length;
    return true;
  }

  end(): void {
    if (this.rowsRead === 0 && this.headersRead > 0) {
      throw new InputError("the input has text, but no games.");
    }
    const keep = this.header === undefined ? "" : " With --column, such a record keeps its place.";
    const fate = `Nothing was printed there.${keep}`;
    this.missing.report(this.options.notify, "record", "had no game", fate);
  }

  private readPlain(end: number): Values | undefined {
    const { bytes, quick } = this.input;
    if (quick === undefined) return undefined;
    const lead = this.options.idColumn ? this.plainId(end) : NO_ID;
    if (lead === undefined) return undefined;
    const start = this.input.at + lead.size;
    const row = quick.readRow(start, end);
    if (row === undefined) return undefined;

    const { separator } = quick;
    const first = bytes[start] === Char.Quote ? bytes[start + 1] : bytes[start];
    const isList = first === Char.OpenBracket || first === Char.OpenBrace;
    const outer = lead.separator || separator;
    const isMixed = separator !== 0 && separator !== outer && !isList;
    const isPair = row.length + Number(this.options.idColumn) === 2;
    const mayBeDecimal = this.hasSemicolons && outer === Char.Comma && isPair;
    if (isMixed || mayBeDecimal || separator === Char.Bar) return undefined;
    this.hasSemicolons ||= separator === Char.Semicolon || outer === Char.Semicolon;
    this.usual = separator;
    this.id = lead.id;
    return row;
  }

  private plainId(end: number): Lead | undefined {
    const { input } = this;
    const text = input.text(input.at, end);
    const found = PLAIN_ID.exec(text);
    if (found === null || isComment(text, true)) return undefined;
    input.checkText(input.at, end);
    const [lead, quoted, bare, mark = " "] = found;
    const separator = mark.charCodeAt(0) + (mark === ", " ? SPACED : 0);
    return { id: quoted ?? (bare ?? lead).trim(), size: Buffer.byteLength(lead), separator };
  }

  private readCarefully(end: number): Values | undefined {
    const { input } = this;
    const text = input.text(input.at, end);
    if (isComment(text, this.options.idColumn)) return undefined;
    input.checkText(input.at, end);
    try {
      const isAbove = this.rowsRead === 0 && isHeader(text, this.options.idColumn);
      return isAbove ? void this.takeHeader(text) : this.rowOf(text);
    } catch (error) {
      throw error instanceof InputError ? this.refusal(error.message, text) : error;
    }
  }

  private takeHeader(text: string): void {
    if (++this.headersRead > MOST_HEADERS) {
      throw new InputError(`no game in ${MOST_HEADERS} lines of text.`);
    }
    const { line } = this.input;
    this.options.notify(`line ${line}: skipped as a title or header: ${excerpt(text.trim())}`);
    this.header = text;
    this.isLoneColumn = splitCells(text).cells.length === 1;
  }

  private rowOf(text: string): Values | undefined {
    if (this.hasSemicolons && DECIMAL_COMMA.test(text)) {
      throw new InputError(groupedDigits(text.trim()));
    }
    const { id, row } = this.options.idColumn
      ? (readRowWithId(text) ?? {})
      : { row: this.input.quick?.readList(text) ?? readRow(text) };
    this.id = id;
    if (row !== undefined) {
      this.hasSemicolons ||= text.includes(";") && !id?.includes(";");
      return row;
    }
    // A blank line is how a spreadsheet saves an empty cell, if it has only one column.
    const isRecord =
      text.trim() === ""
        ? this.rowsRead > 0 && this.isLoneColumn
        : this.rowsRead + this.headersRead > 0;
    if (isRecord) this.missing.add(this.input.line);
    return undefined;
  }

  private checkFirst(text: string): void {
    this.mayBeTitled = LONE_NUMBER.test(text);
    const complaint = this.header && idComplaint(text, this.header, this.options.idColumn);
    if (!complaint) return;
    this.rowsRead = 0;
    throw this.refusal(complaint, text);
  }

  private refusal(why: string, text: string): InputError {
    const { line } = this.input;
    const { idColumn } = this.options;
    const advice = this.rowsRead === 0 ? adviceOn(text, line, this.header, idColumn) : [];
    if (this.rowsRead === 1 && this.mayBeTitled && isHeader(text, idColumn)) {
      advice.push(skipAdvice(line));
    }
    return new InputError([`line ${line}:`, why, ...advice].join(" "));
  }
}
