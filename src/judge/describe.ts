// An examination in words that fit a screen.
import { abridge } from "../testing/answers";
import { excerpt } from "../text/input-error";
import { describePlay } from "../cli/play";
import { answerText } from "./problem-format";
import { counted, printable } from "../text/wording";
import { type Examination, type Finding, lastRow, type Span } from "./examine";

const LONGEST_PLAY = 20;
const MOST_EARLIER_ROWS = 4;
const MOST_ERROR_LINES = 12;
const LONGEST_ERROR_LINE = 200;

/** What a solution with no fault was right on. */
export function describeTried({ rows, lengths, values, seed }: Examination): string {
  const range = ({ least, most }: Span): string =>
    [...new Set([least, most])].map((end) => end.toLocaleString("en-US")).join(" to ");
  const spread =
    lengths.most === 0
      ? ""
      : `, with values ${values.least === values.most ? "of" : "from"} ${range(values)}`;
  return `${counted(rows, "row")} of length ${range(lengths)}${spread} (seed ${seed})`;
}

/** What the solution did on the failing row. */
export function describeActual(finding: Finding): string {
  if (finding.verdict !== "wrong-answer") return `the program ${finding.what}`;
  const { actual } = finding;
  return typeof actual === "string"
    ? printable(excerpt(actual))
    : [actual].flat().join(" ").slice(0, 80);
}

/** Why it failed, where that can be told. */
export function describeCause({ rows, state, cause, verdict }: Finding): string | undefined {
  if (state === "flaky") {
    const reason =
      verdict === "time-limit"
        ? "It may be close to the time limit."
        : "It may depend on chance, timing or uninitialised memory.";
    return `The program is flaky: it passed when this was run again. ${reason}`;
  }
  if (rows.length > 1 && state === "shrunk") {
    return "It fails only after earlier rows, so it keeps state between them: look for a global, a static or a memo that is not reset.";
  }
  return cause;
}

/** The lines of a program's errors that fit a report, safe to print. */
export function errorLines(errors: string): string[] {
  const lines = errors
    .split(/\r?\n/)
    .filter((line, k, all) => line.trim() !== "" && line !== all[k - 1])
    .map((line) => printable(line.replaceAll("\t", "  ").slice(0, LONGEST_ERROR_LINE)));
  const half = MOST_ERROR_LINES / 2;
  return lines.length > MOST_ERROR_LINES
    ? [...lines.slice(0, half), "…", ...lines.slice(-half)]
    : lines;
}

/** The failing row, both answers, the likely cause and, for a short wrong answer, the line of play. */
export function describeFinding({ rows, seed }: Examination, finding: Finding): string {
  const row = lastRow(finding);
  const shown = (values: number[]): string => abridge(values, " ") || "(empty)";
  const earlier = finding.rows.slice(0, -1);
  const hidden = earlier.length - MOST_EARLIER_ROWS;
  const cause = describeCause(finding);
  const lines = [
    `Fault found after ${counted(rows, "row")} (seed ${seed}), ${finding.state === "interrupted" ? "and shrinking was interrupted" : "and shrunk"}.`,
    "",
    ...(hidden > 0 ? [`Earlier:  ${counted(hidden, "row")}, and then`] : []),
    ...earlier.slice(-MOST_EARLIER_ROWS).map((values) => `Earlier:  ${shown(values)}`),
    `Row:      ${shown(row)}`,
    `Expected: ${answerText(finding.expected)}`,
    `Actual:   ${describeActual(finding)}`,
    ...(finding.verdict === "wrong-answer"
      ? []
      : errorLines(finding.errors).map((line) => `  | ${line}`)),
    ...(cause === undefined ? [] : [`Cause:    ${cause}`]),
  ];
  const hasPlay = finding.verdict === "wrong-answer" && row.length <= LONGEST_PLAY;
  return `${lines.join("\n")}\n\n${hasPlay ? `${describePlay(row)}\n` : ""}`;
}
