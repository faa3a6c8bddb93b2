// The rows that every tool tries, in order. Any start of the schedule is a good test set.
import { type Bounds, clamp, conform, isWithin } from "./bounds";
import { anySize, sweep, widthRows } from "./magnitudes";
import { pick, type Random, seededRandom, separateRandom, skewed } from "./random";
import { type CheckSettings, hasShortRows, noRows, type RowSettings } from "./settings";
import { anyShape, loneValue, near, nearTie, type Plan, repeating, uniform } from "./shapes";
import { greed, lookAhead, parity, singlePrecision, trap } from "./traps";

/**
 * The rows that even a slow solution gets: the opening, the lengths around each power of two, and
 * the common widths of cell.
 */
export function plannedRows(bounds: Bounds): Plan[] {
  // The opening has the least length already, so the likeliest width takes that place.
  const edges = aroundPowersOfTwo(bounds.minLength + 1, bounds.maxLength)
    .filter((length) => !(bounds.isEven && length % 2 === 1))
    .map((length): Plan => [length, uniform]);
  const widths = widthRows(bounds).map((plan) => fitted(plan, bounds));
  return [...opening(bounds), ...widths.slice(0, 1), ...edges, ...widths.slice(1)];
}

/** The rows for every power of two within the bounds. */
export function sweptRows(bounds: Bounds, random: Random): Plan[] {
  return sweep(bounds, random(0, 2 ** 31)).map((plan) => fitted(plan, bounds));
}

/** A row whose size of value is left to chance too. */
export function rowOfAnySize(bounds: Bounds, random: Random): Plan {
  return [usualLength(random, bounds), anySize];
}

// Keeps the length's parity if it can, since only a row of odd length can be lost.
function fitted([wanted, shape]: Plan, { minLength, maxLength }: Bounds): Plan {
  const length = Math.min(Math.max(wanted, minLength), maxLength);
  const nearest = [length, length + 1, length - 1].find(
    (other) => other % 2 === wanted % 2 && other >= minLength && other <= maxLength,
  );
  return [nearest ?? length, shape];
}

/** The sizes at which a vectorised solver just fills its vectors, or just does not. */
export function aroundPowersOfTwo(least: number, most: number): number[] {
  const sizes = new Set<number>();
  for (let power = 1; power - 1 <= most; power *= 2) {
    for (const size of [power - 1, power, power + 1]) sizes.add(size);
  }
  return [...sizes].filter((size) => size >= least && size <= most);
}

// The rows most likely to kill. Short ones lead, since their faults are the quickest to shrink.
function opening(bounds: Bounds): Plan[] {
  const { minLength, maxLength, min, max } = bounds;
  const short = (length: number): number => Math.min(Math.max(length, minLength), maxLength);
  // Only a row of odd length can be lost.
  const longestOdd = short(maxLength - 1 + (maxLength % 2));
  const levels = new Set([clamp(0, bounds), max, min]);
  // Plain recursion takes too long on 40 values. On the longest row it might overflow its stack
  // instead, which would hide that.
  const isLong = maxLength > 40;
  const middling: Plan = [short(isLong ? 40 : 16), trap(parity, uniform)];
  return [
    [minLength, uniform],
    [short(2), nearTie(1, near(0, 10))],
    [short(3), nearTie(-1)],
    [short(5), nearTie(0, near(0, 10))],
    [short(6), trap(greed, uniform)],
    [short(7), trap(parity, nearTie(-1, near(0, 100)))],
    [short(9), trap(greed, nearTie(0))],
    [short(11), trap(singlePrecision, nearTie(-1))],
    ...(isLong ? [middling] : []),
    [maxLength, uniform],
    ...[...levels].map((level): Plan => [maxLength, repeating(level)]),
    [maxLength, repeating(min, max)],
    [longestOdd, repeating(min, max)],
    [longestOdd, loneValue],
    [longestOdd, nearTie(-1)],
    [longestOdd, nearTie(0)],
    [short(13), trap(parity, nearTie(0))],
    [short(15), trap(lookAhead, nearTie(-1, near(0, 10)))],
    ...(isLong ? [] : [middling]),
  ];
}

// Long rows are few, so that a quadratic solution gets through in seconds.
function usualLength(random: Random, { minLength, maxLength }: Bounds): number {
  const upTo = (reach: number): number => Math.min(minLength + reach, maxLength);
  const percentile = random(0, 99);
  if (percentile < 35) return random(minLength, upTo(7));
  if (percentile < 85) return random(minLength, upTo(23));
  if (percentile < 99) return random(minLength, upTo(127));
  return random(minLength, maxLength);
}

function anyLength(random: Random, { minLength, maxLength }: Bounds): number {
  return pick(random, [
    maxLength,
    random(minLength, maxLength),
    skewed(random, minLength, maxLength),
  ]);
}

