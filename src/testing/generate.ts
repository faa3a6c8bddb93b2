// Rows that expose mistakes. Uniform values alone almost never tie, repeat or reach a bound.
import type { Random } from "fast-check";
import { solve } from "predict-the-winner";
import type { CheckSettings } from "./settings";

type Range = Pick<CheckSettings, "min" | "max">;
type Palette = (random: Random, range: Range) => () => number;
type Arrangement = (row: number[], random: Random, range: Range) => number[];

/** The value of the range nearest to `value`. */
export function clamp(value: number, { min, max }: Range): number {
  return Math.min(Math.max(value, min), max);
}

function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[random.nextInt(0, choices.length - 1)];
}

function near(centre: (range: Range) => number, reach: number): Palette {
  return (random, range) => () =>
    random.nextInt(clamp(centre(range) - reach, range), clamp(centre(range) + reach, range));
}

const uniform: Palette = (random, range) => () => random.nextInt(range.min, range.max);

// Where a row's values come from.
const PALETTES: readonly Palette[] = [
  uniform,
  uniform,
  ...[1, 3, 10, 100].map((reach) => near((range) => clamp(0, range), reach)),
  near((range) => range.max, 2),
  near((range) => range.min, 2),
  (random, range) => () => pick(random, [range.min, range.max, clamp(0, range)]),
  (random, range) => {
    const few = Array.from({ length: random.nextInt(1, 3) }, uniform(random, range));
    return () => pick(random, few);
  },
];

// How they are laid out.
const ARRANGEMENTS: readonly Arrangement[] = [
  ...Array.from({ length: 5 }, () => (row: number[]) => row),
  (row, random) => row.sort(random.nextBoolean() ? (a, b) => a - b : (a, b) => b - a),
  // A mirrored row of even length is often a tie.
  (row) => row.map((_, k) => row[Math.min(k, row.length - 1 - k)]),
  // One player can take every greatest value, which makes the largest margins.
  (row, random, { max }) => {
    const parity = random.nextInt(0, 1);
    return row.map((value, k) => (k % 2 === parity ? max : value));
  },
  // A prize one step in from an end punishes whoever takes that end for being the larger.
  (row, random, { max }) => {
    const at = pick(random, [1, row.length - 2]);
    return row.map((value, k) => (k === at ? max : value));
  },
  // Moving one value by the margin often makes a tie, or misses it by one, among large values too.
  (row, random, range) => {
    const at = random.nextInt(0, Math.max(row.length - 1, 0));
    const shift = Number(solve(row, { bigint: true }).margin) + random.nextInt(-1, 1);
    const direction = pick(random, [-1, 1]);
    return row.map((value, k) => (k === at ? clamp(value + direction * shift, range) : value));
  },
];

/** A row of this length, with values in the range. */
export function generateRow(random: Random, length: number, range: Range): number[] {
  const row = Array.from({ length }, pick(random, PALETTES)(random, range));
  return pick(random, ARRANGEMENTS)(row, random, range);
}

// This share of the runs walks up through the shortest lengths, so that a first fault is a short
// one.
const SHORT_SHARE = 0.6;
const SHORT_LENGTHS = 12;

/** The length of a row, when `progress` of the runs, from 0 to 1, are done. */
export function lengthAt(
  random: Random,
  progress: number,
  { minLength, maxLength }: CheckSettings,
): number {
  const lengths = maxLength - minLength + 1;
  if (progress < SHORT_SHARE) {
    return minLength + Math.floor((progress / SHORT_SHARE) * Math.min(lengths, SHORT_LENGTHS));
  }
  const kind = random.nextInt(0, 3);
  if (kind === 0) return maxLength;
  if (kind === 1) return minLength + Math.floor(lengths ** random.nextDouble()) - 1;
  return random.nextInt(minLength, maxLength);
}
