// Rows for the fuzzer. Their count, lengths, sizes of value, signs and shapes are drawn apart from
// each other. Aiming at the kernels' thresholds is one choice among the others.
import { limits } from "predict-the-winner";
import { WINDOW_ROWS, WINDOW_VALUES } from "../../assembly/capacity";
import { arrayOf, picker, shapedRow, SHAPES } from "../support/rows.js";

const MAX = BigInt(Number.MAX_SAFE_INTEGER);

const BANDS = [
  [0, 40],
  [10, 40],
  [40, 400],
  [400, 2000],
  [2000, 20_000],
  [10_000, 100_000],
];
// The lengths at which a kernel changes or a method stops.
const SEAMS = [12, 16, 20, 64, 128, 180, 256, 300, 420, 433, 512, 1000, 2048, 8192].concat(
  [40, 48, 75, 80, 150, 900, 1800],
  [limits.bitmask, limits.memo, limits.iterative],
  [WINDOW_VALUES, 2 * WINDOW_VALUES],
);
// The bits of each type of array, lane and result.
const WIDTHS = [7, 8, 15, 15, 16, 24, 30, 31, 31, 31, 32, 51, 53, 53, 63, 64];

// Each limit of exactness: the lengths of row that meet it, the largest magnitude that it allows,
// and perhaps the one shape that gets there.
const LIMITS = [
  [13, 420, (length) => 2n ** 15n / length],
  [1, 420, (length) => 2n ** 31n / length],
  // A block of the scan.
  [420, 20_000, () => 2n ** 31n / 64n],
  // A value whose two runs are at the bound of thinning. Few other rows come close to that.
  [48, 600, () => 2n ** 30n, rowOfRuns],
  [48, 600, () => 2n ** 31n, rowOfRuns],
  [80, 1800, (length) => 2n ** 51n / length],
  [1, 2000, (length) => 2n ** 53n / length],
  // A window of a long row, and a value that is played from its ends.
  [WINDOW_VALUES, 2 * WINDOW_VALUES, () => 2n ** 53n / BigInt(WINDOW_VALUES)],
  [8192, 12_000, () => 2n ** 53n],
  [8192, 12_000, () => 2n ** 53n],
];

/** An integer from 1 to `most`, for which every order of magnitude is as likely. */
export const anySize = (int, most) => Math.min(int(1, 2 ** int(0, Math.log2(most) + 1)), most);

function drawLongest(int) {
  const pick = picker(int);
  // A row at one of the greatest limits takes many seconds.
  if (int(1, 4000) === 1) return pick([limits.optimalPlay + int(-1, 1), limits.residue]);
  if (int(1, 200) === 1) return anySize(int, limits.optimalPlay);
  if (int(1, 5) === 1) return pick(SEAMS) + int(-2, 2);
  const [least, most] = pick(BANDS);
  return least + anySize(int, most - least);
}

function drawLengths(int, longest) {
  const pick = picker(int);
  const other = int(0, longest);
  const lengthOf = pick([
    () => longest,
    () => longest,
    () => int(0, longest),
    () => int(other, longest),
    () => anySize(int, longest),
    () => pick([longest, other]),
    () => (int(0, 50) ? other : longest),
    () => Math.max(longest - int(0, 3), 0),
  ]);
  const count = pick([anySize(int, 9000), anySize(int, 9000), WINDOW_ROWS + int(-2, 2)]);
  const budget = 4000 + anySize(int, 4 * WINDOW_VALUES);
  const lengths = [];
  for (let values = 0; lengths.length < count && values < budget;) {
    lengths.push(lengthOf());
    values += lengths.at(-1);
  }
  const direction = pick([0, 0, 0, 1, -1]);
  return lengths.sort((a, b) => direction * (a - b));
}

// A largest magnitude, for rows of up to `longest` values.
function drawTop(int, longest) {
  const pick = picker(int);
  const within = (bits) => (BigInt(int(2 ** 40, 2 ** 41)) << BigInt(bits)) >> 41n;
  const width = pick(WIDTHS);
  const terms = pick([longest, longest, longest + int(1, 5), 2 ** int(1, 7)]);
  const top = pick([
    () => BigInt(pick([1, 2, 9, 100])),
    () => within(int(1, 32)),
    () => within(int(1, 70)),
    () => within(width + 1),
    // Doubles hold every other one of these, so a guard that is a little loose rounds the rest.
    () => pick([MAX + 2n, within(54)]),
    () => 2n ** BigInt(width) + BigInt(int(-2, 2)),
    () => 2n ** BigInt(width) / BigInt(terms) + BigInt(int(-2, 2)),
    () => 2n ** BigInt(width) / BigInt(terms) + BigInt(int(-2, 2)),
  ])();
  return top > 0n ? top : 1n;
}

