// One solution under test: gives it rows, compares its answers, and remembers what it saw.
import { createHash } from "node:crypto";
import { isSame, rightAnswer } from "../testing/answers";
import type { AnswerKind } from "../testing/types";
import { readAnswer } from "./problem-format";
import type { Crash, Runner } from "./runners/runner";
import { Causes } from "./causes";

/** Rows that a solution fails when one process gets them in order. A wrong answer is to the last. */
export type Failure = { readonly rows: number[][] } & (
  Crash | { readonly verdict: "wrong-answer"; readonly actual: ReturnType<typeof readAnswer> }
);

/** A solution, and the kind of answer that it owes. */
export class Trial {
  readonly causes: Causes;
  private readonly seen: Set<string> = new Set();

  constructor(
    readonly runner: Runner,
    private readonly kind: AnswerKind,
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
  async attempt(rows: number[][], seconds: number): Promise<Failure | undefined> {
    const outputs = await this.runner.ask(rows, seconds);
    if (!Array.isArray(outputs)) return { ...outputs, rows };
    for (const [k, row] of rows.entries()) {
      const actual = readAnswer(outputs[k]);
      this.causes.observe(row, actual);
      if (!isSame(actual, rightAnswer(row, this.kind))) {
        return { verdict: "wrong-answer", actual, rows: rows.slice(0, k + 1) };
      }
    }
    return undefined;
  }

  /** Tries the rows in a new process. */
  async attemptAfresh(rows: number[][], seconds: number): Promise<Failure | undefined> {
    if (this.runner.restart === undefined) return this.attempt(rows, seconds);
    await this.runner.restart();
    for (const [k, row] of rows.entries()) {
      const failure = await this.attempt([row], seconds);
      if (failure !== undefined) return { ...failure, rows: rows.slice(0, k + 1) };
    }
    return undefined;
  }
}
