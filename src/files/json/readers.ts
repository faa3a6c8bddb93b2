// JSON: one row, an array of rows or, with --column, records in an array or a line each.
import { at, excerpt, InputError } from "../../text/input-error";
import { Char } from "../char";
import { firstNames, isNull, noSuchColumn, reportMissing } from "../columns";
import type { Games, RecordFormat } from "../games";
import type { Input } from "../input";
import { plainRows } from "../plain-rows";
import { type Notify, type Reader, type ReadOptions, Tally } from "../reader";
import { readField } from "../row/row";
import { JsonItems } from "./items";
import { addArray, integerAt, stringAt } from "./values";

// Some writers leave out a null field, so a name is wrong only if this many records lack it.
const MOST_WITHOUT_COLUMN = 1000;

/** Reads one row, or an array of rows. */
export class JsonRowsReader implements Reader {
  private readonly items: JsonItems;
  private count: number = 0;
  private isOneRow: boolean = false;

  constructor(private readonly input: Input) {
    this.items = new JsonItems(input);
  }

  next(games: Games): boolean {
    const { input, items } = this;
    if (!items.next()) return false;
    const { start, end, line } = items;
    const isArray = input.bytes[start] === Char.OpenBracket;
    const count = ++this.count;
    if (count === 1) this.checkFirst(isArray);
    if (this.isOneRow) {
      const place = (): string => `line ${line}, row 1, value ${count}`;
      const isBare = !isArray && input.bytes[start] !== Char.Quote;
      const plain = isBare ? plainRows?.read(input, start, end) : undefined;
      games.add(plain ?? [integerAt(input, start, end, place)]);
    } else if (isArray) {
      addArray(games, input, start, end, () => `line ${line}, row ${count}`);
      games.end({ line });
    } else throw new InputError(`line ${line}, row ${count}: expected an array, as row 1 is.`);
    return true;
  }

  end(games: Games): void {
    this.items.checkEnd();
    if (this.isOneRow) games.end({ line: 1 });
  }

  private checkFirst(isArray: boolean): void {
    const { input, items } = this;
    this.isOneRow = !isArray;
    const rule = "the JSON must be one row or an array of rows.";
    if (input.bytes[items.start] === Char.OpenBrace) {
      const parts: number[] = [];
      items.scanner.scan(items.start, items.line, (start, end) => parts.push(start, end));
      const names = firstNames(namesOf(input, parts, []));
      throw new InputError(`${rule} For records, pass --column with one of ${names}.`);
    }
    if (!items.areElements) throw new InputError(rule);
  }
}

/** Finds the field that --column names, and returns the reader of the records. */
export async function openJsonRecords(input: Input, options: ReadOptions): Promise<Reader> {
  const column = await input.peek(() => findField(input, options.column as string));
  return new JsonRecordsReader(input, column, options.notify);
}

// The field's name, which may be in another letter case. Undefined if more of the input is needed.
function findField(input: Input, column: string): string | undefined {
  const records = new JsonRecords(input, column);
  const seen = new Set<string>();
  let count = 0;
  for (; count < MOST_WITHOUT_COLUMN && records.next(); count++) {
    if (records.names.includes(column)) return column;
    for (const name of records.names) seen.add(name);
  }
  if (count < MOST_WITHOUT_COLUMN && !input.isWhole) return undefined;
  const alike = [...seen].filter((name) => name.toLowerCase() === column.toLowerCase());
  if (alike.length === 1 || count === 0) return alike[0] ?? column;
  throw noSuchColumn(column, [...seen]);
}

/** Items that must be records. */
class JsonRecords {
  readonly items: JsonItems;
  names: readonly string[] = [];
  /** Four numbers a field: where its name starts and ends, and where its value does. */
  parts: number[] = [];
  private readonly onPart = (start: number, end: number): number => this.parts.push(start, end);

  constructor(
    private readonly input: Input,
    private readonly column: string,
  ) {
    this.items = new JsonItems(input);
  }

  next(): boolean {
    const { input, items } = this;
    this.parts = [];
    if (!items.next(this.onPart)) return false;
    if (input.bytes[items.start] !== Char.OpenBrace) {
      throw new InputError(
        `line ${items.line}: --column needs a record here, such as {${excerpt(this.column)}: [1, 5, 2]}.`,
      );
    }
    this.names = namesOf(input, this.parts, this.names);
    return true;
  }
}

// Most records have the names of the one before, and comparing is much quicker than decoding.
function namesOf(input: Input, parts: number[], last: readonly string[]): readonly string[] {
  function isAsLast(name: string, field: number): boolean {
    const start = parts[4 * field] + 1;
    if (parts[4 * field + 1] !== start + name.length + 1) return false;
    for (let k = 0; k < name.length; k++) {
      const byte = input.bytes[start + k];
      if (byte !== name.charCodeAt(k) || byte === Char.Backslash || byte >= Char.FirstBeyondAscii) {
        return false;
      }
    }
    return true;
  }
  const length = parts.length / 4;
  if (length === last.length && last.every(isAsLast)) return last;
  return Array.from({ length }, (_, k) => stringAt(input, parts[4 * k], parts[4 * k + 1]));
}

class JsonRecordsReader implements Reader {
  readonly records: RecordFormat = { format: "jsonl" };
  private readonly source: JsonRecords;
  private readonly missing: Tally = new Tally();

  constructor(
    private readonly input: Input,
    private readonly column: string,
    private readonly notify: Notify,
  ) {
    this.source = new JsonRecords(input, column);
  }

  next(games: Games): boolean {
    if (!this.source.next()) return false;
    const { names, parts, items } = this.source;
    const { start, end, line } = items;
    // Of two fields with one name, JSON.parse takes the last too.
    const field = 4 * names.lastIndexOf(this.column);
    const isMissing = field < 0 || !this.addGame(games, parts[field + 2], parts[field + 3], line);
    if (isMissing) this.missing.add(line);
    const { isWrapped } = items.scanner;
    games.end({
      line,
      record: { bytes: this.input.bytes, start, end, names, isWrapped },
      isMissing,
    });
    return true;
  }

  end(): void {
    this.source.items.checkEnd();
    reportMissing(this.missing, this.notify);
  }

  // False if the field is null.
  private addGame(games: Games, start: number, end: number, line: number): boolean {
    const { input } = this;
    const first = input.bytes[start];
    if (first === Char.OpenBracket) {
      addArray(games, input, start, end, () => `line ${line}`);
      return true;
    }
    const plain = first === Char.Quote ? plainRows?.read(input, start + 1, end - 1) : undefined;
    if (plain !== undefined) {
      games.add(plain);
      return true;
    }
    const text = first === Char.Quote ? stringAt(input, start, end) : input.text(start, end);
    if (isNull(text)) return false;
    if (first !== Char.Quote) {
      const advice = first === Char.OpenBrace ? ' From pandas, write orient="records".' : "";
      throw new InputError(
        `line ${line}: the field ${excerpt(this.column)} is not a list.${advice}`,
      );
    }
    games.add(at(`line ${line}`, () => readField(text)));
    return true;
  }
}
