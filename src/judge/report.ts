// From what happened to a solution to its judgement.
import { printable } from "../text/wording";
import { describeFailure, describeTried, errorLines, outputLines } from "./describe";
import type { OutputLines } from "./describe";
import type { Examination } from "./examine";
import { Refusal } from "./refusal";
import { lastRow } from "./trial";
import type { Judgement } from "./types";

/** What happened, in words. `summary` is the verdict in a line. */
type Words = OutputLines & { readonly summary: string };

/** A judgement, and the parts that its message was made of. */
export interface Report extends Words {
  readonly judgement: Judgement;
  readonly result: Refusal | Examination;
  /** Sentences on how it was judged. */
  readonly notes: readonly string[];
}

/** The report on a solution that was refused or examined. */
export function reportOf(
  { file, problem, notes }: Pick<Judgement, "file" | "problem"> & Pick<Report, "notes">,
  result: Report["result"],
): Report {
  const { summary, errors, printed } = wordsFor(result);
  const heading = printed.length > 0 ? ["It printed:"] : [];
  const message = [[summary, ...notes].join(" "), ...errors, ...heading, ...printed].join("\n");
  const isRefused = result instanceof Refusal;
  const verdict = isRefused ? result.verdict : (result.failure?.verdict ?? "accepted");
  const fields = { file, verdict, message, problem, ...(!isRefused && figuresOf(result)) };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const judgement = Object.fromEntries(given) as unknown as Judgement;
  return { judgement, result, summary, notes, errors, printed };
}

function wordsFor(result: Report["result"]): Words {
  if (result instanceof Refusal) {
    return { summary: printable(result.message), errors: errorLines(result.errors), printed: [] };
  }
  const { failure, called = "The program" } = result;
  if (failure !== undefined) return { summary: describeFailure(failure), ...outputLines(failure) };
  const summary = `${printable(called)} was right on ${describeTried(result)}.`;
  return { summary, errors: [], printed: [] };
}

function figuresOf({ rows, seed, failure, usage }: Examination): object {
  return {
    rows,
    seed,
    row: failure && lastRow(failure),
    expected: failure?.expected,
    actual: failure?.verdict === "wrong-answer" ? failure.actual : undefined,
    seconds: Math.round(usage.seconds * 1000) / 1000,
    megabytes: usage.megabytes && Math.ceil(usage.megabytes),
  };
}
