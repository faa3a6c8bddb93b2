// One game.
import { withBackend } from "./backend/choice";
import type { Backend, Held } from "./backend/interface";
import { coded, rowName } from "./errors";
import { limits } from "./limits";
import { readOptions, type Settings } from "./input/options";
import { type AnyOutcome, convertOutcome, outcome } from "./outcome";
import { SHORTEST_FROM_ENDS, solveFromEnds } from "./residue/ends";
import { reduceRow } from "./residue/reduce";
import { checkValues, type Slice, wholeRow } from "./input/row";
import { stage, stageAlone, stageInts } from "./input/stage";
import type { ClassicMethod, Options, Outcome, Row } from "./types";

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
  backend.offsets[1] = length;
  return solveStaged(backend, "ints");
}

function solveAnyRow(row: Row, { backend: choice, method }: Settings): AnyOutcome {
  const slice = wholeRow(row);
  if (method === "auto") return withBackend(choice, solveSlice, slice);
  return withBackend(choice, (backend) => solveClassic(backend, slice, method));
}

/** The outcome of one game, or the error for its first invalid value. */
export function solveSlice(backend: Backend, slice: Slice): AnyOutcome {
  return (
    solveFromEnds(backend, slice) ??
    solveStaged(backend, stageAlone(backend, slice)) ??
    reduceRow(backend, slice).outcome()
  );
}

/** The same for a row that the window cannot take. It leaves the window's offsets and results alone. */
export function solveInParts(backend: Backend, slice: Slice): AnyOutcome {
  return solveFromEnds(backend, slice) ?? reduceRow(backend, slice).outcome();
}

// The outcome of the window's only row, unless the backend declines it.
function solveStaged(backend: Backend, held: Held | undefined): Outcome | undefined {
  if (held === undefined || backend.solve(1, held) !== 0) return undefined;
  return outcome(backend.margin[0], backend.first[0], backend.second[0]);
}

/** The outcome of one game by a classic method, or the error that says why that cannot take it. */
export function solveClassic(backend: Backend, slice: Slice, method: ClassicMethod): AnyOutcome {
  const { values, start, end } = slice;
  const length = end - start;
  if (length > limits[method]) {
    throw beyondMethod(method, slice, `at most ${limits[method]} values`, `has ${length}`);
  }
  backend.offsets[1] = length;
  if (backend.classic(1, stage(backend, values, start, end), method) === 0) {
    checkValues(slice);
    throw beyondMethod(method, slice, "magnitudes that sum to at most 2^53 − 1", "exceeds that");
  }
  return outcome(backend.margin[0], backend.first[0], backend.second[0]);
}

function beyondMethod(method: ClassicMethod, slice: Slice, limit: string, found: string): Error {
  const message = `Method "${method}" takes ${limit}, and ${rowName(slice.id)} ${found}. Use "auto".`;
  return coded(RangeError, "ERR_LIMIT_EXCEEDED", message, slice.id);
}
