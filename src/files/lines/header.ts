// Tells comments, titles and headers from games that have gone wrong.
// In doubt it is a game, and gets refused.
import { splitCells } from "../row/cells";
import { isList } from "../row/row";
import { type Integer, readValue } from "../row/value";

// A spreadsheet's #N/A or ##### stands where a value should be.
const COMMENT = /^\s*#(?!N\/A|[A-Z/0]+[!?]|#+[,;\t])/;
// Where lines start with ids, #1 is one.
const COMMENT_AMONG_IDS = /^\s*#(?:#*\s|[^\d]*$)/;
// Starts like a number, such as 1.5, $5 or [7, or is a mark for a missing one.
const NUMBER_LIKE = /^[^\p{L}\d]*\d|^\s*[-+#]?(?:nan|inf|infinity|null|none|n\/?a)\s*$/iu;
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{2,4}|\d\d?:\d\d)/;
const SEPARATED_DIGIT = /[,;\t]\d/;
const LIST_OR_RECORD = /\[\s*[-\d\]]|\{\s*["}]/;
// pandas leaves the name of its index empty, and reads that back as "Unnamed: 0".
const ID_NAME =
  /^(?:|#|no\.?|key|row|game|case|unnamed: \d+|(?:.*[\s_.-])?(?:id|idx|index)|id[\s_].*)$/i;
const LABEL = /^(?:name|label|title|player|date)$/i;
const TOTALS = /^(?:grand )?(?:totals?|sum)$/i;
const CAMEL_CASE_ID = /[a-z](?:Id|ID|Index)$/;

/** Whether a cell starts as a number does. */
export const isNumberLike = (cell: string): boolean =>
  NUMBER_LIKE.test(cell) && !DATE_OR_TIME.test(cell);

/** Whether a line is a comment. */
export function isComment(line: string, idColumn: boolean): boolean {
  return (idColumn ? COMMENT_AMONG_IDS : COMMENT).test(line);
}

/** Whether a line above the first game is a title or a header. */
export function isHeader(line: string, idColumn: boolean): boolean {
  const { cells, separator } = splitCells(line);
  if (cells.length === 0 || isList(line) || LIST_OR_RECORD.test(line)) return false;
  if (idColumn && cells[0] === "" && countsFrom(0, cells.slice(1))) return true;
  if (separator === " " && isProse(line)) return true;
  return !cells.some((cell) => isNumberLike(cell) || SEPARATED_DIGIT.test(cell));
}

// "Coin games of 2026" is a title. "game7 1 5 2" is not, and nor is "game7 1.5e+01".
function isProse(line: string): boolean {
  const words = line.trim().split(/[\s,;]+/);
  const numbers = words.filter(isNumberLike).length;
  const isText = (word: string): boolean =>
    /\p{L}/u.test(word) && readValue(word.replace(/["[\]{}]/g, "")) === undefined;
  return !isNumberLike(words[0]) && numbers < words.filter(isText).length;
}

/** Whether a header's cell names a column of ids, or an index. */
export function isIdName(name: string): boolean {
  return ID_NAME.test(name.trim()) || CAMEL_CASE_ID.test(name);
}

/** Whether these count up from `start`, like the numbers of columns. pandas starts at 0. */
export function countsFrom(start: number, cells: ArrayLike<string | Integer>): boolean {
  return cells.length >= 2 && every(cells, (cell, k) => String(cell) === String(start + k));
}

/** Whether the first game may be a header that numbers its columns, or names them for years. */
export function mayBeHeader(id: string | undefined, row: ArrayLike<Integer>): boolean {
  const areYears = row.length >= 2 && every(row, (value) => value >= 1900 && value <= 2100);
  if (areYears || countsFrom(0, row)) return true;
  if (id === undefined) return false;
  const isLabel = LABEL.test(id) || (id !== "" && isIdName(id));
  return isLabel || countsFrom(row.length > 2 ? Number(row[0]) : 1, row);
}

function every<T>(cells: ArrayLike<T>, holds: (cell: T, index: number) => boolean): boolean {
  return Array.prototype.every.call(cells, holds);
}

/** Gives a notice if the last game's id suggests that it sums up the others. */
export function doubtTotals(id: string, line: number, notify: (message: string) => void): void {
  if (TOTALS.test(id)) notify(`line ${line} was read as a game, but it may be a row of totals.`);
}
