// JSON: one row, an array of rows or, with --column, records in an array or a line each.
import { LosslessNumber, parse } from "lossless-json";
import { at, excerpt, InputError } from "../../text/input-error";
import type { Games, Source } from "../games";
import { JsonItems } from "./items";
import type { Reader, ReadOptions } from "../reader";
import {
  firstNames,
  freeNames,
  isNull,
  jsonFields,
  MissingGames,
  noSuchColumn,
  RESULT_FIELDS,
} from "../columns";
import { readField } from "../row/row";
import { checkUtf8 } from "../input";
import { type Integer, readNumber, readValue, whyNotAValue } from "../row/value";

// A number that JSON.parse might round: it has a fraction, an exponent or many digits.
const MAY_ROUND = /\d[.eE]|\d{16}/;
const LINE_BREAK = /\s*[\r\n]\s*/g;
// Some writers leave out a null field, so a name is wrong only if this many records lack it.
const MOST_WITHOUT_COLUMN = 1000;

/** Reads one row, or an array of rows. */
export function jsonRowsReader(games: Games): Reader<string> {
  let count = 0;
  let isOneRow = false;
  const items = new JsonItems((text, line, isElement) => {
    const item = parseItem(text, line);
    if (++count === 1) isOneRow = !Array.isArray(item);
    if (count === 1 && isRecord(item)) {
      throw new InputError(
        `the JSON must be one row or an array of rows. For records, pass --column with one of ${firstNames(Object.keys(item))}.`,
      );
    }
    if (!isElement) throw new InputError("the JSON must be one row or an array of rows.");
    if (isOneRow) return games.push(valueOf(item, () => `line ${line}, row 1, value ${count}`));
    if (!Array.isArray(item)) {
      throw new InputError(`line ${line}, row ${count}: expected an array, as row 1 is.`);
    }
    item.forEach((cell, k) =>
      games.push(valueOf(cell, () => `line ${line}, row ${count}, value ${k + 1}`)),
    );
    games.end({ line });
  });
  return {
    read: (text) => items.read(text),
    end() {
      items.end();
      if (isOneRow) games.end({ line: 1 });
    },
  };
}

/** Reads records, and keeps the text of each so that it can be written back as it came. */
export function jsonRecordsReader(
  games: Games,
  { notify }: ReadOptions,
  column: string,
): Reader<string> {
  games.recordFormat = "jsonl";
  const missing = new MissingGames();
  let names: readonly string[] = RESULT_FIELDS;
  // Records wait here until one has shown that the column exists.
  let waiting: [record: Record<string, unknown>, text: string, line: number][] | undefined = [];

  function readRecord(record: Record<string, unknown>, text: string, line: number): void {
    const field = Object.hasOwn(record, column) ? record[column] : null;
    const isMissing = field === null || (typeof field === "string" && isNull(field));
    if (isMissing) missing.add(line);
    else if (Array.isArray(field)) {
      field.forEach((cell, k) => games.push(valueOf(cell, () => `line ${line}, value ${k + 1}`)));
    } else if (typeof field === "string") {
      for (const value of at(`line ${line}`, () => readField(field))) games.push(value);
    } else {
      const advice = isRecord(field) ? ' From pandas, write orient="records".' : "";
      throw new InputError(`line ${line}: the field ${excerpt(column)} is not a list.${advice}`);
    }
    names = freeNames(names, (name) => Object.hasOwn(record, name), notify);
    games.end({ line, isMissing, record: withResult(text, names) });
  }

  function refuseColumn(): never {
    throw noSuchColumn(column, [...new Set(waiting?.flatMap(([record]) => Object.keys(record)))]);
  }

  const items = new JsonItems((text, line) => {
    const record = parseItem(text, line);
    if (!isRecord(record)) {
      throw new InputError(
        `line ${line}: --column needs a record here, such as {${excerpt(column)}: [1, 5, 2]}.`,
      );
    }
    if (waiting === undefined) return readRecord(record, text, line);
    waiting.push([record, text, line]);
    if (Object.hasOwn(record, column)) {
      for (const waiter of waiting) readRecord(...waiter);
      waiting = undefined;
    } else if (waiting.length === MOST_WITHOUT_COLUMN) refuseColumn();
  });
  return {
    read: (text) => items.read(text),
    end() {
      items.end();
      if (waiting?.length) refuseColumn();
      missing.report(notify);
    },
  };
}

function withResult(text: string, names: readonly string[]): Source["record"] {
  return (result, output) => {
    const line = text.includes("\n") || text.includes("\r") ? text.replace(LINE_BREAK, "") : text;
    const open = line.slice(0, -1).trimEnd();
    output.text(`${open}${open === "{" ? "" : ","}${jsonFields(result, names)}}\n`);
  };
}

function parseItem(text: string, line: number): unknown {
  try {
    checkUtf8(text);
    if (!MAY_ROUND.test(text)) return JSON.parse(text);
    return parse(text, null, {
      parseNumber: (number) => readNumber(number) ?? new LosslessNumber(number),
      onDuplicateKey: ({ newValue }) => newValue,
    });
  } catch (error) {
    const { message } = error as Error;
    const before = text.slice(0, Number(/position (\d+)/.exec(message)?.[1] ?? 0));
    const why =
      error instanceof InputError
        ? message
        : `this is not valid JSON: ${message.replace(/(?: in JSON)? at position.*/, "")}.`;
    throw new InputError(`line ${line + before.split("\n").length - 1}: ${why}`);
  }
}

function isRecord(item: unknown): item is Record<string, unknown> {
  return (
    typeof item === "object" &&
    item !== null &&
    !Array.isArray(item) &&
    !(item instanceof LosslessNumber)
  );
}

function valueOf(cell: unknown, place: () => string): Integer {
  if (typeof cell === "number" || typeof cell === "bigint") return cell;
  const text = Array.isArray(cell) ? "[…]" : isRecord(cell) ? "{…}" : String(cell);
  const value = readValue(text);
  if (value === undefined) throw new InputError(`${place()}: ${whyNotAValue(text)}`);
  return value;
}
