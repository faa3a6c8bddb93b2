// One solution under test: gives it rows, compares its answers, and remembers what it saw.
import { createHash } from "node:crypto";
import { type PlainAnswer, type OutcomeKind, isSame, rightAnswer } from "../testing/answers";
import { Causes } from "./causes";
import { readAnswer } from "./problem-format";
import type { Limits, Stop, Usage } from "./runners/limits";
import type { Run, Runner } from "./runners/runner";

/**
 * Rows that a solution fails when one process gets them in order. A wrong answer is to the last.
 */
export type Failure = Pick<Run, "printed" | "errors"> & { readonly rows: number[][] } & (
    Stop | { readonly verdict: "wrong-answer"; readonly actual: PlainAnswer | string }
  );

/** The row that failed. */
export function lastRow({ rows }: Failure): number[] {
  return rows[rows.length - 1];
}

/** A solution, and the kind of answer that it owes. */
export class Trial {
  readonly causes: Causes;
  /** What the last input used. */
  usage: Usage = { seconds: 0, megabytes: undefined };
  private readonly seen: Set<string> = new Set();

  constructor(
    readonly runner: Runner,
    private readonly kind: OutcomeKind,
  ) {
    this.causes = new Causes(kind);
  }

  /** Whether these rows have come up before. From now on they have. */
  isRepeat(rows: readonly number[][]): boolean {
    const digest = createHash("sha1").update(JSON.stringify(rows)).digest("base64");
    const isRepeat = this.seen.has(digest);
    this.seen.add(digest);
    return isRepeat;
  }

  /** Tries one input. A process that is running goes on, with whatever state it has. */
  async attempt(rows: number[][], limits: Limits): Promise<Failure | undefined> {
    const { result, usage, printed, errors } = await this.runner.ask(rows, limits);
    this.usage = usage;
    if (!Array.isArray(result)) return { ...result, rows, printed, errors };
    for (const [k, row] of rows.entries()) {
      const actual = readAnswer(result[k]);
      this.causes.observe(row, actual);
      if (!isSame(actual, rightAnswer(row, this.kind))) {
        return { verdict: "wrong-answer", actual, rows: rows.slice(0, k + 1), printed, errors };
      }
    }
    return undefined;
  }

  /** Tries the rows in a new process. */
  async attemptAfresh(rows: number[][], limits: Limits): Promise<Failure | undefined> {
    if (!this.runner.keepsState) return this.attempt(rows, limits);
    await this.runner.kill();
    for (const [k, row] of rows.entries()) {
      const failure = await this.attempt([row], limits);
      if (failure !== undefined) return { ...failure, rows: rows.slice(0, k + 1) };
    }
    return undefined;
  }
}
