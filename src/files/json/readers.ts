// JSON: one row, an array of rows or, with --column, records in an array or a line each.
import { at, excerpt, InputError, onLine } from "../../text/input-error";
import { Char } from "../char";
import { FIELD, firstNames, isNull, noSuchColumn, reportMissing } from "../columns";
import type { Games } from "../games";
import type { Input } from "../input";
import { NONE } from "../quick-path";
import { type Reader, type ReadOptions, Tally } from "../reader";
import { readField } from "../row/row";
import { integerAt, JsonItems, stringAt } from "./items";

// Some writers leave out a null field, so a name is wrong only if this many records lack it.
const MOST_WITHOUT_COLUMN = 1000;
const JSON_NUMBER = { bare: Char.Comma, listed: NONE };

/** Reads one row, or an array of rows. */
export function jsonRowsReader(input: Input): Reader {
  const items = new JsonItems(input);
  let count = 0;
  let isOneRow = false;

  function next(games: Games): boolean {
    if (!items.next()) return false;
    const { start, end, line } = items;
    const isArray = input.bytes[start] === Char.OpenBracket;
    if (++count === 1) checkFirst(isArray);
    if (isOneRow) {
      const place = (): string => `line ${line}, row 1, value ${count}`;
      games.add(input.plainRow(start, end, JSON_NUMBER) ?? [integerAt(input, start, end, place)]);
    } else if (isArray) {
      items.addArray(games, start, end, () => `line ${line}, row ${count}`);
      games.end();
    } else throw new InputError(`line ${line}, row ${count}: expected an array, as row 1 is.`);
    return true;
  }

  function checkFirst(isArray: boolean): void {
    isOneRow = !isArray;
    const rule = "the JSON must be one row or an array of rows.";
    if (input.bytes[items.start] === Char.OpenBrace) {
      const names = firstNames(items.names());
      throw new InputError(`${rule} For records, pass --column with one of ${names}.`);
    }
    if (!items.areElements) throw new InputError(rule);
  }

  function end(games: Games): void {
    items.checkEnd();
    if (isOneRow) games.end();
  }
  return { next, end };
}

/** Finds the field that --column names, and returns the reader of the records. */
export async function openJsonRecords(input: Input, options: ReadOptions): Promise<Reader> {
  const column = await input.peek(() => findField(input, options.column as string));
  const items = new JsonItems(input);
  const missing = new Tally();

  function next(games: Games): boolean {
    if (!nextRecord(input, items, column)) return false;
    const names = items.names();
    const { start, end, line } = items;
    const { fields, isWrapped } = items.scanner;
    // Of two fields with one name, JSON.parse takes the last too.
    const field = 4 * names.lastIndexOf(column);
    const isMissing = field < 0 || !addGame(games, fields[field + 2], fields[field + 3], line);
    if (isMissing) missing.add(line);
    games.end({ bytes: input.bytes, start, end, names, isWrapped, isMissing });
    return true;
  }

  // False if the field is null.
  function addGame(games: Games, start: number, end: number, line: number): boolean {
    const first = input.bytes[start];
    if (first === Char.OpenBracket) items.addArray(games, start, end, () => `line ${line}`);
    else if (first === Char.Quote) {
      const plain = input.plainRow(start + 1, end - 1, FIELD);
      if (plain === undefined && isNull(stringAt(input, start, end))) return false;
      games.add(plain ?? at(line, () => readField(stringAt(input, start, end))));
    } else if (isNull(input.text(start, end))) return false;
    else {
      const advice = first === Char.OpenBrace ? ' From pandas, write orient="records".' : "";
      throw onLine(line, `the field ${excerpt(column)} is not a list.${advice}`);
    }
    return true;
  }

  function end(): void {
    items.checkEnd();
    reportMissing(missing, options.notify);
  }
  return { records: { format: "jsonl" }, next, end };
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
  throw onLine(
    items.line,
    `--column needs a record here, such as {${excerpt(column)}: [1, 5, 2]}.`,
  );
}
