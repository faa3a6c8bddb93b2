// A failure as `check` and `judge` print it.
import { describeActual, outputLines } from "../judge/describe";
import type { Examination } from "../judge/examine";
import { answerText } from "../judge/problem-format";
import { lastRow } from "../judge/trial";
import { abridge } from "../testing/abridge";
import { NOT_SIMPLEST } from "../testing/message";
import { shellWords } from "../text/shell";
import { counted } from "../text/wording";
import { describePlay } from "./play";
import { showProgress } from "./terminal";

const LONGEST_PLAY = 20;
const MOST_EARLIER_ROWS = 4;

/** Shows how far an examination has come. */
export function showExamining({ rows, runs, failure }: Examination): void {
  if (failure === undefined) showProgress(`row ${rows + 1} of ${runs}`);
  else showProgress(`shrinking a row of ${counted(lastRow(failure).length, "value")}`, true);
}

/**
 * The failing row, both answers, the likely cause and, for a short wrong answer, the line of play.
 */
export function failureReport({ rows, seed, failure }: Examination): string {
  if (failure === undefined) return "";
  const row = lastRow(failure);
  const shown = (values: number[]): string => abridge(values, " ") || "(empty)";
  const earlier = failure.rows.slice(0, -1);
  const hidden = earlier.length - MOST_EARLIER_ROWS;
  const { errors, printed } = outputLines(failure);
  const state = {
    "under way": ", and shrinking was interrupted.",
    done: ", and shrunk.",
    "cut short": `. ${NOT_SIMPLEST}`,
  }[failure.shrinking];
  const lines = [
    `Fault found after ${counted(rows, "row")} (seed ${seed})${state}`,
    "",
    ...(hidden > 0 ? [`Earlier:  ${counted(hidden, "row")}, and then`] : []),
    ...earlier.slice(-MOST_EARLIER_ROWS).map((values) => `Earlier:  ${shown(values)}`),
    `Row:      ${shown(row)}`,
    `Expected: ${answerText(failure.expected)}`,
    `Actual:   ${describeActual(failure)}`,
    ...errors.map((line) => `  | ${line}`),
    ...printed.map((line, k) => `${k === 0 ? "Printed:" : "        "}  ${line}`),
    ...(failure.cause === undefined ? [] : [`Cause:    ${failure.cause}`]),
  ];
  const hasPlay = failure.verdict === "wrong-answer" && row.length <= LONGEST_PLAY;
  return `${lines.join("\n")}\n\n${hasPlay ? `${describePlay(row)}\n` : ""}`;
}

/** The command that repeats a run: its name, its flags, and then its operands. */
export function replayCommand(name: string, flags: object, operands: readonly string[]): string {
  const words = Object.entries(flags).flatMap(([key, value]) =>
    value === undefined ? [] : [`--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`, String(value)],
  );
  return shellWords(["predict-the-winner", name, ...words, "--", ...operands]);
}
