import type { BackendName, Method, Outcome, Row } from "predict-the-winner";
import type { Answer, AnswerKind } from "./answers";
import type { ProblemName } from "./problems";

export type { Answer, AnswerKind, ProblemName };

/** A solution under test. It gets a fresh array each time, and may be async. */
export type Solver = (row: number[]) => unknown;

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
export interface CheckOptions extends RowOptions {
  /** What the solver returns. Default: `"wins"`. */
  readonly answer?: AnswerKind | undefined;
  /** Rows to try first, whatever the bounds and the filter say. */
  readonly examples?: readonly (readonly number[])[] | undefined;
  /** How many rows to try, examples included. Default: 1,000. */
  readonly runs?: number | undefined;
  /** A report's seed replays its rows, in the same release. Default: random. */
  readonly seed?: number | undefined;
}

/** A row on which a solver fails, and how. */
export type Fault<Expected = Answer> = { row: number[]; expected: Expected } & (
  { reason: "wrong"; actual: unknown } | { reason: "threw"; error: unknown }
);

/** The verdict of `checkSolver`. `runs` counts the rows tried, shrinking aside. */
export type CheckReport<Expected = Answer> = { runs: number; seed: number } & (
  { ok: true } | ({ ok: false } & Fault<Expected>)
);

/** What `assertSolver` rejects with. Its `cause` is whatever the solver threw. */
export interface SolverFault extends Error {
  code: "ERR_SOLVER_FAULT";
  report: CheckReport & { ok: false };
}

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
