import { readRow } from "../../src/files/row/row";

const LONGEST_ROW = 40;
const LARGEST_VALUE = 9999;
// The list in `const nums = [1, 5];`, or in LeetCode's "Input: nums = [1,5] Output: true".
const LIST_IN_CODE =
  /^[^=]*?(?:=|\bInput\b)[^\d[{]*(?:\[\]\w*)?([[{][^[\]{}]+[\]}])[\s;]*(?:$|Output\b|\/\/|#)/;
// A line of a table has cells, and does not end in a comma as a wrapped list does.
const CELLS = /[\t,;].*[^,]$/;

/** Pasted text on one line, as the field needs it. Throws for several lines of a table. */
export function oneLine(text: string): string {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (!/[[{]/.test(text) && lines.slice(0, -1).some((line) => CELLS.test(line))) {
    throw new Error(`That is ${lines.length} lines of a table. Paste one line, or one column.`);
  }
  return lines.join(" ");
}

/** A typed row, read as the command line reads one, or taken from a line of code. Throws an error that says what is wrong. */
export function readPlayableRow(text: string): number[] {
  const row = readRow(LIST_IN_CODE.exec(text)?.[1] ?? text) ?? [];
  if (row.length === 0) throw new Error("Type some whole numbers, such as 1 5 233 7.");
  if (row.length > LONGEST_ROW) {
    throw new Error(`That is ${row.length} values, and this page shows at most ${LONGEST_ROW}.`);
  }
  const at = row.findIndex((value) => Math.abs(Number(value)) > LARGEST_VALUE);
  if (at >= 0) throw new Error(`Value ${at + 1} is beyond this page's ±${LARGEST_VALUE}.`);
  return row.map(Number);
}
