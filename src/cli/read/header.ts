// Tells titles and headers from games that have gone wrong.
// In doubt it is a game, and gets refused.
import { splitCells } from "./cells";

// Starts like a number, such as 1.5, $5 or [7, or is a mark for a missing one.
const NUMBER_LIKE = /^[^\p{L}\d]*\d|^[-+#]?(?:nan|inf|infinity|null|none|n\/?a)$/iu;
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{2,4}|\d\d?:\d\d)/;

const isNumberLike = (text: string): boolean => NUMBER_LIKE.test(text) && !DATE_OR_TIME.test(text);

/** Whether a line above the first game is a title or a header. */
export function isHeader(line: string, idColumn: boolean): boolean {
  const { cells, separator } = splitCells(line);
  if (cells.length === 0 || /\[\s*\]|\{\s*\}/.test(line)) return false;
  if (line.trimStart().startsWith("# ")) return true;
  if (idColumn && cells[0] === "" && countsFrom(0, cells.slice(1))) return true;
  if (separator === " " && isProse(line)) return true;
  return !cells.some((cell) => isNumberLike(cell) || /[,;\t]\d/.test(cell));
}

// "Coin games of 2026" is a title. "game7 1 5 2" is not.
function isProse(line: string): boolean {
  const words = line.trim().split(/[\s,;]+/);
  const numbers = words.filter(isNumberLike).length;
  return !isNumberLike(words[0]) && numbers < words.filter((word) => /\p{L}/u.test(word)).length;
}

/** Whether these count up from `start`, like the numbers of columns. pandas starts at 0. */
export function countsFrom(start: number, cells: readonly (string | number | bigint)[]): boolean {
  return cells.length >= 2 && cells.every((cell, k) => String(cell) === String(start + k));
}
