// CSV with a header, of which --column names the part that holds the game.
import { at, excerpt, InputError } from "../../text/input-error";
import { cellsOf, type CsvHeader, locate, splitsOf } from "./dialect";
import type { Games, Source } from "../games";
import { doubtTotals, isComment } from "../lines/header";
import { readPlainRecord } from "./plain-record";
import { PlainRows } from "../plain-rows";
import type { Reader, ReadOptions } from "../reader";
import {
  freeNames,
  isNull,
  MissingGames,
  noSuchColumn,
  RESULT_FIELDS,
  writeCells,
} from "../columns";
import { readField, readValues } from "../row/row";
import { checkUtf8, type Line, lineReader, LONGEST_LINE, textOf } from "../input";
import type { Integer } from "../row/value";

const MOST_TITLES = 100;
const BOM = "\ufeff";

/** Reads records, and keeps the bytes of each so that it can be written back as it came. */
export function csvReader(
  games: Games,
  { skipLines, notify }: ReadOptions,
  column: string,
): Reader {
  const missing = new MissingGames();
  const titles: { line: number; text: string; names: readonly string[] }[] = [];
  let header: CsvHeader | undefined;
  // Excel needs a BOM to read the output as UTF-8, so that is kept. So is the header's line break.
  let bom = "";
  let lineBreak = "\n";
  // The record so far, while one of its quoted cells goes on to another line.
  let open: { line: number; text: string } | undefined;
  let blankLines = 0;
  let last: Line | undefined;
  const plain = PlainRows.into(games);

  function sourceOf(
    line: number,
    bytes: Buffer,
    start: number,
    end: number,
    isMissing: boolean,
  ): Source {
    const { delimiter } = header as CsvHeader;
    if (isMissing) missing.add(line);
    return {
      line,
      isMissing,
      record(result, output) {
        output.bytes(bytes, start, end);
        output.text(delimiter);
        writeCells(result, delimiter, output);
        output.text(lineBreak);
      },
    };
  }

  function addRecord(line: number, text: string, row: Integer[] | undefined): void {
    const bytes = Buffer.from(text);
    games.end(sourceOf(line, bytes, 0, bytes.length, row === undefined), row);
  }

  function refuseColumn(): never {
    throw noSuchColumn(
      column,
      (titles.find(({ names }) => names.filter(Boolean).length > 1) ?? titles[0]).names,
    );
  }

  // Both return false if the record goes on.
  function readHeader(text: string, line: number): boolean {
    const splits = splitsOf(text);
    if (splits === undefined) return false;
    for (const split of splits) {
      const place = locate(column, split.names);
      if (place === undefined) continue;
      header = { ...split, ...place };
      for (const title of titles) {
        notify(`line ${title.line}: skipped as a title: ${excerpt(title.text)}`);
      }
      const added = freeNames(RESULT_FIELDS, (name) => split.names.includes(name), notify);
      games.recordFormat = "csv";
      games.heading = bom + [text, ...added].join(split.delimiter) + lineBreak;
      return true;
    }
    if (text.trim() !== "") titles.push({ line, text, names: splits[0].names });
    return true;
  }

  function readRecord(text: string, line: number, table: CsvHeader): boolean {
    const split = cellsOf(text, table.delimiter);
    if (split === undefined) return false;
    if (split.hasStrayQuote) {
      throw new InputError('a quote inside a quoted cell must be doubled ("").');
    }
    const { cells, record } = fitted(text, split.cells, table);
    plain?.learn(cells[table.first] ?? "");
    addRecord(line, record, gameIn(cells, table));
    return true;
  }

  function onLine(line: Line): void {
    if (line.number <= skipLines) return;
    if (header !== undefined && open === undefined) {
      if (line.start === line.end) return void blankLines++;
      last = line;
      // With one column, a blank line is an empty cell, unless the file ends with it.
      for (; blankLines > 0; blankLines--) {
        if (header.names.length === 1) addRecord(line.number - blankLines, '""', undefined);
      }
      if (plain !== undefined && readPlainRecord(line, header, plain)) {
        return games.end(sourceOf(line.number, line.bytes, line.start, line.end, false));
      }
    }
    readCarefully(line);
    if (header === undefined && titles.length > MOST_TITLES) refuseColumn();
  }

  function readCarefully(line: Line): void {
    let content = textOf(line);
    const ending = textOf(line, line.end, line.next);
    if (line.number === 1 && content.startsWith(BOM)) [bom, content] = [BOM, content.slice(1)];
    if (open === undefined && isSkipped(content, column, header)) return;
    if (header === undefined) lineBreak = ending || lineBreak;

    const record = { line: open?.line ?? line.number, text: (open?.text ?? "") + content };
    const isWhole = at(`line ${record.line}`, () => {
      checkUtf8(content);
      if (record.text.length > LONGEST_LINE) {
        throw new InputError(
          `a quote is not closed within the limit of ${LONGEST_LINE} characters.`,
        );
      }
      // Only a quote can close an open cell.
      if (open !== undefined && !content.includes('"')) return false;
      return header === undefined
        ? readHeader(record.text, record.line)
        : readRecord(record.text, record.line, header);
    });
    open = isWhole ? undefined : { line: record.line, text: record.text + ending };
  }

  return lineReader(onLine, () => {
    if (open !== undefined) throw new InputError(`line ${open.line}: a quote is not closed.`);
    if (header === undefined && titles.length > 0) refuseColumn();
    if (last !== undefined) doubtTotals(textOf(last).split(/[,;\t]/)[0], last.number, notify);
    missing.report(notify);
  });
}

// A line that starts with # may also be the header, or a record with the id #1.
function isSkipped(content: string, column: string, header: CsvHeader | undefined): boolean {
  if (!isComment(content, false)) return header?.names.length !== 1 && /^ *$/.test(content);
  if (header !== undefined) {
    return (
      cellsOf(content, header.delimiter)?.cells.length !== header.names.length ||
      header.names.length === 1
    );
  }
  return !splitsOf(content)?.some(({ names }) => names.length > 1 && locate(column, names));
}

// The record with as many cells as the header has, so that its results land under their names.
function fitted(
  text: string,
  cells: string[],
  { names, delimiter }: CsvHeader,
): { cells: string[]; record: string } {
  if (cells.length <= names.length) {
    return { cells, record: text + delimiter.repeat(names.length - cells.length) };
  }
  // With one column no delimiter can be meant, so the line is the cell.
  if (names.length === 1 && !text.includes('"')) return { cells: [text], record: `"${text}"` };
  const surplus = delimiter.repeat(cells.length - names.length);
  if (text.endsWith(surplus)) return { cells, record: text.slice(0, -surplus.length) };
  throw new InputError(
    `it has ${cells.length} cells, and the header has ${names.length}. A cell with "${delimiter}" in it needs quotes.`,
  );
}

function gameIn(
  cells: readonly string[],
  { names, isSpan, first, last }: CsvHeader,
): Integer[] | undefined {
  const own = cells.slice(first, last + 1);
  while (own.length > 0 && isNull(own[own.length - 1])) own.pop();
  if (own.length === 0) return undefined;
  if (!isSpan) return readField(own[0]);
  const gap = own.findIndex(isNull);
  if (gap >= 0) {
    throw new InputError(
      `the cell under ${excerpt(names[first + gap])} is empty, and values follow it.`,
    );
  }
  return readValues(own);
}
