import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A source of integers from `min` to `max`. */
export type Random = (min: number, max: number) => number;

/** A source that depends on every bit of a safe integer. */
export function seededRandom(seed: number): Random {
  // A generator takes 32 bits, so the upper ones choose a mask for the lower.
  const mask = generatorOf(Math.floor(seed / 2 ** 32)).next();
  const generator = generatorOf(seed ^ mask);
  return (min, max) => uniformInt(generator, min, max);
}

/** Another source for this seed. Drawing from it leaves the rows of `seededRandom` as they are. */
export function separateRandom(seed: number): Random {
  return seededRandom(seededRandom(seed)(0, 2 ** 40));
}

function generatorOf(seed: number): ReturnType<typeof xoroshiro128plus> {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start alike, and a jump spreads their difference.
  generator.jump();
  return generator;
}

/** One of the choices. */
export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[random(0, choices.length - 1)];
}

/** The items in a random order. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const order = [...items];
  for (let k = order.length - 1; k > 0; k--) {
    const other = random(0, k);
    [order[k], order[other]] = [order[other], order[k]];
  }
  return order;
}

/** An integer from `min` to `max`, with each doubling of its distance from `min` as likely. */
export function skewed(random: Random, min: number, max: number): number {
  return min - 1 + Math.floor((max - min + 2) ** (random(0, 2 ** 30 - 1) / 2 ** 30));
}
