// From what happened to a solution to its judgement.
import type { ProblemName } from "../testing/problems";
import { printable } from "../text/wording";
import { describeFailure, describeTried, errorLines, outputLines } from "./describe";
import type { Examination } from "./examine";
import { Refusal, Unrelated } from "./refusal";
import { lastRow } from "./trial";
import type { Judgement } from "./types";

/** A judgement, and the parts that its message was made of. */
export interface Report {
  readonly judgement: Judgement;
  readonly examination: Examination | undefined;
  readonly isUnrelated: boolean;
  /** The verdict in a line. */
  readonly summary: string;
  /** Sentences on how it was judged. */
  readonly notes: readonly string[];
  /** What a compiler or a crash wrote. */
  readonly errors: readonly string[];
}

/** The report on a solution that was refused or examined. */
export function reportOf(
  file: string,
  problem: ProblemName | undefined,
  result: Refusal | Examination,
  notes: readonly string[],
): Report {
  const examination = result instanceof Refusal ? undefined : result;
  const { verdict, summary, errors = [], printed = [] } = wordsFor(result);
  const heading = printed.length > 0 ? ["It printed:"] : [];
  const message = [[summary, ...notes].join(" "), ...errors, ...heading, ...printed].join("\n");
  const fields = { file, verdict, message, problem, ...(examination && figuresOf(examination)) };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const judgement = Object.fromEntries(given) as unknown as Judgement;
  return {
    judgement,
    examination,
    isUnrelated: result instanceof Unrelated,
    summary,
    notes,
    errors,
  };
}

function wordsFor(result: Refusal | Examination): Pick<Judgement, "verdict"> & {
  summary: string;
  errors?: string[];
  printed?: string[];
} {
  if (result instanceof Refusal) {
    const { verdict, message, errors } = result;
    return { verdict, summary: printable(message), errors: errorLines(errors) };
  }
  const { failure, called = "The program" } = result;
  return failure === undefined
    ? {
        verdict: "accepted",
        summary: `${printable(called)} was right on ${describeTried(result)}.`,
      }
    : { verdict: failure.verdict, summary: describeFailure(failure), ...outputLines(failure) };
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
