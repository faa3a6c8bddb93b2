// A CSV file's header is the first record that has the columns which --column names.
import { excerpt, onLine } from "../../text/input-error";
import { noSuchColumn } from "../columns";
import type { CsvRecords } from "../games";
import type { Input } from "../input";
import { isComment, isNumberLike } from "../lines/header";
import { isList } from "../row/row";
import { CsvRecord } from "./record";

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLES = 100;

/** One way to read a record as a header. */
interface Split extends CsvRecords {
  readonly line: number;
  /** The number of the line after it. */
  readonly nextLine: number;
}

/** All that the start of a CSV file decides. */
export interface CsvDialect extends Split {
  /** The game is a list in one cell, or else one value in each from `first` to `last`. */
  readonly isSpan: boolean;
  readonly first: number;
  readonly last: number;
  /** What stands above the header, but for comments. */
  readonly titles: readonly Split[];
}

/** The dialect. Null if the input has only comments, and undefined if more of it is needed. */
export function findDialect(input: Input, column: string): CsvDialect | null | undefined {
  const titles: Split[] = [];
  const candidates: Split[] = [];
  const comments: Split[] = [];
  // numpy writes its header as a comment. But a comment may also stand above the real header, so
  // this one counts only once values follow it.
  let commented: CsvDialect | undefined;
  let lineBreak = "\n";
  while (titles.length <= MOST_TITLES) {
    const lineEnd = input.lineEnd();
    if (lineEnd === undefined && input.isWhole) break;
    const records = lineEnd === undefined ? undefined : likelyRecords(input);
    if (lineEnd === undefined || records === undefined) return undefined;

    // A line that starts with # may be the header too.
    const mayBeComment = isComment(input.text(input.at, lineEnd), false);
    lineBreak = input.text(lineEnd, input.afterBreakAt(lineEnd)) || lineBreak;
    const all = records
      .filter(({ isOpen }) => !isOpen)
      .map((one) => splitOf(input, one, lineBreak));
    const splits = all.filter(({ names }) => names.length > 1 || !mayBeComment);
    if (!mayBeComment && commented && hasValuesUnder(commented, splits)) return commented;
    const unmarked = all.filter(({ names }) => names[0].startsWith("#")).map(withoutHash);
    commented = locate(column, unmarked, titles, (name) => name) ?? commented;
    comments.push(...unmarked);
    const dialect = locate(column, splits, titles, (name) => name);
    const record = records.find(({ delimiter }) => delimiter === dialect?.delimiter) ?? records[0];
    if (dialect !== undefined || !mayBeComment) record.check();
    if (dialect !== undefined) return dialect;

    candidates.push(...splits);
    if (!mayBeComment && splits[0].header.trim() !== "") titles.push(splits[0]);
    if (mayBeComment) input.passBreakAt(lineEnd);
    else input.passBreakAt(record.end(), record.lines);
  }

  // A name in another letter case serves only if no record has the exact one.
  const dialect =
    commented ?? locate(column, [...candidates, ...comments], titles, (name) => name.toLowerCase());
  if (dialect !== undefined || titles.length === 0) return dialect ?? null;
  const { header, line, names } = titles.find((title) => cellCount(title) > 1) ?? titles[0];
  if (/^\s*\{\s*"/.test(header)) {
    throw onLine(line, "this looks like JSON, which can have no text above it.");
  }
  const above = comments.find((one) => one.nextLine === line && one.names.length === names.length);
  throw noSuchColumn(column, above !== undefined && names.some(isValue) ? above.names : names);
}

/** Refuses a title that may be a record, and unless `isPlaced` by the user, such a header too. */
export function checkNoRecord(dialect: CsvDialect, isPlaced: boolean): void {
  const { names, first, last, line, titles } = dialect;
  const advice = `If line ${line} is the header, pass --skip-lines ${line - 1}.`;
  // Numbers that name columns stand below no other names, and are years or rise in equal steps.
  const numbers = names.filter(isNumberLike).map(Number);
  const rises = numbers.slice(1).map((number, k) => number - numbers[k]);
  const areRegular = rises.every((rise) => rise > 0 && (rise === rises[0] || numbers[0] > 1900));
  const isBelowNames = titles.some((title) => cellCount(title) >= Math.min(names.length, 2));
  const areNames = !isBelowNames && (areRegular || isPlaced);
  if (isValue(names[first]) && isValue(names[last]) && !areNames) {
    throw onLine(line, "this may be a record. --column takes names, and not numbers.", advice);
  }
  for (const title of titles.filter((title) => title.names.length === names.length)) {
    if (isValue(title.names[first])) throw onLine(title.line, "this may be a record.", advice);
  }
}

const isValue = (cell: string): boolean => /^[-+−]?\d[\d\s.,;|-]*$/.test(cell) || isList(cell);

function hasValuesUnder({ delimiter, first }: CsvDialect, splits: Split[]): boolean {
  const cell = splits.find((split) => split.delimiter === delimiter)?.names[first];
  return cell !== undefined && (isValue(cell) || isNumberLike(cell));
}

function withoutHash(split: Split): Split {
  const [marked, ...others] = split.names;
  return { ...split, names: [marked.replace(/^#+\s*/, ""), ...others] };
}

const cellCount = ({ names }: Split): number => names.filter(Boolean).length;

// The record under each delimiter that may be meant, the likeliest first.
function likelyRecords(input: Input): CsvRecord[] | undefined {
  const records = DELIMITERS.map((delimiter) => new CsvRecord(input, delimiter));
  const whole = records.filter((record) => record.scan());
  const clean = whole.filter(({ isClean }) => isClean);
  if (clean.length === 0 && whole.length < records.length) return undefined;
  return (clean.length > 0 ? clean : whole).sort(
    (a, b) => Number(a.isOpen) - Number(b.isOpen) || b.width - a.width,
  );
}

function splitOf(input: Input, record: CsvRecord, usualBreak: string): Split {
  return {
    format: "csv",
    header: record.text(),
    names: record.cells().map((name) => name.trim()),
    delimiter: record.delimiter,
    lineBreak: input.text(record.end(), input.afterBreakAt(record.end())) || usualBreak,
    line: input.line,
    nextLine: input.line + record.lines,
  };
}

// The first of the splits that has the column, if names are compared as `spell` makes them.
function locate(
  column: string,
  splits: Split[],
  above: Split[],
  spell: (name: string) => string,
): CsvDialect | undefined {
  // A name may hold a colon itself.
  const spans = [...column.matchAll(/:/g)].map(({ index }) => [
    column.slice(0, index),
    column.slice(index + 1),
  ]);
  for (const split of splits) {
    const names = split.names.map(spell);
    const ends = [[column], ...spans].find((ends) =>
      ends.every((end) => names.includes(spell(end))),
    );
    if (ends === undefined) continue;
    const [first, last = first] = ends.map((end) => {
      const place = names.indexOf(spell(end));
      if (place === names.lastIndexOf(spell(end))) return place;
      throw onLine(split.line, `the header has more than one column ${excerpt(end)}.`);
    });
    if (first > last) {
      throw onLine(split.line, `the column ${ends.map(excerpt).join(" comes after ")}.`);
    }
    const titles = above.filter(({ line }) => line < split.line);
    return { ...split, isSpan: ends.length > 1, first, last, titles };
  }
  return undefined;
}
