// A first line of numbers that may be a header, such as a pivot table's 1,2,3,4.
import { onLine } from "../../text/input-error";
import type { Values } from "../games";
import { isList } from "../row/row";
import { isAlignedAbove, risesEvenly } from "./header";

/** A line that was read as a game. */
export interface GameLine {
  readonly line: number;
  readonly text: string;
  readonly id: string | undefined;
  readonly separator: string;
  readonly row: Values;
}

/** Given the second game, throws if the first may be a header. */
export type HeaderTest = (second: GameLine) => void;

// Whether the first line looks like a header, given the second game.
type Sign = (second: GameLine) => boolean;

/** The test of a first game, or undefined if it raises no doubt and can be answered at once. */
export function headerTestFor(first: GameLine): HeaderTest | undefined {
  const signs = signsOfHeader(first);
  if (signs.length === 0) return undefined;
  return (second) => {
    if (!signs.some((sign) => sign(second))) return;
    const ids = first.id === undefined && hasIndex(first, second) ? "--id-column " : "";
    const advice = `If so, pass ${ids}--skip-lines ${first.line}. If it is a game, pass --skip-lines 0.`;
    throw onLine(first.line, "this may be a header or a title.", advice);
  };
}

// pandas and R put no name above a frame's index.
function hasIndex(first: GameLine, second: GameLine): boolean {
  if (first.row.length + 1 !== second.row.length || isList(second.text.replaceAll('"', ""))) {
    return false;
  }
  return first.row.length > 1 || isAlignedAbove(first.text, second.text);
}

// A table pads a short row with empty cells, and after an id it need not.
function isAsWide(first: GameLine, second: GameLine): boolean {
  const mayBeShort = second.id !== undefined || second.text.trimEnd().endsWith(first.separator);
  const missing = first.row.length - second.row.length;
  return missing === 0 || (missing > 0 && mayBeShort) || hasIndex(first, second);
}

function signsOfHeader(first: GameLine): Sign[] {
  const { id, text, separator, row } = first;
  if (row.length === 0 || isList(text)) return [];
  const areYears = row.every((value) => value >= 1900 && value <= 2100);
  if (row.length === 1) {
    // pandas calls a lone column 0, and "2026" or "Games 2026" may be the title of longer rows.
    if (id === undefined && row[0] === 0) return [() => true];
    const mayBeTitle = areYears || (id !== undefined && !/[,;\t[]/.test(text));
    return mayBeTitle ? [(second) => second.row.length > 1] : [];
  }
  // pandas numbers its columns from 0.
  if (areYears || row.every((value, k) => value === k)) return [() => true];

  const signs: Sign[] = [];
  const isUnlike =
    (pattern: (row: Values) => boolean): Sign =>
    (second) =>
      isAsWide(first, second) && !pattern(second.row);
  if (text.startsWith(" ") && rises(row)) {
    signs.push((second) => hasIndex(first, second) && isAlignedAbove(text, second.text));
  }
  // People type 1 2 3, and programs seldom write a header with spaces.
  if (isStepped(row) && (id !== undefined || separator !== " ")) signs.push(isUnlike(isStepped));
  // Few games after an id are 1,2, or rise through round numbers such as 10,25,30.
  const isRound = row.length > 2 && rises(row) && row.every((value) => Number(value) % 5 === 0);
  const isOneTwo = row.length === 2 && row[0] === 1 && row[1] === 2;
  if (id !== undefined && isRound) signs.push(isUnlike(rises));
  if (id !== undefined && isOneTwo) signs.push(() => true);
  return signs;
}

const rises = (row: Values): boolean => row.every((value, k) => k === 0 || value > row[k - 1]);

// Any two numbers are a step apart, so it takes three to show equal steps.
const isStepped = (row: Values): boolean => row.length > 2 && risesEvenly(row);
