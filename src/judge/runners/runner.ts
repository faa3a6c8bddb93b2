// What the engine needs of a solution, however it is run.
import type { Limits, Stop, Usage } from "./limits";

/** What a solution did with one input. */
export interface Run {
  /** Its output for each of the rows, or why there is none. */
  readonly result: string[] | Stop;
  readonly usage: Usage;
  /** The end of what it wrote to standard output, where that was not its answer. */
  readonly printed: string;
  /** What it wrote to standard error. */
  readonly errors: string;
}

/** A way to ask a solution for answers. */
export interface Runner {
  /** The most rows that it takes at once. */
  readonly mostRows: number;
  /** Whether one process serves one `ask` after another. */
  readonly keepsState: boolean;
  ask(rows: readonly number[][], limits: Limits): Promise<Run>;
  /** Ends that process, so that the next `ask` starts afresh. */
  kill(): Promise<void>;
}
