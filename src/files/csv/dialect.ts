// A CSV file's header is the first record that has the columns which --column names.
import { at, excerpt, InputError } from "../../text/input-error";
import { noSuchColumn } from "../columns";
import type { CsvRecords } from "../games";
import type { Input } from "../input";
import { isComment } from "../lines/header";
import { CsvRecord } from "./record";

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLES = 100;

/** Which cells hold the game: a list in one, or else one value in each from `first` to `last`. */
interface Place {
  readonly isSpan: boolean;
  readonly first: number;
  readonly last: number;
}

/** One way to read a record as a header. */
interface Split extends CsvRecords {
  readonly line: number;
  /** The number of the line after it. */
  readonly nextLine: number;
}

/** All that the start of a CSV file decides. */
export interface CsvDialect extends Split, Place {
  /** What stands above the header, but for comments. */
  readonly titles: readonly Split[];
}

/** The dialect. Null if the input has only comments, and undefined if more of it is needed. */
export function findDialect(input: Input, column: string): CsvDialect | null | undefined {
  const titles: Split[] = [];
  // A name in another letter case serves only if no record has the exact one.
  const candidates: Split[] = [];
  const dialectAmong = (
    splits: Split[],
    spell: (name: string) => string,
  ): CsvDialect | undefined => {
    for (const split of splits) {
      const place = at(`line ${split.line}`, () => locate(spell(column), split.names.map(spell)));
      if (place === undefined) continue;
      return { ...split, ...place, titles: titles.filter(({ line }) => line < split.line) };
    }
    return undefined;
  };

  let lineBreak = "\n";
  while (titles.length <= MOST_TITLES) {
    const lineEnd = input.lineEnd();
    if (lineEnd === undefined && input.isWhole) break;
    const records = lineEnd === undefined ? undefined : likelyRecords(input);
    if (lineEnd === undefined || records === undefined) return undefined;

    lineBreak = input.text(lineEnd, input.afterBreakAt(lineEnd)) || lineBreak;
    // A line that starts with # may be the header too.
    const mayBeComment = isComment(input.text(input.at, lineEnd), false);
    const splits = records
      .filter(({ isOpen, width }) => !isOpen && (width > 1 || !mayBeComment))
      .map((record) => splitOf(input, record, lineBreak));
    const dialect = dialectAmong(splits, (name) => name);
    const record = records.find(({ delimiter }) => delimiter === dialect?.delimiter) ?? records[0];
    if (dialect !== undefined || !mayBeComment) record.check();
    if (dialect !== undefined) return dialect;

    candidates.push(...splits);
    if (!mayBeComment && splits[0].header.trim() !== "") titles.push(splits[0]);
    if (mayBeComment) input.passBreakAt(lineEnd);
    else input.passBreakAt(record.end, record.lines);
  }

  const dialect = dialectAmong(candidates, (name) => name.toLowerCase());
  if (dialect !== undefined || titles.length === 0) return dialect ?? null;
  const likeliest = titles.find(({ names }) => names.filter(Boolean).length > 1) ?? titles[0];
  if (/^\s*\{\s*"/.test(likeliest.header)) {
    throw new InputError(
      `line ${likeliest.line} looks like JSON, which can have no text above it.`,
    );
  }
  throw noSuchColumn(column, likeliest.names);
}

// The record under each delimiter that may be meant, the likeliest first. A wrong delimiter leaves
// fewer cells, and puts the quotes in odd places.
function likelyRecords(input: Input): CsvRecord[] | undefined {
  const records = DELIMITERS.map((delimiter) => new CsvRecord(input, delimiter));
  const whole = records.filter((record) => record.scan());
  const clean = whole.filter(
    ({ isOpen, hasStrayQuote, hasBareQuote }) => !isOpen && !hasStrayQuote && !hasBareQuote,
  );
  if (clean.length === 0 && whole.length < records.length) return undefined;
  return (clean.length > 0 ? clean : whole).sort(
    (a, b) => Number(a.isOpen) - Number(b.isOpen) || b.width - a.width,
  );
}

function splitOf(input: Input, record: CsvRecord, usualBreak: string): Split {
  return {
    format: "csv",
    header: input.text(record.start, record.end),
    names: record.cells().map((name) => name.trim()),
    delimiter: record.delimiter,
    lineBreak: input.text(record.end, input.afterBreakAt(record.end)) || usualBreak,
    line: input.line,
    nextLine: input.line + record.lines,
  };
}

function locate(column: string, names: readonly string[]): Place | undefined {
  function only(name: string): number {
    if (names.indexOf(name) === names.lastIndexOf(name)) return names.indexOf(name);
    throw new InputError(`the header has more than one column ${excerpt(name)}.`);
  }
  if (names.includes(column)) return { isSpan: false, first: only(column), last: only(column) };
  // A name may hold a colon itself.
  for (const { index } of column.matchAll(/:/g)) {
    const ends = [column.slice(0, index), column.slice(index + 1)];
    if (!ends.every((name) => names.includes(name))) continue;
    const [first, last] = ends.map(only);
    if (first > last) {
      throw new InputError(`the column ${excerpt(ends[0])} comes after ${excerpt(ends[1])}.`);
    }
    return { isSpan: true, first, last };
  }
  return undefined;
}
