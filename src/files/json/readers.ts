// JSON: one row, an array of rows or, with --column, records in an array or a line each.
import { at, excerpt, InputError } from "../../text/input-error";
import { Char, startsNumber } from "../char";
import { firstNames, isNull, noSuchColumn, reportMissing } from "../columns";
import type { Games, RecordFormat } from "../games";
import type { Input } from "../input";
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
      const plain = startsNumber(input.bytes[start]) ? input.quick?.readRow(start, end) : undefined;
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
      const names = firstNames(items.names());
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
  const items = new JsonItems(input);
  const seen = new Set<string>();
  let count = 0;
  for (; count < MOST_WITHOUT_COLUMN && nextRecord(input, items, column); count++) {
    const names = items.names();
    if (names.includes(column)) return column;
    for (const name of names) seen.add(name);
  }
  if (count < MOST_WITHOUT_COLUMN && !input.isWhole) return undefined;
  const alike = [...seen].filter((name) => name.toLowerCase() === column.toLowerCase());
  if (alike.length === 1 || count === 0) return alike[0] ?? column;
  throw noSuchColumn(column, [...seen]);
}

function nextRecord(input: Input, items: JsonItems, column: string): boolean {
  if (!items.next()) return false;
  if (input.bytes[items.start] === Char.OpenBrace) return true;
  throw new InputError(
    `line ${items.line}: --column needs a record here, such as {${excerpt(column)}: [1, 5, 2]}.`,
  );
}

class JsonRecordsReader implements Reader {
  readonly records: RecordFormat = { format: "jsonl" };
  private readonly items: JsonItems;
  private readonly missing: Tally = new Tally();

  constructor(
    private readonly input: Input,
    private readonly column: string,
    private readonly notify: Notify,
  ) {
    this.items = new JsonItems(input);
  }

  next(games: Games): boolean {
    if (!nextRecord(this.input, this.items, this.column)) return false;
    const names = this.items.names();
    const { start, end, line } = this.items;
    const { fields, isWrapped } = this.items.scanner;
    // Of two fields with one name, JSON.parse takes the last too.
    const field = 4 * names.lastIndexOf(this.column);
    const isMissing = field < 0 || !this.addGame(games, fields[field + 2], fields[field + 3], line);
    if (isMissing) this.missing.add(line);
    games.end({
      line,
      record: { bytes: this.input.bytes, start, end, names, isWrapped },
      isMissing,
    });
    return true;
  }

  end(): void {
    this.items.checkEnd();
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
    const plain = first === Char.Quote ? input.quick?.readRow(start + 1, end - 1) : undefined;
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
    games.add(input.quick?.readList(text) ?? at(`line ${line}`, () => readField(text)));
    return true;
  }
}
