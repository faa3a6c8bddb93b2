// Rows that expose mistakes. Uniform values alone almost never tie, repeat or reach a bound.
import { type Bounds, clamp } from "./bounds";
import { withMargin } from "./near-tie";
import { pick, type Random } from "./random";

/** Makes a row of a given length, with values within the bounds. */
export type Shape = (length: number, random: Random, bounds: Bounds) => number[];

/** The length and the shape of a row. */
export type Plan = [length: number, shape: Shape];

/** Values from all over the range. */
export const uniform: Shape = (length, random, { min, max }) =>
  Array.from({ length }, () => random(min, max));

/** Values within `reach` of `centre`, or of the bound nearest to it. */
export function near(centre: number, reach: number): Shape {
  return (length, random, bounds) => {
    const [min, max] = [-reach, reach].map((step) => clamp(clamp(centre, bounds) + step, bounds));
    return uniform(length, random, { ...bounds, min, max });
  };
}

/** These values in turn, as near as the bounds allow. */
export function repeating(...values: number[]): Shape {
  return (length, _, bounds) =>
    Array.from({ length }, (_, k) => clamp(values[k % values.length], bounds));
}

/** A row with this margin, where one can be found. */
export function nearTie(margin: number, shape: Shape = uniform): Shape {
  return (length, random, bounds) =>
    withMargin(margin, () => shape(length, random, bounds), random, bounds);
}

/** Zeros around one -1 or 1, which fills a memo with the values that people use for "unknown". */
export const loneValue: Shape = (length, _, bounds) => {
  const zero = clamp(0, bounds);
  const lone = clamp(zero > bounds.min ? zero - 1 : zero + 1, bounds);
  return Array.from({ length }, (_, k) => (k === length >> 1 ? lone : zero));
};

const extremes: Shape = (length, random, bounds) =>
  Array.from({ length }, () => pick(random, [bounds.min, bounds.max, clamp(0, bounds)]));

const fewValues: Shape = (length, random, bounds) => {
  const few = uniform(random(1, 3), random, bounds);
  return Array.from({ length }, () => pick(random, few));
};

// Where a row's values come from.
const PALETTES: readonly Shape[] = [
  uniform,
  uniform,
  ...[1, 3, 10, 100].map((reach) => near(0, reach)),
  near(Infinity, 2),
  near(-Infinity, 2),
  extremes,
  fewValues,
];

// How they are laid out.
const ARRANGEMENTS: readonly ((row: number[], random: Random, bounds: Bounds) => number[])[] = [
  ...Array.from({ length: 5 }, () => (row: number[]) => row),
  (row, random) => row.sort(random(0, 1) === 0 ? (a, b) => a - b : (a, b) => b - a),
  // A mirrored row of even length is often a tie.
  (row) => row.map((_, k) => row[Math.min(k, row.length - 1 - k)]),
  // One player can take every greatest value, which makes the largest margins.
  (row, random, { max }) => {
    const parity = random(0, 1);
    return row.map((value, k) => (k % 2 === parity ? max : value));
  },
  // A prize one step in from an end punishes whoever takes that end for being the larger.
  (row, random, { max }) => {
    const at = pick(random, [1, row.length - 2]);
    return row.map((value, k) => (k === at ? max : value));
  },
];

/** Any of the shapes. One row in four is a near tie, mostly among large values. */
export const anyShape: Shape = (length, random, bounds) => {
  if (random(0, 3) === 0) {
    const palette = pick(random, [uniform, uniform, uniform, near(0, 10)]);
    return nearTie(random(-1, 1), palette)(length, random, bounds);
  }
  return pick(random, ARRANGEMENTS)(pick(random, PALETTES)(length, random, bounds), random, bounds);
};
