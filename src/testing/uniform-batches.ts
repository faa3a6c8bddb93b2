// Batches that leave their values to chance, and aim only with their rows' lengths, if at all.
import { conform } from "./bounds";
import { separateRandom, shuffled } from "./random";
import { candidates, firstAccepted, plainRows } from "./schedule";
import { type CheckSettings, isAllowed } from "./settings";
import { uniform } from "./shapes";

// A batch of long rows is cut to this many cells of a quadratic solver, or to the fewest rows.
const MOST_CELLS = 2 ** 22;
const FEWEST_ROWS = 3;
const MOST_LONG_ROWS = 9;
// Where this many rows would fit, a few more batches cost little.
const CHEAP_FITTING = 40;
const MOST_PLAIN_ROWS = 24;

/** How many rows of this length a batch may have. */
export function affordable(length: number): number {
  return Math.max(Math.floor(MOST_CELLS / length ** 2), FEWEST_ROWS);
}

/** The schedule's plain rows, a few at a time. */
export async function* plainBatches(
  settings: CheckSettings,
  sameLength: boolean,
): AsyncGenerator<number[][], never> {
  const random = separateRandom(-1 - settings.seed);
  const plain = plainRows(settings);
  for (;;) {
    const rows = [(await plain.next()).value];
    for (let more = random(0, MOST_PLAIN_ROWS - 1); more > 0; more--) {
      if (sameLength) {
        const row = conform(uniform(rows[0].length, random, settings), settings);
        if (await isAllowed(row, settings)) rows.push(row);
      } else {
        rows.push((await plain.next()).value);
      }
    }
    yield rows;
  }
}

/**
 * Ragged batches of rows longer than `short`, at each halving of the greatest length. Some lengths
 * are nearly equal and some far apart, and they come both falling and rising.
 */
export async function* longBatches(
  settings: CheckSettings,
  short: number,
): AsyncGenerator<number[][]> {
  const { minLength, maxLength, isEven } = settings;
  const random = separateRandom(-1 - settings.seed);
  async function rowsOf(lengths: number[]): Promise<number[][]> {
    const rows = [];
    for (const length of lengths) {
      const choices = candidates([Math.max(length, minLength), uniform], random, settings);
      rows.push(await firstAccepted(choices, settings));
    }
    return rows;
  }

  // The shortest come first, since their faults are the quickest to shrink.
  const scales = [];
  for (let longest = maxLength; longest > short; longest >>= 1) scales.unshift(longest);
  for (const longest of scales) {
    const fitting = affordable(longest);
    const count = Math.min(fitting, MOST_LONG_ROWS);
    const falling = (first: number, step: number, length: number): Promise<number[][]> =>
      rowsOf(Array.from({ length }, (_, k) => first - k * step));
    const [nearStep, farStep] = [isEven ? 2 : 1, Math.floor(longest / (count + 1))];
    const mixed = [
      ...(await falling(longest, nearStep, Math.ceil(count / 2))),
      ...(await falling(longest - farStep, farStep, Math.floor(count / 2))),
      ...(await rowsOf([random(minLength, short)])),
    ];
    yield* [mixed, [...mixed].reverse()];
    if (fitting < CHEAP_FITTING) continue;
    const near = await falling(longest, nearStep, count);
    yield* [near, [...near].reverse(), shuffled(random, mixed)];
  }
}
