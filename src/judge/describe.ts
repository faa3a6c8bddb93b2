// An examination in words.
import { excerpt } from "../text/input-error";
import { counted, printable } from "../text/wording";
import type { Examination, Span } from "./examine";
import { answerText } from "./problem-format";
import type { Failure } from "./trial";

const LONGEST_IN_A_LINE = 20;
const MOST_ROWS_IN_A_LINE = 3;
const MOST_PRINTED_LINES = 5;
const MOST_ERROR_LINES = 12;
const LONGEST_ERROR_LINE = 200;

/** What a solution with no fault was right on. */
export function describeTried({ rows, lengths, values, seed }: Examination): string {
  const tried = `${counted(rows, "row")} of length ${range(lengths)}`;
  if (lengths.most === 0) return `${tried} (seed ${seed})`;
  const preposition = values.least === values.most ? "of" : "from";
  return `${tried}, with values ${preposition} ${range(values)} (seed ${seed})`;
}

function range({ least, most }: Span): string {
  const [from, to] = [least, most].map((end) => end.toLocaleString("en-US"));
  return least === most ? from : `${from} to ${to}`;
}

/** What the solution did on the failing row. */
export function describeActual(failure: Failure): string {
  if (failure.verdict !== "wrong-answer") return `the program ${failure.what}`;
  const { actual } = failure;
  return typeof actual === "string" ? printable(excerpt(actual)) : answerText(actual).slice(0, 80);
}

/** A failure in one line. */
export function describeFailure(failure: NonNullable<Examination["failure"]>): string {
  const shown = failure.rows.slice(-MOST_ROWS_IN_A_LINE);
  const omitted = shown.length < failure.rows.length ? "… " : "";
  const rows = omitted + shown.map(describeRow).join(" and then ");
  const expected =
    failure.verdict === "wrong-answer" ? `expected ${answerText(failure.expected)}, got ` : "";
  const sentence = `On ${rows}: ${expected}${describeActual(failure)}.`;
  return failure.cause === undefined ? sentence : `${sentence} ${failure.cause}`;
}

function describeRow(row: readonly number[]): string {
  if (row.length > LONGEST_IN_A_LINE) return `a row of ${counted(row.length, "value")}`;
  return `[${row.join()}]`;
}

/** The errors of a crash or a compiler, and the end of whatever else the solution printed. */
export type OutputLines = Record<"errors" | "printed", readonly string[]>;

/** Those of the failing row. */
export function outputLines({ verdict, printed, errors }: Failure): OutputLines {
  const isCrash = verdict !== "wrong-answer";
  return {
    errors: isCrash ? errorLines(errors) : [],
    printed: errorLines(isCrash ? printed : `${printed}\n${errors}`).slice(-MOST_PRINTED_LINES),
  };
}

/** The lines of a program's errors that fit a report, safe to print. */
export function errorLines(errors: string): string[] {
  const lines = errors
    .split(/\r?\n/)
    .filter((line, k, all) => line.trim() !== "" && line !== all[k - 1])
    .map((line) => printable(shortened(line.replaceAll("\t", "  "))));
  const half = MOST_ERROR_LINES / 2;
  return lines.length > MOST_ERROR_LINES
    ? [...lines.slice(0, half), "…", ...lines.slice(-half)]
    : lines;
}

function shortened(line: string): string {
  const half = LONGEST_ERROR_LINE / 2;
  return line.length > LONGEST_ERROR_LINE ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
}
