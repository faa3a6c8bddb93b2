// What `check` and `judge` need of a solution, however it is run.

/** Why a run gave no answer. */
export interface Crash {
  readonly verdict: "time-limit" | "runtime-error";
  /** Completes "The program …". */
  readonly what: string;
  /** What it wrote to standard error. */
  readonly errors: string;
}

/** A way to ask a solution for answers. */
export interface Runner {
  /** The most rows that it takes at once. */
  readonly mostRows: number;
  /** Its output for each of the rows. */
  ask(rows: readonly number[][], seconds: number): Promise<string[] | Crash>;
  /** Where one process serves one `ask` after another: ends it, so that the next starts afresh. */
  restart?(): Promise<void>;
}

/** The crash of a process that ran out of time. */
export function timedOut(seconds: number, errors: string): Crash {
  return { verdict: "time-limit", what: `timed out after ${seconds} s, and was killed`, errors };
}
