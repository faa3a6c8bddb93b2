import type { BackendName, Method, Outcome, Row } from "predict-the-winner";
import type { Answer, AnswerKind } from "./answers";
import type { ProblemName } from "./problems";

export type { Answer, AnswerKind, ProblemName };

/** A solution under test. It gets a fresh array each time, and may be async. */
export type Solver = (row: number[]) => unknown;

/**
 * A solver of many rows at once. It gives an array or a typed array of answers, and may be async.
 */
export type BatchSolver = (rows: number[][]) => unknown;

/** Which rows to make. Generated and shrunk rows obey all of these. */
export interface RowOptions {
  /** A judge's version of the game. It supplies the defaults, and any other option wins. */
  readonly problem?: ProblemName | undefined;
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
}

/** The options of `checkSolver` and `assertSolver`. */
export interface CheckOptions extends Omit<RowOptions, "filter"> {
  /** Which rows the solver has to handle. It may be async. Default: all. */
  readonly filter?: ((row: number[]) => boolean | PromiseLike<boolean>) | undefined;
  /** What the solver returns. Default: `"wins"`. */
  readonly answer?: AnswerKind | undefined;
  /** Rows to try first, whatever the bounds and the filter say. */
  readonly examples?: readonly (readonly number[])[] | undefined;
  /** How many rows to try, examples included. The default follows the bounds: see the manual. */
  readonly runs?: number | undefined;
  /** A report's seed replays its rows, in the same release. Default: random. */
  readonly seed?: number | undefined;
  /** The seconds that one call of the solver may take, or `Infinity`. Default: 10. */
  readonly timeout?: number | undefined;
}

/** The options of `assertBatchSolver`, for which `runs` counts batches. */
export interface BatchCheckOptions extends CheckOptions {
  /** Whether the solver only takes rows of one length. Default: `false`. */
  readonly sameLength?: boolean | undefined;
}

/** A row on which a solver fails, and how. */
export type Fault = { row: number[]; expected: Answer } & (
  | { reason: "wrong"; actual: unknown }
  | { reason: "threw"; error: unknown }
  | { reason: "timed-out"; actual?: undefined; error?: undefined }
);

/**
 * A batch on which a solver fails. `row` is `rows[index]`. If the solver threw or timed out on
 * several rows at once, that is just the last of them, and need not be the cause.
 */
export type BatchFault = Fault & { rows: number[][]; index: number };

/** The verdict of `checkSolver`. `runs` counts the rows tried, shrinking aside. */
export type CheckReport = { runs: number; seed: number } & ({ ok: true } | ({ ok: false } & Fault));

/**
 * What `assertSolver` rejects with, and as `SolverFault<BatchFault>`, `assertBatchSolver`.
 * Its `cause` is whatever the solver threw.
 */
export interface SolverFault<Found = Fault> extends Error {
  code: "ERR_SOLVER_FAULT";
  report: CheckReport & { ok: false } & Found;
}

/** What one method found on one backend. */
export interface MethodResult extends Outcome<bigint> {
  method: Method;
  backend: BackendName;
  /** The result came from a batch, and differs from that for the row alone. */
  inBatch?: true;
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
