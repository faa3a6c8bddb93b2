// Simpler rows to try in place of one that fails.
// Each is shorter, or as long with values nearer to 0.
import type { Random } from "fast-check";
import { clamp, generateRow } from "./generate";
import type { CheckSettings } from "./settings";

/** One way to simplify a row, as the rows that it yields. */
export type Pass = () => Iterable<number[]>;

// How many places of a long row a pass tries, and how many new rows a search tries.
const PLACES = 24;
const SEARCHES = 120;

/** The passes for a row, those that gain the most first. */
export function passesFor(row: number[], random: Random, settings: CheckSettings): Pass[] {
  const simplest = clamp(0, settings);
  return [
    () => withoutStretches(row),
    () => shorterRows(row.length, random, settings),
    () => scaledDown(row, simplest),
    ...row.slice(0, PLACES).map((_, at) => () => lowered(row, at, simplest)),
  ];
}

function* withoutStretches(row: number[]): Iterable<number[]> {
  // Even sizes keep every value with the same player.
  for (let size = 2 ** Math.floor(Math.log2(row.length)); size >= 1; size /= 2) {
    const step = Math.ceil(row.length / (size <= 2 ? PLACES : 2));
    for (let at = row.length - size; at >= 0; at -= step) {
      yield [...row.slice(0, at), ...row.slice(at + size)];
    }
  }
}

// The shortest failing row is often no part of the one in hand.
function* shorterRows(length: number, random: Random, settings: CheckSettings): Iterable<number[]> {
  if (length <= settings.minLength) return;
  for (let tries = 0; tries < SEARCHES; tries++) {
    const shorter = Math.max(settings.minLength, length - 1 - (tries % 4));
    yield generateRow(random, shorter, settings);
  }
}

function* scaledDown(row: number[], simplest: number): Iterable<number[]> {
  if (row.every((value) => value === simplest)) return;
  yield row.map(() => simplest);
  for (const divisor of [1e6, 1e3, 10, 2]) {
    yield row.map((value) => simplest + Math.trunc((value - simplest) / divisor));
  }
}

function* lowered(row: number[], at: number, simplest: number): Iterable<number[]> {
  for (let step = row[at] - simplest; step !== 0; step = Math.trunc(step / 2)) {
    yield row.map((value, k) => (k === at ? value - step : value));
  }
}