// The search for one row that the filter accepts gives up after this many rows, or values.
const MOST_REJECTED_ROWS = 50_000;
const MOST_REJECTED_VALUES = 10_000_000;

/**
 * Rows for one turn of the schedule, the best first, for a filter to choose from.
 * Throws when the caller has rejected too many.
 */
export function* candidates(
  planned: Plan | undefined,
  random: Random,
  bounds: Bounds,
): Generator<number[], never> {
  let rejected = 0;
  for (let values = 0; rejected < MOST_REJECTED_ROWS && values < MOST_REJECTED_VALUES; rejected++) {
    // A filter may want another length or shape, so the plan loosens step by step.
    let row: number[];
    if (planned !== undefined && rejected < 24) {
      const length = Math.max(planned[0] - (rejected % 2), bounds.minLength);
      row = (rejected < 8 ? planned[1] : anyShape)(length, random, bounds);
    } else {
      row = anyShape((rejected < 150 ? usualLength : anyLength)(random, bounds), random, bounds);
    }
    row = conform(row, bounds);
    if (isWithin(row, bounds)) yield row;
    values += row.length;
  }
  const total = bounds.noTies ? " and an odd total" : "";
  const rule = bounds.isEven ? ` The problem's rows have an even length${total}.` : "";
  throw noRows(
    `the filter rejected ${rejected} rows in a row. Narrow the other options to suit it.${rule}`,
  );
}

/** Returns a test of whether a row is new. Only short rows come up twice, so only they are kept. */
export function newRowTest(): (row: readonly number[]) => boolean {
  const seen = new Set<string>();
  return (row) => {
    if (row.length > 100) return true;
    const key = row.join();
    if (seen.has(key)) return false;
    // The first rows are enough to keep, and a long check must not fill the memory.
    if (seen.size < 100_000) seen.add(key);
    return true;
  };
}

// Narrow bounds may hold fewer rows than a check asks for.
const MOST_REPEATS = 10;
// Most faults that chance finds at all, it finds within this many rows.
const ROWS_BEFORE_SWEEP = 200;

// Aimed and plain rows take turns, in blocks of this many.
const BLOCK = 1000;

/** The examples, and then the schedule, until there have been `runs` rows. */
export async function* schedule(settings: CheckSettings): AsyncGenerator<number[]> {
  yield* settings.examples;
  const aimed = aimedRows(settings);
  const plain = plainRows(settings);
  for (let run = 0; run < settings.runs - settings.examples.length; run++) {
    const isAimed = Math.floor(run / BLOCK) % 2 === 0;
    yield isAimed ? (await aimed.next()).value.row : (await plain.next()).value;
  }
}

// Where rows may be long, plain ones exceed the least length by at most this, and so cost little.
const PLAIN_REACH = 39;

/** Uniform values at uniform lengths, as a plain loop makes them. Search code fails on these. */
export async function* plainRows(settings: CheckSettings): AsyncGenerator<number[], never> {
  const { minLength, maxLength, seed } = settings;
  const random = separateRandom(seed);
  const longest = hasShortRows(settings) ? maxLength : Math.min(minLength + PLAIN_REACH, maxLength);
  for (;;) {
    const plan: Plan = [random(minLength, longest), uniform];
    yield await firstAccepted(candidates(plan, random, settings), settings);
  }
}

/** A row, and whether it was made for one size of value. */
interface ScheduledRow {
  readonly row: number[];
  readonly isForOneSize: boolean;
}

/** Rows that aim at mistakes, without end. A row with no plan has a length and shape by chance. */
export async function* aimedRows(settings: CheckSettings): AsyncGenerator<ScheduledRow, never> {
  const random = seededRandom(settings.seed);
  const isNew = newRowTest();
  async function rowFor(plan: Plan | undefined): Promise<number[]> {
    let row = await firstAccepted(candidates(plan, random, settings), settings);
    for (let repeats = 0; !isNew(row) && repeats < MOST_REPEATS; repeats++) {
      row = await firstAccepted(candidates(undefined, random, settings), settings);
    }
    return row;
  }

  async function* rowsFor(
    plans: readonly (Plan | undefined)[],
    isForOneSize = false,
  ): AsyncGenerator<ScheduledRow> {
    for (const plan of plans) yield { row: await rowFor(plan), isForOneSize };
  }

  yield* rowsFor(plannedRows(settings));
  yield* rowsFor(Array(ROWS_BEFORE_SWEEP).fill(undefined));
  yield* rowsFor(sweptRows(settings, random), true);
  for (;;) yield* rowsFor([undefined, undefined, undefined, rowOfAnySize(settings, random)]);
}

/** The first of the candidates that the filter accepts. */
export async function firstAccepted(
  rows: Iterator<number[], never>,
  { filter }: RowSettings,
): Promise<number[]> {
  for (;;) {
    const row = rows.next().value;
    if (await filter([...row])) return row;
  }
}
