import type { PlainAnswer } from "../testing/answers";
import type { CheckOptions, ProblemName } from "../testing/types";

/**
 * The path of a source file, or a source in memory with a name whose extension gives its language.
 */
export type Solution = string | { readonly name: string; readonly source: string };

/** The options of `judge`. With no `runs`, a slow solution gets fewer rows than a quick one. */
export interface JudgeOptions extends CheckOptions {
  /** The function to call, in camelCase or snake_case. Default: the problem's. */
  readonly function?: string | undefined;
  /** The seconds allowed for each input. Default: the site's limit for the language, or 5. */
  readonly timeout?: number | undefined;
  /**
   * The megabytes allowed. Default: the site's limit for the language, and none with no problem.
   */
  readonly memory?: number | undefined;
  /** Stops the solution, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

/** What every judgement has. */
interface Heading {
  /** The path or the name, as it was given. */
  file: string;
  /** The verdict in a sentence or two, and then any errors, a line each. */
  message: string;
  problem?: ProblemName;
}

/** What a judgement has once a row has run. */
interface Tried {
  /** How many rows were tried, shrinking aside. */
  rows: number;
  seed: number;
  /** The time of the slowest input. */
  seconds: number;
  /** The peak resident size, where the system tells it. */
  megabytes?: number;
}

/** The shrunk row on which a solution fails, and the right answer to it. */
interface FailedRow extends Tried {
  row: number[];
  expected: PlainAnswer;
}

/** What became of a solution. One that fails while it loads has no row. */
export type Judgement = Heading &
  (
    | ({ verdict: "accepted" } & Tried)
    | ({ verdict: "wrong-answer"; actual: PlainAnswer | string } & FailedRow)
    | ({ verdict: "runtime-error" | "time-limit" | "memory-limit" } & Partial<FailedRow>)
    | { verdict: "compile-error" | "not-run" }
  );

/** What a solution may get. */
export type Verdict = Judgement["verdict"];
