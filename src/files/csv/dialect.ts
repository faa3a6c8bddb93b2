// A CSV file's header is the first line that has the columns which --column names.
import Papa from "papaparse";
import { excerpt, InputError } from "../../text/input-error";

const DELIMITERS = [",", ";", "\t", "|"];

/** How a file's records are split, and which of their cells hold the game. */
export interface CsvHeader {
  readonly delimiter: string;
  readonly names: readonly string[];
  /** Whether each cell from `first` to `last` has one value. If not, the one cell has a list. */
  readonly isSpan: boolean;
  readonly first: number;
  readonly last: number;
}

/** The cells of one record, or undefined while a quoted cell is still open. */
export function cellsOf(
  record: string,
  delimiter: string,
): { cells: string[]; hasStrayQuote: boolean } | undefined {
  const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: "\n" });
  const hasStrayQuote = errors.some(({ code }) => code === "InvalidQuotes");
  return errors.length > 0 && !hasStrayQuote
    ? undefined
    : { cells: data[0] ?? [""], hasStrayQuote };
}

/**
 * The ways to split a record into names, or undefined while a quoted cell is still open.
 * The likeliest comes first: a wrong delimiter leaves fewer cells.
 */
export function splitsOf(record: string): Pick<CsvHeader, "delimiter" | "names">[] | undefined {
  const splits = [];
  for (const delimiter of DELIMITERS) {
    const split = cellsOf(record, delimiter);
    if (split === undefined) return undefined;
    splits.push({ delimiter, names: split.cells.map((name) => name.trim()) });
  }
  return splits.sort((a, b) => b.names.length - a.names.length);
}

/** Where the game is among these names, if they have the column. */
export function locate(
  column: string,
  names: readonly string[],
): Pick<CsvHeader, "isSpan" | "first" | "last"> | undefined {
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
