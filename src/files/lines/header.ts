// Tells comments, titles and headers from games, by their shape and so in any language.
import stringWidth from "fast-string-width";
import { type Line, splitLine } from "../row/line";
import { isList } from "../row/row";
import { readValue } from "../row/value";

// A spreadsheet's error, such as #N/A, #WERT! or #####, stands where a value should be.
const ERROR_CELL =
  /^\s*#(?:[¡¿]?\p{Lu}[\p{Lu}/0_.]*[!?]?\s*(?:$|[\s,;][\s,;]*(?:$|[-\d#]))|#+[,;\t])/u;
// Where lines start with ids, #1 is one.
const COMMENT_AMONG_IDS = /^\s*#(?:#*\s|[^\d]*$)/;
// Starts like a number, such as 1.5, $5 or [7, or is a mark for a missing one.
const NUMBER_LIKE = /^[^\p{L}\d]*\d|^\s*[-+#]?(?:nan|inf|infinity|null|none|n\/?a)\s*$/iu;
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{2,4}|\d\d?:\d\d)/;
const SEPARATED_DIGIT = /[,;\t]\d/;
const LIST_OR_RECORD = /\[\s*[-\d\]]|\{\s*["}]/;
const SHORT_NAME = /^[^\s=]*(?: [^\s=]+)?$/;
const LONGEST_PRINTED = 10_000;
// A number, a word, or any one character.
const TOKEN = /\d+|\p{Lu}?\p{Ll}+|./gu;

/** Whether a cell starts as a number does. */
export function isNumberLike(cell: string): boolean {
  return (NUMBER_LIKE.test(cell) && !DATE_OR_TIME.test(cell)) || ERROR_CELL.test(cell);
}

/** Whether a line is a comment. */
export function isComment(line: string, idColumn: boolean): boolean {
  return (idColumn ? COMMENT_AMONG_IDS : /^\s*#/).test(line) && !ERROR_CELL.test(line);
}

/** Whether a line is a title or a header. In doubt it is a game that has gone wrong. */
export function isText(line: string, idColumn: boolean): boolean {
  const { cells, separator, isOpen } = splitLine(line);
  if (isOpen || isList(line) || LIST_OR_RECORD.test(line)) return false;
  // pandas leaves the name of its index empty, and numbers the other columns.
  if (idColumn && cells[0] === "" && cells.slice(1).every((cell, k) => cell === `${k}`)) {
    return true;
  }
  if (separator === " " && isProse(line)) return true;
  return !cells.some((cell) => isNumberLike(cell) || SEPARATED_DIGIT.test(cell));
}

// "Coin games of 2026" is a title. "game7 1 5 2" is not, and nor is "game7 1.5e+01".
function isProse(line: string): boolean {
  const words = line.trim().split(/[\s,;]+/);
  const numbers = words.filter(isNumberLike).length;
  const isWord = (word: string): boolean =>
    /\p{L}/u.test(word) && readValue(word.replace(/["[\]{}]/g, "")) === undefined;
  return !isNumberLike(words[0]) && numbers < words.filter(isWord).length;
}

/** The names in a title or a comment, or none if it could not be the header of such a game. */
export function headerNames(line: string, game: Line): string[] {
  const text = line.trim().replace(/^#+(?![#,;\t])\s*/, "");
  const isComment = text !== line.trim();
  const { cells, separator } = splitLine(isComment ? text : line);
  if (isComment && isNumberLike(cells[0] ?? "")) return [];
  const isQuoted = text.startsWith('"');
  // R leaves out the name of its row names, so one name can stand over two cells.
  if (cells.length < 2) return /^"\S+"$/.test(text) && game.cells.length === 2 ? cells : [];

  const names = separator === " " && !isQuoted ? (text.match(/\S+(?: \d+(?!\S))?/g) ?? []) : cells;
  const hasSeries = seriesIn(names).some(
    ([first]) => separator !== " " || !isNumberLike(names[first]),
  );
  if (isQuoted || hasSeries) return names;
  if (separator === " " || game.separator === " ") return [];
  const fits = names.length === game.cells.length;
  // A comment needs one short name for each cell.
  // A title needs that many, or no space after its commas.
  if (isComment) return fits && names.every((name) => SHORT_NAME.test(name)) ? names : [];
  return fits || !text.includes(`${separator} `) ? names : [];
}

/** Whether two lines are set out as pandas and R print a frame: an indented header, flush right. */
export function isAlignedAbove(above: string, line: string): boolean {
  const endOf = (text: string): number => stringWidth(text.trimEnd());
  return above.startsWith(" ") && line.length < LONGEST_PRINTED && endOf(above) === endOf(line);
}

/** Whether these numbers rise in equal steps. */
export function risesEvenly(numbers: ArrayLike<number | bigint>): boolean {
  const stepAt = (k: number): number => Number(numbers[k]) - Number(numbers[k - 1]);
  for (let k = 2; k < numbers.length; k++) if (stepAt(k) !== stepAt(1)) return false;
  return stepAt(1) > 0;
}

/** The first and the last place of each series among some names, such as a,b,c or v1,v2. */
export function seriesIn(names: readonly string[]): [first: number, last: number][] {
  const series: [number, number][] = [];
  for (let k = 1; k < names.length; k++) {
    if (!follows(names[k - 1], names[k])) continue;
    if (series.at(-1)?.[1] === k - 1) series[series.length - 1][1] = k;
    else series.push([k - 1, k]);
  }
  return series;
}

/** Whether these names are one series, or just one name. */
export function isSeries(names: readonly string[]): boolean {
  return names.every((name, k) => k === 0 || follows(names[k - 1], name));
}

// Whether two names differ in one place alone: by a greater number, or by the next letter.
function follows(name: string, next: string): boolean {
  const [before, after] = [name, next].map((text): string[] => text.match(TOKEN) ?? []);
  const changed = before.flatMap((token, k) => (token === after[k] ? [] : [[token, after[k]]]));
  if (before.length !== after.length || changed.length !== 1) return false;
  const [[a, b]] = changed;
  return (
    Number(b) > Number(a) || (/^\p{L}{2}$/u.test(a + b) && b.charCodeAt(0) === a.charCodeAt(0) + 1)
  );
}
