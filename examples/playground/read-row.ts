import { isList, joinLines, readRow } from "../../src/files/row/row";

const LONGEST_ROW = 40;
const LARGEST_VALUE = 9999;
// The list in `const nums = [1, 5];`, or in LeetCode's "Input: nums = [1,5] Output: true".
const LIST_IN_CODE =
  /^[^=]*?(?:=|\bInput\b)[^\d[{]*(?:\[\]\w*)?([[{][^[\]{}]+[\]}])[\s;]*(?:$|Output\b|\/\/|#)/;
// What stands before and after a row in code: `const nums = new ` and `; // an example`.
const AROUND_CODE =
  /^(?:[a-z_](?:[^=(\s]|\s(?![-\d]))*=)?\s*(?:new\s+)?(?:[a-z]\w*\.)*|[\s;]*(?:\/\/.*| #.*)?$/gi;
// Not a size, as in `int nums[4]`.
const WHOLE_LISTS = /(?!(?<=\w)\[\d+\])[[{(][^[\]{}()]*\d[^[\]{}()]*[\]})]/g;
const COMMENT = /\/\/.*|#.*/;
// The rest of one of LeetCode's examples, unless another follows.
const EXPLANATION = /\bOutput\b(?![^]*(?:\bInput\b|=\s*[[{]))[^]*/;
// Stands in the field for the line breaks of what is no row, which a field cannot hold.
const BREAK = " ⏎ ";

/** Pasted or dropped text on one line, as the field needs it. Lines that are no row stay apart. */
export function oneLine(text: string): string {
  const lines = text.replace(/[\r\n]\s*$/, "").split(/\r\n?|\n/);
  const trimmed = lines.map((line) => line.trim());
  const filled = trimmed.filter(Boolean);
  if (filled.length <= 1 || isWholeColumn(lines)) return filled.join(" ");
  return oneList(trimmed) ?? trimmed.join(BREAK);
}

// Every line has one cell, and the same tabs around it.
function isWholeColumn(lines: string[]): boolean {
  const shapes = lines.map((line) => line.replace(/ *[^\s,;]+ */, "x"));
  return shapes.every((shape) => shape === shapes[0] && /^\t*x\t*$/.test(shape));
}

// The lines joined, if they are one list that is wrapped: in brackets, or after its commas.
function oneList(lines: string[]): string | undefined {
  const code = lines.map((line) => line.replace(COMMENT, "").trim()).filter(Boolean);
  const opening = code.findIndex((line) => /[[{(]/.test(line));
  if (opening < 0) {
    const isWrapped = lines.every((line, k) => line.endsWith(",") === k < lines.length - 1);
    return isWrapped ? joinLines(lines.join("\n")) : undefined;
  }
  const list = joinLines(code.join("\n").replace(EXPLANATION, ""));
  const hasValuesAbove = code.slice(0, opening).some((line) => /^[-−]?\d/.test(line));
  return hasValuesAbove || (list.match(WHOLE_LISTS)?.length ?? 0) > 1 ? undefined : list;
}

// The part of some text that spells the row. Throws where the rest would only be misnamed.
function rowText(text: string): string {
  const lines = text.split(BREAK.trim());
  if (lines.length > 1) {
    const empty = lines.findIndex((line) => line.trim() === "");
    const cause =
      empty < 0 ? `That is ${lines.length} lines of a table` : `Line ${empty + 1} is empty`;
    throw new Error(`${cause}. Paste one line, one list or one whole column.`);
  }
  const bare =
    LIST_IN_CODE.exec(text)?.[1] ?? (/[=(]/.test(text) ? text.replace(AROUND_CODE, "") : text);
  const count = (marks: RegExp): number => bare.match(marks)?.length ?? 0;
  const open = count(/[[{(]/g) - count(/[\]})]/g);
  if (open !== 0) throw new Error(`A bracket is not ${open > 0 ? "closed" : "opened"}.`);
  if (count(/[[{]/g) > 1) throw new Error("That is more than one list. Give just one row.");
  if (isList(bare) || !/[a-z]\w*\(/i.test(bare)) return bare;
  throw new Error("This page runs no code. Give the values themselves, such as 1 5 233 7.");
}

/**
 * A typed row, read as the command line reads one, or taken from a line of code.
 * Throws an error that says what is wrong.
 */
export function readPlayableRow(text: string): number[] {
  const row = readRow(rowText(text)) ?? [];
  if (row.length === 0) throw new Error("Type some whole numbers, such as 1 5 233 7.");
  if (row.length > LONGEST_ROW) {
    throw new Error(`That is ${row.length} values, and this page shows at most ${LONGEST_ROW}.`);
  }
  const at = row.findIndex((value) => Math.abs(Number(value)) > LARGEST_VALUE);
  if (at >= 0) throw new Error(`Value ${at + 1} is beyond this page's ±${LARGEST_VALUE}.`);
  return row.map(Number);
}
