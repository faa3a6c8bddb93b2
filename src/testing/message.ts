// A solver's fault in words.
import { quote } from "../errors";
import { abridge } from "./answers";
import type { BatchFault, Fault } from "./types";

// Of a larger batch, only the ends and the wrong row's neighbours are shown.
const MOST_ROWS_SHOWN = 20;

/** The lines that show a fault: the batch if there is one, the row, and both answers. */
export function faultMessage(
  report: { runs: number; seed: number } & (Fault | BatchFault),
): string[] {
  const isBatch = "rows" in report;
  return [
    `The solver has a fault, found on ${isBatch ? "batch" : "row"} ${report.runs} (seed ${report.seed}) and shrunk.`,
    ...(isBatch ? batchLines(report) : []),
    `Row:      [${abridge(report.row, ", ")}]`,
    `Expected: ${show(report.expected)}`,
    `Actual:   ${report.reason === "wrong" ? show(report.actual) : `it threw ${show(report.error)}`}`,
  ];
}

function batchLines({ rows, index }: BatchFault): string[] {
  const isShown = (k: number): boolean =>
    rows.length <= MOST_ROWS_SHOWN ||
    [0, index, rows.length - 1].some((at) => Math.abs(k - at) <= 2);
  return rows.flatMap((row, k) => {
    if (!isShown(k)) return isShown(k - 1) ? ["        …"] : [];
    return `${k === index ? ">" : " "}${`${k}:`.padStart(8)} [${abridge(row, ", ")}]`;
  });
}

function show(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message.slice(0, 200)}`;
  return Array.isArray(value) && value.length <= 4
    ? `[${value.map(quote).join(", ")}]`
    : quote(value);
}