// Just at a limit, or so little beyond it that a guard which is too loose by half lets it pass.
const nearTop = (int, top) =>
  int(0, 2) === 0 ? top + BigInt(int(-2, 2)) : (top * BigInt(int(1200, 2047))) / 1024n;

// Long slopes of any steepness and roughness. They fill the walls, and stop play from the ends.
function hillyRow(int, length, top) {
  const row = [];
  for (let level = 0; row.length < length;) {
    const end = Math.min(row.length + int(1, length >> int(0, 3)) + 1, length);
    const slope = (int(-top, top) - level) / (end - row.length);
    const noise = Math.floor(Math.abs(slope) * picker(int)([0, 0, 0.9, 3]));
    for (; row.length < end; level += slope) {
      row.push(Math.max(Math.min(Math.round(level) + int(0, noise), top), -top));
    }
  }
  return row;
}

// Small runs, of which a few are half the top.
function rowOfRuns(int, length, top) {
  const [largest, usual] = [Math.floor(top / 2), Math.floor(top / 2 ** int(4, 16))];
  const extreme = picker(int)([() => largest, () => -largest, () => int(-largest, largest)]);
  const rarity = anySize(int, length + 1);
  const runs = arrayOf(length, () => (int(0, rarity) ? int(-usual, usual) : extreme()));
  return runs.map((run, k) => run + (runs[k - 1] ?? 0));
}

const shaped = (shape) => (int, length, top) => shapedRow(int, shape, length, top);
const sortedRow = (int, length, top) => shapedRow(int, "random", length, top).sort((a, b) => a - b);

// Rows without order, rows that can be played from their ends, and any others.
const FAMILIES = [
  ["random", "positive"].map(shaped),
  [sortedRow, ...["falling", "valley"].map(shaped)],
  [hillyRow, hillyRow, hillyRow, rowOfRuns, ...Object.keys(SHAPES).map(shaped)],
];
const SIGNS = [(value) => value, (value) => value, Math.abs, Math.abs, (value) => -Math.abs(value)];

/** A value as a number if it is safe, and otherwise as a bigint. */
export const narrowed = (value) => (value >= -MAX && value <= MAX ? Number(value) : value);

function drawRow(int, length, top, make, sign) {
  // Shapes are made in doubles. Beyond those, each value is stretched, so that the top is met.
  const stretch = top <= MAX ? 1n : top / 2n ** 51n;
  const row = make(int, length, Number(top / stretch)).map((value) => sign(value) + 0);
  if (int(0, 1)) row.reverse();
  if (stretch === 1n) return row;
  return row.map((value) =>
    narrowed(BigInt(value) * stretch + BigInt(Math.sign(value)) * (top % stretch)),
  );
}

/** A position in a row, at which the ends are favoured. */
export const anyPlace = (int, { length }) => picker(int)([0, length - 1, int(0, length - 1)]);

/** One or more rows of numbers, in which a value that is not safe is a bigint. */
export function drawRows(int) {
  const pick = picker(int);
  const limit = int(0, 2) === 0 ? pick(LIMITS) : undefined;
  const longest = limit ? int(limit[0], limit[1]) : drawLongest(int);
  const lengths = drawLengths(int, longest);
  const anyTop = () => drawTop(int, Math.max(...lengths.slice(0, 50), 1));
  const tops = limit
    ? [nearTop(int, limit[2](BigInt(longest)))]
    : arrayOf(pick([1, 1, 1, 2, 8]), anyTop);
  const aimed = limit?.[3];
  const makers = aimed ? [aimed] : pick([FAMILIES.flat(), pick(FAMILIES), [pick(pick(FAMILIES))]]);
  const sign = aimed ? SIGNS[0] : pick(SIGNS);
  const rows = lengths.map((length) => drawRow(int, length, pick(tops), pick(makers), sign));

  // A few values of quite another size, which a kernel's check has to find.
  for (let outliers = pick([0, 0, 0, 1, 3]); outliers > 0; outliers--) {
    const row = pick(rows);
    if (row.length > 0) row[anyPlace(int, row)] = narrowed(anyTop() * pick([1n, 1n, -1n]));
  }
  return rows;
}
