// Rows at every size of value. A fast solver picks narrow cells when the values fit them, and so
// can be wrong at one size alone.
import { type Bounds, clamp } from "./bounds";
import { pick, seededRandom } from "./random";
import { anyShape, nearTie, type Plan, type Shape, uniform } from "./shapes";

/** The signs of a row's values, apart from zeros. */
export type Signs = "positive" | "negative" | "both";

/**
 * The part of the bounds whose magnitudes are at most `top`, with these signs where it has them.
 */
export function narrowed(bounds: Bounds, top: number, signs: Signs): Bounds {
  const zero = clamp(0, bounds);
  // Bounds that have no such values still have values that differ by as much.
  const centre = Math.abs(zero) < top ? 0 : zero;
  const min = signs === "positive" && bounds.max > 0 ? zero : clamp(centre - top, bounds);
  const max = signs === "negative" && bounds.min < 0 ? zero : clamp(centre + top, bounds);
  return { ...bounds, min, max };
}

function upTo(top: number, signs: Signs, shape: Shape): Shape {
  return (length, random, bounds) => shape(length, random, narrowed(bounds, top, signs));
}

// The value within the bounds that is farthest from 0.
const peakOf = ({ min, max }: Bounds): number => (max >= -min ? max : min);

// In a row of odd length the second player gets every greatest value: no margin is larger.
const seesaw: Shape = (length, _, { min, max }) =>
  Array.from({ length }, (_, k) => (k % 2 === 0 ? min : max));

// No total is larger.
const level: Shape = (length, _, bounds) => Array(length).fill(peakOf(bounds));

// The value, the total and the margin are all of one size.
function lonePeak(at: number): Shape {
  return (length, _, bounds) =>
    Array.from({ length }, (_, k) => (k === at ? peakOf(bounds) : clamp(0, bounds)));
}

const withPeak: Shape = (length, random, bounds) => {
  const at = random(0, Math.max(length - 1, 0));
  return uniform(length, random, bounds).map((value, k) => (k === at ? peakOf(bounds) : value));
};

const closeGame: Shape = (length, random, bounds) =>
  nearTie(random(-1, 0), withPeak)(length, random, bounds);

// The second player gets the greatest value and wins by 1, unless that value is cut to fit.
const wonByPeak: Shape = (length, random, bounds) => {
  const { min, max } = bounds;
  const left = random(min, max);
  const start = [left, max, clamp(max - 1 - left, bounds)];
  return Array.from({ length }, (_, k) => start.at(k) ?? min);
};

// One seed gives twins: a tie, and nearly the same row lost by 1. An error in their margins, of
// either sign, changes the winner of one.
function twin(margin: 0 | -1, seed: number): Shape {
  return (length, _, bounds) => {
    const random = seededRandom(seed);
    const tie = nearTie(0, withPeak)(length, random, bounds);
    return nearTie(margin, () => [...tie])(length, random, bounds);
  };
}

/** Rows for cells of 16, 8 and 32 bits, signed and unsigned, as far as the bounds reach them. */
export function widthRows({ min, max, maxLength }: Bounds): Plan[] {
  const rows: Plan[] = [];
  for (const bits of [16, 8, 32]) {
    const [signed, unsigned] = [2 ** (bits - 1), 2 ** bits];
    if (max >= signed) {
      rows.push([5, upTo(signed - 1, "positive", seesaw)]);
      rows.push([3, upTo(signed, "positive", lonePeak(0))]);
    }
    if (max >= unsigned) {
      rows.push([5, upTo(unsigned - 1, "positive", seesaw)]);
      rows.push([3, upTo(unsigned, "positive", wonByPeak)]);
    }
    if (min <= -signed) rows.push([3, upTo(signed - 1, "negative", seesaw)]);
  }
  // Values of 8 bits overflow a cell of 16 only in a row of hundreds.
  if (max >= 2 ** 7 && maxLength > 2 ** 8) rows.push([545, upTo(2 ** 7 - 1, "positive", seesaw)]);
  return rows;
}

// A round has a row for each power of two. Its values go up to the power plus `offset`.
type Round = [length: number, offset: number, signs: Signs, shape: (seed: number) => Shape];

// The likeliest to find a fault come first.
const ROUNDS: readonly Round[] = [
  [5, -1, "positive", () => seesaw],
  [3, 0, "positive", () => wonByPeak],
  [35, -1, "positive", (seed) => twin(0, seed)],
  [35, -1, "positive", (seed) => twin(-1, seed)],
  [3, -1, "negative", () => seesaw],
  [3, 0, "positive", () => lonePeak(0)],
  [3, 1, "negative", () => lonePeak(0)],
  [19, -1, "both", (seed) => twin(0, seed)],
  [19, -1, "both", (seed) => twin(-1, seed)],
  [19, 1, "positive", () => seesaw],
  [2, 0, "both", () => seesaw],
  [4, 0, "positive", () => level],
  [1, 0, "positive", () => level],
  [3, -1, "positive", () => lonePeak(1)],
];

function powersWithin({ min, max }: Bounds): number[] {
  const length = Math.ceil(Math.log2(Math.max(max, -min) + 2));
  return Array.from({ length }, (_, k) => 2 ** (k + 1));
}

/** Rows with values just at, below and above each power of two within the bounds, in rounds. */
export function sweep(bounds: Bounds, seed: number): Plan[] {
  const rounds = ROUNDS.filter(([, , signs]) => signs !== "negative" || bounds.min < 0);
  return rounds.flatMap(([length, offset, signs, shape]) =>
    powersWithin(bounds).map((power, k): Plan => [
      length,
      upTo(power + offset, signs, shape(seed + k)),
    ]),
  );
}

/** Any shape, at any size of value. Each doubling is as likely, and so are its edges. */
export const anySize: Shape = (length, random, bounds) => {
  const power = pick(random, powersWithin(bounds));
  const ten = 10 ** Math.floor(Math.log10(power));
  const top = pick(random, [power - 1, power, power + 1, ten, power - random(0, power / 2)]);
  const signs = pick(random, ["positive", "negative", "both"] as const);
  const shape = pick(random, [anyShape, closeGame]);
  return upTo(top, signs, shape)(length, random, bounds);
};
