// The schedule's rows in batches, which aim at what goes wrong between rows.
import { conform, isWithin } from "./bounds";
import { pick, type Random, seededRandom, skewed } from "./random";
import { aroundPowersOfTwo, candidates, firstAccepted, schedule } from "./schedule";
import type { CheckSettings } from "./settings";
import { anyShape, near, nearTie, uniform } from "./shapes";

// Lanes, blocks and windows all come in powers of two.
const COUNTS = aroundPowersOfTwo(1, 4097);
// The most cells that a batch costs a quadratic solver, unless it is of the fewest rows.
const MOST_CELLS = 2 ** 22;
const FEWEST_ROWS = 3;
// A short row exceeds the least length by at most this.
const SHORT = 24;
const SHAPES = [anyShape, anyShape, nearTie(-1, near(0, 10)), near(0, 3), uniform];

const largest = (row: number[]): number => row.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

// How a batch's rows are laid out. `sign` is 1 or -1.
const ARRANGEMENTS: readonly ((rows: number[][], sign: number, random: Random) => number[][])[] = [
  ...Array.from({ length: 4 }, () => (rows: number[][]) => rows),
  (rows, sign) => rows.sort((a, b) => sign * (a.length - b.length)),
  (rows, sign) => rows.sort((a, b) => sign * (largest(a) - largest(b))),
  // One row of large values among small ones, or the reverse, where a sample may miss it.
  (rows, sign, random) => {
    rows.sort((a, b) => sign * (largest(a) - largest(b)));
    const at = rows.length - skewed(random, 1, rows.length);
    return rows.map((_, k) => rows[k === at ? rows.length - 1 : random(0, rows.length >> 3)]);
  },
];

/** The examples, and then batches until there have been `runs`. None is empty. */
export async function* batches(
  settings: CheckSettings,
  sameLength: boolean,
): AsyncGenerator<number[][]> {
  const { examples, minLength, maxLength, runs, seed } = settings;
  const given = sameLength ? examples.map((row) => [row]) : examples.length > 0 ? [examples] : [];
  yield* given.map((rows) => [...rows]);

  // Not the schedule's own source, whose numbers these would repeat.
  const random = seededRandom(-1 - seed);
  const rows = schedule({ ...settings, examples: [], runs: Infinity });
  const short = Math.min(minLength + SHORT, maxLength);
  for (let turn = 0; turn < runs - given.length; turn++) {
    // Every other batch has the next count, once with rows of one length and once with ragged ones.
    const planned = turn % 2 === 0 ? COUNTS.at(turn >> 2) : undefined;
    const isAlike = sameLength || (planned === undefined ? random(0, 2) === 0 : turn % 4 === 0);
    const length = planned === COUNTS.at(-1) ? short : random(minLength, short);
    const lead: number[] = await (planned === undefined
      ? rows.next().then(({ value }) => value)
      : firstAccepted(candidates([length, anyShape], random, settings), settings));

    const wanted = planned ?? (random(0, 9) === 0 ? pick(random, COUNTS) : skewed(random, 1, 70));
    const affordable = Math.max(Math.floor(MOST_CELLS / lead.length ** 2), FEWEST_ROWS);
    const count = Math.min(wanted, affordable);
    const hand = await partnersOf(lead, count, isAlike);
    const picked = Array.from({ length: count }, () => pick(random, hand));
    picked[random(0, count - 1)] = lead;
    const arranged = pick(random, ARRANGEMENTS)(picked, pick(random, [1, -1]), random);
    yield arranged.includes(lead) ? arranged : [...arranged.slice(1), lead];
  }

  // The rows that a batch is dealt from: the lead, the lead in other orders, and some new rows.
  async function partnersOf(lead: number[], count: number, isAlike: boolean): Promise<number[][]> {
    const cut = random(0, lead.length);
    const reordered = [[...lead].reverse(), [...lead.slice(cut), ...lead.slice(0, cut)]];
    const others = Array.from({ length: Math.min(count - 1, 4 + (count >> 4), 64) }, () => {
      const length = isAlike ? lead.length : random(minLength, short);
      return conform(pick(random, SHAPES)(length, random, settings), settings);
    });
    const hand = [lead];
    for (const row of [...(isAlike || lead.length <= short ? reordered : []), ...others]) {
      if (isWithin(row, settings) && (await settings.filter([...row]))) hand.push(row);
    }
    return hand;
  }
}
