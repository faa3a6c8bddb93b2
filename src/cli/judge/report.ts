// A judgement as a report, a line of a table, and a line of JSON.
import { stringify } from "lossless-json";
import { LONGEST_SHOWN } from "../../testing/answers";
import { type Finding, lastRow } from "../../judge/examine";
import { replayCommand } from "../../judge/settings";
import {
  describeActual,
  describeCause,
  describeFinding,
  describeTried,
  errorLines,
} from "../../judge/describe";
import { answerText } from "../../judge/problem-format";
import { counted, printable } from "../../text/wording";
import type { JudgeFlags, Judgement } from "../../judge/judge";
import type { Refusal } from "../../judge/languages/language";

/** What a file may get. */
type Verdict = "accepted" | Finding["verdict"] | Refusal["verdict"];

/** The verdict of a judgement. */
export function verdictOf(judgement: Judgement): Verdict {
  return "refusal" in judgement
    ? judgement.refusal.verdict
    : (judgement.examination.finding?.verdict ?? "accepted");
}

const LONGEST_IN_A_LINE = 20;

// A summary in one line, and the lines of any errors.
function messageOf(judgement: Judgement): { summary: string; errors: string[] } {
  if ("refusal" in judgement) {
    return {
      summary: printable(judgement.refusal.message),
      errors: errorLines(judgement.refusal.errors),
    };
  }
  const { examination, called = "The program" } = judgement;
  const { finding } = examination;
  if (finding === undefined) {
    return {
      summary: `${printable(called)} was right on ${describeTried(examination)}.`,
      errors: [],
    };
  }

  const rows = finding.rows
    .slice(-3)
    .map((row) =>
      row.length > LONGEST_IN_A_LINE
        ? `a row of ${counted(row.length, "value")}`
        : `[${row.join()}]`,
    )
    .join(" and then ");
  const isWrong = finding.verdict === "wrong-answer";
  const what = isWrong
    ? `expected ${answerText(finding.expected)}, got ${describeActual(finding)}`
    : describeActual(finding);
  return {
    summary:
      `On ${finding.rows.length > 3 ? "… " : ""}${rows}: ${what}. ${describeCause(finding) ?? ""}`.trimEnd(),
    errors: isWrong ? [] : errorLines(finding.errors),
  };
}

/** The whole report on one file. */
export function fullReport(judgement: Judgement, flags: JudgeFlags): string {
  const { file, problem } = judgement;
  const head = `${printable(file)}: ${verdictOf(judgement)}${problem === undefined ? "" : ` (${problem})`}\n`;
  if ("refusal" in judgement || judgement.examination.finding === undefined) {
    const { summary, errors } = messageOf(judgement);
    return `${head}${summary}\n${errors.map((line) => `  | ${line}\n`).join("")}`;
  }
  const { examination } = judgement;
  const isAbridged = lastRow(judgement.examination.finding).length > LONGEST_SHOWN;
  const replay = printable(replayCommand("judge", flags, [file]));
  return `${head}${describeFinding(examination, judgement.examination.finding)}Replay${isAbridged ? ", with --output jsonl for the whole row" : ""}:\n  ${replay}\n`;
}

/** The cells of a file's line in the table. */
export function tableRow(judgement: Judgement): string[] {
  const { summary, errors } = messageOf(judgement);
  const file = printable(judgement.file);
  const line = errors.find((error) => error.includes(file) && /:\d|line \d/.test(error)) ?? "";
  const detail = `${summary} ${line
    .replace(file, "")
    .replace(/^\s*:(?=\d)/, "Line ")
    .trim()}`.trimEnd();
  return [file, verdictOf(judgement), detail];
}

/** A file's line of JSON. */
export function jsonLine(judgement: Judgement): string {
  const { summary, errors } = messageOf(judgement);
  const examination = "refusal" in judgement ? undefined : judgement.examination;
  const finding = examination?.finding;
  const fields = {
    file: judgement.file,
    verdict: verdictOf(judgement),
    message: [summary, ...errors].join("\n"),
    problem: judgement.problem,
    rows: examination?.rows,
    seed: examination?.seed,
    row: finding && lastRow(finding),
    expected: finding?.expected,
    actual: finding?.verdict === "wrong-answer" ? finding.actual : undefined,
  };
  return `${stringify(fields)}\n`;
}
