// Text as one row. Whatever could be read in two ways is refused. The playground uses this too.
import { excerpt, InputError } from "../../text/input-error";
import { splitLine } from "./line";
import { groupedDigits, type Integer, readValue, whyNotAValue } from "./value";

// What LeetCode's examples put before a list: "Input: nums = ".
const LEAD_IN = /^(?:\p{L}+[:：]\s*)?(?:[A-Za-z_]\w*\s*=\s*)?(?=[[{])/u;
// array([1, 5], dtype=int32), R's c(1, 5), a tuple and their like.
const CALL =
  /^(?:c|(?:np\.)?array|tensor|list|vector|\w{0,20}Array\w{0,20})?\((.*?)(?:,\s*dtype=[\w.]+)?\)$/is;
// An accountant's negative number, which is no tuple: (5) or (1,234).
const ACCOUNTING = /^\(\d+(?:,\d{3})*\)$/;
const NUMPY_SCALAR = /\bnp\.\w+\(([^()]*)\)/g;
const LIST = /^(?:\[[^[\]]*\]|\{[^{}]*\})$/;
// As in 5,0. But 5,000 may be five thousand.
const ZERO_DECIMALS = /(?<=^[-+−]?\d+),(?!000$)0+$/;
const SINGLE_QUOTED = /^'(.*)'$/;

/** The text with a list in any notation put in brackets. Other text is only trimmed. */
export function asList(text: string): string {
  const bare = text.trim().replace(LEAD_IN, "").replace(NUMPY_SCALAR, "$1");
  const inner = ACCOUNTING.test(bare) ? undefined : CALL.exec(bare)?.[1];
  if (inner === undefined) return bare;
  return LIST.test(inner) ? inner : `[${inner}]`;
}

/** Whether the text is a list in brackets. */
export function isList(text: string): boolean {
  return LIST.test(asList(text));
}

/** A line's row unless it has no cells, its id if asked for, and its separator if it has one. */
export function readLine(
  text: string,
  hasId: boolean,
): { id?: string; row?: Integer[]; separator?: string | undefined } {
  // Wrappers may be nested, as in np.float64(np.int64(5)).
  if (!hasId && isList(text)) return { row: readList(asList(asList(text))) };
  // Trimming would hide an empty first cell before a tab.
  const { cells, separator, isOpen, firstEnd } = splitLine(text);
  if (isOpen) throw new InputError("a quote is not closed. A cell cannot hold a line break.");
  if (cells.length === 0) return {};
  const shown = cells.length > 1 || separator !== " " ? separator : undefined;
  if (!hasId) return { row: readCells(cells, separator, text), separator: shown };
  const [id, ...values] = cells;
  if (values.length === 0) {
    throw new InputError(`the id ${excerpt(id)} has no values. The empty row is [].`);
  }
  return { id, row: readCells(values, separator, text.slice(firstEnd)), separator };
}

/** The row that the text spells, or undefined if it has no cells. */
export function readRow(text: string): Integer[] | undefined {
  return readLine(text, false).row;
}

/**
 * Wrapped text on one line. A break after a comma becomes a space only if other commas have one:
 * a mix of both kinds of comma would look like grouped digits.
 */
export function joinLines(text: string): string {
  const comma = /\d,\d/.test(text) ? "," : ", ";
  return text.replace(/,[ \t]*\r?\n\s*/g, comma).replace(/\r?\n/g, " ");
}

/**
 * The row in a field that is known to hold a list, where line breaks and bars also separate values.
 */
export function readField(field: string): Integer[] {
  return readRow(joinLines(field.trim()).replaceAll("|", ";")) ?? [];
}

/** The values of cells that hold one each. */
export function readValues(cells: readonly string[], mayHaveDecimalCommas: boolean): Integer[] {
  return cells.map((cell, k) => {
    const trimmed = cell.trim();
    const text = trimmed[0] === "'" ? trimmed.replace(SINGLE_QUOTED, "$1") : trimmed;
    if (text === "") throw new InputError(`cell ${k + 1} is empty, and values follow it.`);
    const value = readValue(mayHaveDecimalCommas ? text.replace(ZERO_DECIMALS, "") : text);
    if (value === undefined) throw new InputError(whyNotAValue(text));
    return value;
  });
}

const SPACED_THOUSANDS = /^[-+−]?\d{1,3}(?:\s\d{3})+$/;

function readList(list: string): Integer[] {
  const inner = list.slice(1, -1);
  const { cells, separator } = splitLine(inner);
  return readCells(cells, separator, inner);
}

function readCells(cells: string[], separator: string, text: string): Integer[] {
  if (cells.length === 1 && isList(cells[0])) return readList(asList(cells[0]));
  // Spaces may also separate values within a lone cell, or mix with tabs.
  const splitSpaces = (cell: string): string[] =>
    SPACED_THOUSANDS.test(cell) ? [cell] : cell.split(/\s+/);
  const trimmed = cells.map((cell) => cell.trim());
  const words = cells.length === 1 || separator === "\t" ? trimmed.flatMap(splitSpaces) : trimmed;
  const row = readValues(words, separator === ";" || separator === "\t");
  if (separator === "," || separator === " ") refuseGroupedDigits(words, separator, text);
  return row;
}

const FIRST_GROUP = /^[-+−]?[1-9]\d{0,2}$/;
const GROUP_WITH_ZERO = /^0\d\d(?!\d)/;
const ZERO_PADDED = /^0\d/;
const COMMA_AND_SPACE = /, +\S/;
const GROUPED_BY_COMMA = /(?<!\d)\d{1,3},\d{3}(?!\d)/;
const GROUPED_BY_THIN_SPACE = /(?<!\d)\d{1,3}[\u00a0\u2009\u202f]\d{3}(?!\d)/;

// Grouped digits that fell apart into cells still leave traces.
function refuseGroupedDigits(cells: string[], separator: string, text: string): void {
  // 1,000: a leading zero, on a line that does not pad its numbers.
  const zero = cells.findIndex(
    (cell, k) => GROUP_WITH_ZERO.test(cell) && FIRST_GROUP.test(cells[k - 1] ?? ""),
  );
  if (zero >= 0 && !ZERO_PADDED.test(cells[0])) {
    throw new InputError(groupedDigits(cells.slice(zero - 1, zero + 1).join(separator)));
  }
  // 1,234, 5: three digits after a mark that is not the line's usual one.
  const grouped = (COMMA_AND_SPACE.test(text) ? GROUPED_BY_COMMA : GROUPED_BY_THIN_SPACE).exec(
    text,
  );
  if (grouped !== null) throw new InputError(groupedDigits(grouped[0]));
}
