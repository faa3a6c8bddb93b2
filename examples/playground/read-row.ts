import { isList, joinLines, readRow } from "../../src/files/row/row";

const LONGEST_ROW = 40;
const LARGEST_VALUE = 9999;
// The list in `const nums = [1, 5];`, or in LeetCode's "Input: nums = [1,5] Output: true".
const LIST_IN_CODE =
  /^[^=]*?(?:=|\bInput\b)[^\d[{]*(?:\[\]\w*)?([[{][^[\]{}]+[\]}])[\s;]*(?:$|Output\b|\/\/|#)/;
// What stands before and after a row in code: `const nums = new ` and `; // an example`.
const AROUND_CODE =
  /^(?:[a-z_](?:[^=(\s]|\s(?![-\d]))*=)?\s*(?:new\s+)?(?:[a-z]\w*\.)*|[\s;]*(?:\/\/.*| #.*)?$/gi;
const WHOLE_LIST = /[[{(][^[\]{}()]*\d[^[\]{}()]*[\]})]/;
// Stands in the field for the line breaks of a table, which a field cannot hold.
const BREAK = " ⏎ ";

/** Pasted or dropped text on one line, as the field needs it. The lines of a table stay apart. */
export function oneLine(text: string): string {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  return isTable(lines) ? lines.join(BREAK) : joinLines(lines.join("\n"));
}

// One row may be a column, or a list that is wrapped: in brackets, or after its commas.
function isTable(lines: string[]): boolean {
  const text = lines.join(" ");
  if (LIST_IN_CODE.test(text)) return false;
  if (/[[{(]/.test(text)) return lines.filter((line) => WHOLE_LIST.test(line)).length > 1;
  const isWrapped = lines.every((line, k) => line.endsWith(",") === k < lines.length - 1);
  return !isWrapped && lines.some((line) => /[\s,;]./.test(line));
}

// The part of some text that spells the row. Throws where the rest would only be misnamed.
function rowText(text: string): string {
  const lines = text.split(BREAK.trim()).length;
  if (lines > 1) {
    throw new Error(`That is ${lines} lines of a table. Paste one line, or one column.`);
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
