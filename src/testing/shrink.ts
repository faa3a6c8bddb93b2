// From a row that fails to a simpler one that does: shorter, or as long with values nearer to 0.
import { type Bounds, clamp, conform, isWithin } from "./bounds";
import { realTime } from "./clock";
import { type Random, seededRandom } from "./random";
import { newRowTest } from "./schedule";
import { type CheckSettings, isAllowed } from "./settings";
import { anyShape } from "./shapes";

// How many places of a long row a pass tries, and how many new rows a search tries.
const PLACES = 24;
const SEARCHES = 120;
// A batch of more rows is first cut by bisection.
const MANY_ROWS = 5000;
const DIVISORS = [Infinity, 1e6, 1e3, 10, 2];

/** The time and the calls that shrinking may use. */
export class Budget {
  /** Whether a call has been refused, so that a simpler row may have been missed. */
  isSpent: boolean = false;
  readonly #deadline: number;
  #callsLeft: number;

  constructor(seconds: number, mostCalls: number = 1000) {
    this.#deadline = realTime() + 1000 * seconds;
    // One call is kept for running the reported row again.
    this.#callsLeft = mostCalls - 1;
  }

  /** Says whether another call may be made, and counts it. */
  mayCall(): boolean {
    this.isSpent ||= this.#callsLeft-- <= 0 || realTime() >= this.#deadline;
    return !this.isSpent;
  }
}

/** Rows that fail together, and the one at which they do. */
export interface Failing {
  readonly rows: number[][];
  readonly index: number;
}

/** The simplest failure found from `found`: first with fewer rows, and then with simpler ones. */
export async function shrinkRows<T extends Failing>(
  found: T,
  settings: CheckSettings,
  budget: Budget,
  attempt: (rows: number[][]) => Promise<T | undefined>,
): Promise<T> {
  let best = found;
  async function fails(rows: number[][]): Promise<boolean> {
    const failure = await attempt(rows);
    best = failure ?? best;
    return failure !== undefined;
  }

  async function dropRows(): Promise<void> {
    const { rows, index } = best;
    const near = [1, 2].map((count) => rows.slice(Math.max(index + 1 - count, 0), index + 1));
    for (const fewer of [...near, ...withoutStretches(rows)]) {
      if (fewer.length === 0 || fewer.length === rows.length) continue;
      if (!budget.mayCall()) return;
      if (await fails(fewer)) return dropRows();
    }
  }

  // Tries the rows as `change` leaves them, unless the settings forbid one.
  async function failsWith(change: (row: number[], k: number) => number[]): Promise<boolean> {
    const rows = best.rows.map(change);
    for (const row of new Set(rows.filter((row, k) => row !== best.rows[k]))) {
      if (!(await isAllowed(row, settings))) return false;
    }
    return fails(rows);
  }

  // A fault past a kernel's first window needs so many rows that each call is dear.
  async function findShortestStart(): Promise<void> {
    for (let passing = 0; passing + 1 < best.rows.length && budget.mayCall();) {
      const count = (passing + best.rows.length) >> 1;
      if (!(await fails(best.rows.slice(0, count)))) passing = count;
    }
  }

  if (best.rows.length > MANY_ROWS) await findShortestStart();
  await dropRows();
  // Lanes and state go by position, so rows may fail only if they get shorter together.
  await shrinkRow(best.rows[best.index], settings, budget, (simpler) =>
    failsWith(
      shared((row) => {
        if (row === best.rows[best.index]) return simpler;
        return row.length > simpler.length ? conform(row.slice(0, simpler.length), settings) : row;
      }),
    ),
  );
  if (best.rows.length === 1) return best;
  // Or they may have to keep the differences between their lengths.
  const shortest = best.rows.reduce((least, { length }) => Math.min(least, length), Infinity);
  for (let cut = shortest - settings.minLength; cut > 0; cut >>= 1) {
    if (budget.mayCall()) await failsWith(shared((row) => conform(row.slice(0, -cut), settings)));
  }
  // Most rows of a large batch only take up room.
  const zero = clamp(0, settings);
  for (const divisor of DIVISORS) {
    const scaled = shared((row) => conform(divided(row, divisor, zero), settings));
    if (budget.mayCall()) await failsWith((row, k) => (k === best.index ? row : scaled(row)));
    if (budget.mayCall()) await failsWith(scaled);
  }
  for (const at of new Set([best.index, ...best.rows.keys()])) {
    if (at >= best.rows.length || !budget.mayCall()) break;
    await shrinkRow(best.rows[at], settings, budget, (simpler) =>
      failsWith((row, k) => (k === at ? simpler : row)),
    );
  }
  const isSmaller = best.rows.flat().length < found.rows.flat().length;
  return isSmaller ? shrinkRows(best, settings, budget, attempt) : best;
}

