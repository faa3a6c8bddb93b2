import { readRow } from "../../src/files/row/row";

const LONGEST_ROW = 40;
const LARGEST_VALUE = 9999;

/** A typed row, read as the command line reads one. Throws an error that says what is wrong. */
export function readPlayableRow(text: string): number[] {
  const row = readRow(text) ?? [];
  if (row.length === 0) throw new Error("Type some whole numbers, such as 1 5 233 7.");
  if (row.length > LONGEST_ROW) {
    throw new Error(`That is ${row.length} values, and this page shows at most ${LONGEST_ROW}.`);
  }
  const at = row.findIndex((value) => Math.abs(Number(value)) > LARGEST_VALUE);
  if (at >= 0) throw new Error(`Value ${at + 1} is beyond this page's ±${LARGEST_VALUE}.`);
  return row.map(Number);
}
