// The schedule's rows in batches, which aim at what goes wrong between rows.
import { type Bounds, conform } from "./bounds";
import { largeBatches } from "./large-batches";
import { anySize, narrowed } from "./magnitudes";
import { pick, type Random, seededRandom, shuffled, skewed } from "./random";
import { aimedRows, aroundPowersOfTwo, candidates, firstAccepted } from "./schedule";
import { affordable, longBatches, plainBatches } from "./uniform-batches";
import { type CheckSettings, COSTLY_RUNS, isAllowed } from "./settings";
import { anyShape, near, nearTie, uniform } from "./shapes";

/** The most rows in any batch but the large ones. */
export const MOST_ROWS = 4097;

// Lanes, blocks and windows all come in powers of two.
const COUNTS = aroundPowersOfTwo(1, MOST_ROWS);
// The planned counts up to this one are never cut to what is affordable.
const MOST_UNCUT = 17;
// Once for each doubling of their length, long rows fill a vector of eight and leave a tail.
const VECTOR_AND_TAIL = 11;
// A short row exceeds the least length by at most this.
const SHORT = 24;
// Once the counts are done. A default check then has about 100 plain batches.
const TURNS_TO_A_PLAIN_BATCH = 8;
const SHAPES = [
  anyShape,
  anyShape,
  nearTie(-1, near(0, 10)),
  near(0, 3),
  near(0, 100),
  uniform,
  anySize,
];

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

/** A batch before it is dealt: its one sure row, its count, and the other rows to choose from. */
interface Deal {
  readonly lead: number[];
  readonly count: number;
  readonly partners: number[][];
}

/**
 * The examples, the usual batches up to COSTLY_RUNS, and then the large ones. With `runs`, it stops
 * after that many, or goes on with usual ones. None is empty.
 */
export async function* batches(
  settings: CheckSettings,
  sameLength: boolean,
  runs: number | undefined,
): AsyncGenerator<number[][]> {
  const { examples } = settings;
  const together = examples.length > 0 ? [[...examples]] : [];
  const given = sameLength ? examples.map((row) => [row]) : together;
  yield* given;

  const usual = endlessBatches(settings, sameLength);
  const large = largeBatches(settings, sameLength);
  for (let run = given.length; run < (runs ?? Infinity); run++) {
    const next = run < COSTLY_RUNS ? undefined : await large.next();
    if (next?.done && runs === undefined) return;
    yield next?.value ?? (await usual.next()).value;
  }
}

async function* endlessBatches(
  settings: CheckSettings,
  sameLength: boolean,
): AsyncGenerator<number[][], never> {
  const { minLength, maxLength, seed } = settings;
  // Not the schedule's own source, whose numbers these would repeat.
  const random = seededRandom(-1 - seed);
  const leads = aimedRows(settings);
  const plain = plainBatches(settings, sameLength);
  const short = Math.min(minLength + SHORT, maxLength);
  const filledLengths = new Set<number>();
  const countedTurns = 4 * COUNTS.length;
  for (let turn = 0; ; turn++) {
    if (turn === countedTurns && !sameLength) yield* longBatches(settings, short);
    if (turn >= countedTurns && turn % TURNS_TO_A_PLAIN_BATCH === 0) {
      yield (await plain.next()).value;
    }
    // Every other batch has the next count, once with rows of one length and once with ragged ones.
    const count = turn % 2 === 0 ? COUNTS.at(turn >> 2) : undefined;
    const isAlike = sameLength || turn % 4 === 0;
    yield await dealt(await (count === undefined ? ofNextRow() : ofCount(count, isAlike)));
  }

  async function ofCount(wanted: number, isAlike: boolean): Promise<Deal> {
    const length = wanted === COUNTS.at(-1) ? short : random(minLength, short);
    const lead = await firstAccepted(candidates([length, anyShape], random, settings), settings);
    const count = wanted <= MOST_UNCUT ? wanted : Math.min(wanted, affordable(lead.length));
    return { lead, count, partners: partnersOf(lead, count, isAlike, settings) };
  }

  async function ofNextRow(): Promise<Deal> {
    const { row: lead, isForOneSize } = (await leads.next()).value;
    const doubling = Math.clz32(lead.length);
    if (affordable(lead.length) < VECTOR_AND_TAIL && !filledLengths.has(doubling)) {
      filledLengths.add(doubling);
      const count = VECTOR_AND_TAIL;
      return { lead, count, partners: partnersOf(lead, count, true, settings) };
    }
    if (isForOneSize) {
      // A solver that picks its cells for a whole batch then picks as it would for this row.
      const count = Math.min(skewed(random, 8, 70), affordable(lead.length));
      return { lead, count, partners: Array.from({ length: 4 }, () => shuffled(random, lead)) };
    }
    const wanted = random(0, 9) === 0 ? pick(random, COUNTS) : skewed(random, 1, 70);
    const count = Math.min(wanted, affordable(lead.length));
    const isAlike = sameLength || random(0, 2) === 0;
    const bounds = random(0, 3) === 0 ? noLargerThan(lead, settings) : settings;
    return { lead, count, partners: partnersOf(lead, count, isAlike, bounds) };
  }

  // The lead in other orders, and some new rows.
  function partnersOf(lead: number[], count: number, isAlike: boolean, bounds: Bounds): number[][] {
    const cut = random(0, lead.length);
    const reordered = [[...lead].reverse(), [...lead.slice(cut), ...lead.slice(0, cut)]];
    // Lengths that differ by one may pass for alike, since they often average to the first.
    const isNearlyAlike = lead.length <= short && random(0, 2) === 0;
    const raggedLength = (): number =>
      isNearlyAlike ? Math.max(lead.length + random(-1, 1), minLength) : random(minLength, short);
    const others = Array.from({ length: Math.min(count - 1, 4 + (count >> 4), 64) }, () => {
      const length = isAlike ? lead.length : raggedLength();
      return conform(pick(random, SHAPES)(length, random, bounds), settings);
    });
    return isAlike || lead.length <= short ? [...reordered, ...others] : others;
  }

  async function dealt({ lead, count, partners }: Deal): Promise<number[][]> {
    const hand = [lead];
    for (const row of partners) {
      if (await isAllowed(row, settings)) hand.push(row);
    }
    const picked = Array.from({ length: count }, () => pick(random, hand));
    picked[random(0, count - 1)] = lead;
    const arranged = pick(random, ARRANGEMENTS)(picked, pick(random, [1, -1]), random);
    return arranged.includes(lead) ? arranged : [...arranged.slice(1), lead];
  }
}

function noLargerThan(row: number[], bounds: Bounds): Bounds {
  return narrowed(bounds, largest(row), row.some((value) => value < 0) ? "both" : "positive");
}
