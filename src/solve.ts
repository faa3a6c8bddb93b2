// One game.
import { withBackend } from "./backend/choice";
import { WINDOW_VALUES } from "../assembly/capacity";
import type { Backend, Held } from "./backend/interface";
import { coded, rowName } from "./errors";
import { limits } from "./limits";
import { readOptions, type Settings } from "./input/options";
import { type AnyOutcome, convertOutcome, outcome } from "./outcome";
import { solveFromEnds } from "./residue/ends";
import { reduceRow } from "./residue/reduce";
import { exactValue, type Slice, wholeRow } from "./input/row";
import { stage, stageInts } from "./input/stage";
import type { ClassicMethod, Method, Options, Outcome, Row } from "./types";

// From this length on, a vain try at play from the ends costs a row little.
const SHORTEST_FROM_ENDS = 8192;

/**
 * Whether the first player wins under best play. A tie counts as a win.
 * @example predictTheWinner([1, 5, 2]); // false
 */
export function predictTheWinner(row: Row, options?: Options): boolean {
  return solveRow(row, readOptions(options)).margin >= 0;
}

/**
 * The winner, the margin and both totals under best play. Exact, or it throws.
 * @example solve([1, 5, 233, 7]); // { winner: "first", margin: 222, first: 234, second: 12 }
 */
export function solve(row: Row, options?: Options<false>): Outcome;
export function solve(row: Row, options: Options<true>): Outcome<bigint>;
export function solve(row: Row, options?: Options): Outcome<number | bigint>;
export function solve(row: Row, options?: Options): Outcome<number | bigint> {
  const settings = readOptions(options);
  return convertOutcome(solveRow(row, settings), settings.bigint);
}

function solveRow(row: Row, settings: Settings): AnyOutcome {
  const isUsual = settings.method === "auto" && Array.isArray(row);
  const found = isUsual ? withBackend(settings.backend, solveInts, row) : undefined;
  return found ?? solveAnyRow(row, settings);
}

// The commonest call, a short array of 32-bit integers, with nothing allocated but its outcome.
function solveInts(backend: Backend, row: readonly unknown[]): Outcome | undefined {
  const { length } = row;
  if (length >= SHORTEST_FROM_ENDS || !stageInts(row, 0, length, backend.ints, 0)) return undefined;
  return solveStaged(backend, length, "ints");
}

function solveAnyRow(row: Row, settings: Settings): AnyOutcome {
  const slice = wholeRow(row);
  return withBackend(settings.backend, (backend) => solveSlice(backend, slice, settings.method));
}

/** The outcome of one game, or the error for its first invalid value. */
export function solveSlice(backend: Backend, slice: Slice, method: Method): AnyOutcome {
  if (method !== "auto") return solveClassic(backend, slice, method);
  const { values, start, end } = slice;
  const length = end - start;
  let found: AnyOutcome | undefined;
  // A longer row has to meet the limit on its residue, whichever way it could be solved.
  if (length >= SHORTEST_FROM_ENDS && length <= limits.residue) {
    found = solveFromEnds(backend, slice);
  }
  if (length <= WINDOW_VALUES) {
    found ??= solveStaged(backend, length, stage(backend, values, start, end));
  }
  return found ?? reduceRow(backend, slice).outcome();
}

// The outcome of the window's first `length` values, unless the backend declines them.
function solveStaged(backend: Backend, length: number, held: Held): Outcome | undefined {
  backend.offsets[1] = length;
  if (backend.solve(1, held) !== 0) return undefined;
  return outcome(backend.margin[0], backend.first[0], backend.second[0]);
}

function solveClassic(backend: Backend, slice: Slice, method: ClassicMethod): AnyOutcome {
  const { values, start, end } = slice;
  const length = end - start;
  if (length > limits[method]) {
    throw beyondMethod(method, slice, `at most ${limits[method]} values`, `has ${length}`);
  }
  backend.offsets[1] = length;
  if (backend.classic(1, stage(backend, values, start, end), method) === 0) {
    for (let at = start; at < end; at++) exactValue(slice, at);
    throw beyondMethod(method, slice, "magnitudes that sum to at most 2^53 − 1", "exceeds that");
  }
  return outcome(backend.margin[0], backend.first[0], backend.second[0]);
}

function beyondMethod(method: ClassicMethod, slice: Slice, limit: string, found: string): Error {
  const message = `Method "${method}" takes ${limit}, and ${rowName(slice.id)} ${found}. Use "auto".`;
  return coded(RangeError, "ERR_LIMIT_EXCEEDED", message, slice.id);
}
