// Batches that reach past a kernel's first window. It may take only values of one size, so each size
// of value gets its own.
import { type Bounds, conform } from "./bounds";
import { narrowed, type Signs } from "./magnitudes";
import { pick, separateRandom } from "./random";
import { type CheckSettings, isAllowed } from "./settings";
import { uniform } from "./shapes";

const MANY_ROWS = 2 ** 16;
const MANY_VALUES = 2 ** 18;
// Where rows cannot be short, a batch is cut to this many cells of a quadratic solver.
const MOST_CELLS = 2 ** 25;
// A batch draws its rows from this many.
const DISTINCT_ROWS = 250;
// A count that is a multiple of this leaves no rows over, in any likely vector or block.
const BLOCK = 1024;

// The largest magnitudes that cells of 8, 16 and 32 bits hold: as sums of a short row, as signed
// values and as unsigned ones. Then all that the bounds allow.
const SIZES: readonly [top: number, signs: readonly Signs[]][] = [
  ...[2, 7, 10, 15, 23, 31].map((bits): [number, Signs[]] => [2 ** bits - 1, ["positive", "both"]]),
  ...[8, 16, 32].map((bits): [number, Signs[]] => [2 ** bits - 1, ["positive"]]),
  [Infinity, ["positive", "both"]],
];

/** How many rows a large batch has, and the bounds of each. */
interface LargeBatch {
  readonly count: number;
  readonly bounds: Bounds;
}

// The smallest values come first.
function planned(bounds: Bounds, sameLength: boolean): LargeBatch[] {
  const sizes = [...SIZES]
    .sort(([a], [b]) => a - b)
    .flatMap(([top, signs]) => signs.map((sign) => narrowed(bounds, top, sign)));
  const plans = sizes.flatMap((sized) => layoutsWithin(sized, sameLength));
  const distinct = new Map(plans.map((plan) => [JSON.stringify(plan.bounds), plan]));
  return [...distinct.values()];
}

// Many short rows of one length, as many ragged ones, and fewer rows that are longer. Their counts
// leave one row over, all but one, and none. An odd length lets the first player lose.
function layoutsWithin(bounds: Bounds, sameLength: boolean): LargeBatch[] {
  const fit = (length: number): number => {
    const within = Math.min(Math.max(length, bounds.minLength), bounds.maxLength);
    const step = within < bounds.maxLength ? 1 : -1;
    return bounds.isEven && within % 2 === 1 ? within + step : within;
  };
  const layout = (minLength: number, maxLength: number, rows: number, over: number): LargeBatch => {
    const mean = Math.max((minLength + maxLength) / 2, 1);
    // Ragged rows may fall a little short of their mean.
    const wanted = Math.max(rows, (1.1 * MANY_VALUES) / mean);
    const count = Math.min(BLOCK * Math.ceil(wanted / BLOCK) + over, MOST_CELLS / mean ** 2);
    const { min, max, isEven, noTies } = bounds;
    return { count: Math.floor(count), bounds: { minLength, maxLength, min, max, isEven, noTies } };
  };
  const longer = layout(fit(19), fit(19), 0, 0);
  const ragged = sameLength ? [] : [layout(fit(0), fit(bounds.minLength + 8), MANY_ROWS + 2, -1)];
  // Of two that have the same bounds, the later counts.
  return [longer, ...ragged, layout(fit(5), fit(5), MANY_ROWS, 1)].filter(
    ({ count, bounds: { maxLength } }) => count * maxLength > MANY_ROWS,
  );
}

/** The large batches of a check, but for those of which the filter accepts no row. */
export async function* largeBatches(
  settings: CheckSettings,
  sameLength: boolean,
): AsyncGenerator<number[][]> {
  const random = separateRandom(-1 - settings.seed);
  for (const { count, bounds } of planned(settings, sameLength)) {
    const choices: number[][] = [];
    for (let tries = 0; tries < DISTINCT_ROWS; tries++) {
      // Each length has its turn, which keeps the mean.
      const length = bounds.maxLength - (tries % (bounds.maxLength - bounds.minLength + 1));
      const row = conform(uniform(length, random, bounds), bounds);
      if (await isAllowed(row, settings)) choices.push(row);
    }
    if (choices.length > 0) yield Array.from({ length: count }, () => pick(random, choices));
  }
}
