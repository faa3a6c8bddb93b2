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
const SEAMS = [12, 16, 20, 64, 128, 180, 256, 300, 420, 512, 1000, 2048, 8192].concat(
  [limits.bitmask, limits.memo, limits.iterative],
  [WINDOW_VALUES, 2 * WINDOW_VALUES],
);
// The bits of each type of array, lane and result.
const WIDTHS = [7, 8, 15, 15, 16, 24, 31, 31, 31, 32, 51, 53, 53, 63, 64];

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

function drawLengths(int) {
  const pick = picker(int);
  const longest = drawLongest(int);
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

const shaped = (shape) => (int, length, top) => shapedRow(int, shape, length, top);
const sortedRow = (int, length, top) => shapedRow(int, "random", length, top).sort((a, b) => a - b);

// Rows without order, rows that can be played from their ends, and any others.
const FAMILIES = [
  ["random", "positive"].map(shaped),
  [sortedRow, ...["falling", "valley"].map(shaped)],
  [hillyRow, hillyRow, hillyRow, ...Object.keys(SHAPES).map(shaped)],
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
  const lengths = drawLengths(int);
  const anyTop = () => drawTop(int, Math.max(...lengths.slice(0, 50), 1));
  const tops = arrayOf(pick([1, 1, 1, 2, 8]), anyTop);
  const makers = pick([FAMILIES.flat(), pick(FAMILIES), [pick(pick(FAMILIES))]]);
  const sign = pick(SIGNS);
  const rows = lengths.map((length) => drawRow(int, length, pick(tops), pick(makers), sign));

  // A few values of quite another size, which a kernel's check has to find.
  for (let outliers = pick([0, 0, 0, 1, 3]); outliers > 0; outliers--) {
    const row = pick(rows);
    if (row.length > 0) row[anyPlace(int, row)] = narrowed(anyTop() * pick([1n, 1n, -1n]));
  }
  return rows;
}