// A large batch repeats its rows. Changed once each, they stay shared, and their answers known.
function shared(change: (row: number[]) => number[]): (row: number[]) => number[] {
  const changed = new Map<number[], number[]>();
  return (row) => changed.get(row) ?? changed.set(row, change(row)).get(row)!;
}

/** The simplest row found on which `fails` holds, as it does on `row`. It obeys the settings. */
export async function shrinkRow(
  row: number[],
  settings: CheckSettings,
  budget: Budget,
  fails: (row: number[]) => Promise<boolean>,
): Promise<number[]> {
  const random = seededRandom(settings.seed);
  const isNew = newRowTest();
  let simplest = row;
  let rows = simplerRows(row, 0, random, settings);
  for (let next = rows.next(); !next.done; next = rows.next()) {
    const { row: candidate, pass } = next.value;
    if (!isNew(candidate) || !(await settings.filter([...candidate]))) continue;
    if (!budget.mayCall()) break;
    if (!(await fails(candidate))) continue;
    simplest = candidate;
    rows = simplerRows(candidate, pass, random, settings);
  }
  return simplest;
}

/**
 * Rows to try in place of `row`, by one pass after another. Resume at the pass that last gained.
 */
export function* simplerRows(
  row: number[],
  firstPass: number,
  random: Random,
  bounds: Bounds,
): Generator<{ row: number[]; pass: number }> {
  const zero = clamp(0, bounds);
  const passes = [
    () => prefixes(row),
    () => withoutStretches(row),
    () => scaledDown(row, zero),
    () => shorterRows(row.length, random, bounds),
    ...row.slice(0, PLACES).map((_, at) => () => lowered(row, at, zero)),
  ];
  for (let turn = 0; turn < passes.length; turn++) {
    const pass = (firstPass + turn) % passes.length;
    for (const proposed of passes[pass]()) {
      const simpler = conform(proposed, bounds);
      // A cut that `conform` undoes gains next to nothing, and would do so again and again.
      if (proposed.length < row.length && simpler.length === row.length) continue;
      if (isWithin(simpler, bounds) && isSimpler(simpler, row, zero)) yield { row: simpler, pass };
    }
  }
}

// A strict order, so shrinking ends.
function isSimpler(row: number[], than: number[], zero: number): boolean {
  if (row.length !== than.length) return row.length < than.length;
  const at = row.findIndex((value, k) => value !== than[k]);
  return at >= 0 && Math.abs(row[at] - zero) < Math.abs(than[at] - zero);
}

// From the shortest up, since a slow solution pays most for a long row.
function* prefixes(row: number[]): Iterable<number[]> {
  for (let length = 2; length < row.length; length *= 2) {
    yield row.slice(0, length - (row.length % 2));
  }
}

// The list without one stretch of it, the longest stretches first.
function* withoutStretches<T>(list: readonly T[]): Iterable<T[]> {
  // Even sizes keep every value with the same player.
  for (let size = 2 ** Math.floor(Math.log2(list.length)); size >= 1; size /= 2) {
    const step = Math.ceil(list.length / (size <= 2 ? PLACES : 2));
    for (let at = list.length - size; at >= 0; at -= step) {
      yield [...list.slice(0, at), ...list.slice(at + size)];
    }
  }
}

// The shortest failing row is often no part of the one in hand. A long one fails for its length.
function* shorterRows(length: number, random: Random, bounds: Bounds): Iterable<number[]> {
  if (length <= bounds.minLength || length > bounds.minLength + 2 * PLACES) return;
  for (let tries = 0; tries < SEARCHES; tries++) {
    yield anyShape(Math.max(bounds.minLength, length - 1 - (tries % 4)), random, bounds);
  }
}

function divided(row: number[], divisor: number, zero: number): number[] {
  return row.map((value) => zero + Math.trunc((value - zero) / divisor));
}

function* scaledDown(row: number[], zero: number): Iterable<number[]> {
  for (const divisor of DIVISORS) yield divided(row, divisor, zero);
  // A near tie survives only if its large values fall together.
  const least = row.reduce(
    (least, value) => (value > zero ? Math.min(least, value) : least),
    Infinity,
  );
  yield row.map((value) => (value > zero ? zero + (value - least) : value));
}

function* lowered(row: number[], at: number, zero: number): Iterable<number[]> {
  for (let step = row[at] - zero; step !== 0; step = Math.trunc(step / 2)) {
    yield row.map((value, k) => (k === at ? value - step : value));
  }
}
