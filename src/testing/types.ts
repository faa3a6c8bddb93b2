import type { BackendName, Method, Outcome, Row } from "predict-the-winner";

/**
 * What a solver returns:
 * whether the first player wins or ties, the margin, or the first player's total.
 */
export type AnswerKind = "wins" | "margin" | "first";

/** A right answer. It is a bigint only beyond the safe integers. */
export type Answer = boolean | number | bigint;

/** A solution under test. It gets a fresh array each time, and may be async. */
export type Solver = (row: number[]) => unknown;

/** The options of `checkSolver`. Generated and shrunk rows obey them all. */
export interface CheckOptions {
  /** What the solver returns. Default: `"wins"`. */
  readonly answer?: AnswerKind | undefined;
  /** The shortest row. Default: 1. */
  readonly minLength?: number | undefined;
  /** The longest row, at most 1,000,000. Default: 20. */
  readonly maxLength?: number | undefined;
  /** The least value. Default: 0. */
  readonly min?: number | undefined;
  /** The greatest value. Default: 10,000,000. */
  readonly max?: number | undefined;
  /** Which rows the solver has to handle. Default: all. */
  readonly filter?: ((row: number[]) => boolean) | undefined;
  /** How many rows to try. Default: 1,000. */
  readonly runs?: number | undefined;
  /** A report's seed replays its rows. Default: random. */
  readonly seed?: number | undefined;
}

/** A row on which a solver fails, and how. */
export type Fault = { row: number[]; expected: Answer } & (
  { reason: "wrong"; actual: unknown } | { reason: "threw"; error: unknown }
);

/** The verdict of `checkSolver`. `runs` counts the rows tried, shrinking aside. */
export type CheckReport = { runs: number; seed: number } & ({ ok: true } | ({ ok: false } & Fault));

/** What one method found on one backend. */
export interface MethodResult extends Outcome<bigint> {
  method: Method;
  backend: BackendName;
}

/** A row on which the results differ, with all of them. */
export interface Disagreement {
  index: number;
  row: Row;
  results: MethodResult[];
}

/** The verdict of `crossCheck`. */
export interface CrossCheckReport {
  ok: boolean;
  /** How many results were compared: one for each row, method that admits it, and backend. */
  compared: number;
  disagreements: Disagreement[];
}
