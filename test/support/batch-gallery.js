// Faulty batch solvers, of kinds that vectorised code has. Each is right on a batch of one row.
// Each is [name, solver, how many rows its shrunk batch may have], and gives margins.
import { dp } from "./gallery.js";

const each = (rowOf) => (rows) => rows.map((row, k) => dp(rowOf(row, k, rows)));
const groupOf = (rows, k, size) => rows.slice(k - (k % size), k - (k % size) + size);
const longest = (rows) => Math.max(...rows.map((row) => row.length));
const isSmall = (row) => row.every((value) => Math.abs(value) < 128);
const narrowed = (row) => [...Int8Array.from(row)];

function cachedBy(keyOf) {
  return (rows) => {
    const known = new Map();
    return rows.map(
      (row) => known.get(keyOf(row)) ?? known.set(keyOf(row), dp(row)).get(keyOf(row)),
    );
  };
}

export const BATCH_GALLERY = [
  [
    "pads a group's rows with zeros",
    each((row, k, rows) => [...row, ...Array(longest(groupOf(rows, k, 4)) - row.length).fill(0)]),
    2,
  ],
  [
    "stops a group at its shortest row",
    each((row, k, rows) =>
      row.slice(0, Math.min(...groupOf(rows, k, 8).map((other) => other.length))),
    ),
    2,
  ],
  [
    "swaps the middle lanes of a full vector",
    each((row, k, rows) => (k >= (rows.length & ~3) ? row : rows[(k & ~3) + [0, 2, 1, 3][k & 3]])),
    4,
  ],
  [
    "repeats the last whole vector for the tail",
    each((row, k, rows) => (rows.length > 16 && k >= (rows.length & ~15) ? rows[k - 16] : row)),
    17,
  ],
  [
    "skips its last block when that is full",
    (rows) => rows.map((row, k) => (rows.length % 64 === 0 && k >= rows.length - 64 ? 0 : dp(row))),
    64,
  ],
  ["counts rows in a byte", each((row, k, rows) => rows[k & 255]), 257],
  [
    "drops the row at a seam of 2,048",
    each((row, k, rows) => (k === 2048 ? (rows[k + 1] ?? rows[0]) : row)),
    2049,
  ],
  [
    "counts values in 16 bits",
    (rows) => {
      const values = rows.flat();
      let end = 0;
      const starts = rows.map(({ length }) => ((end += length) - length) & 0xffff);
      return starts.map((start, k) => dp(values.slice(start, start + rows[k].length)));
    },
    4097,
  ],
  [
    "chooses narrow lanes by its first 16 rows",
    (rows) =>
      rows.map(rows.slice(0, 16).every(isSmall) ? narrowed : (row) => row).map((row) => dp(row)),
    17,
  ],
  [
    "chooses narrow lanes by its last row",
    each((row, _, rows) => (isSmall(rows.at(-1)) ? narrowed(row) : row)),
    2,
  ],
  ["caches by a row's sorted values", cachedBy((row) => row.toSorted().join()), 2],
  [
    "caches by a row's length and total",
    cachedBy((row) => `${row.length} ${row.reduce((a, b) => a + b)}`),
    2,
  ],
  [
    "merges equal neighbours",
    (rows) => rows.filter((row, k) => `${row}` !== `${rows[k - 1]}`).map((row) => dp(row)),
    2,
  ],
  [
    "reads one value into the next row",
    each((row, k, rows) => (rows[k + 1]?.length > row.length ? [...row, rows[k + 1][0]] : row)),
    2,
  ],
  [
    "sorts by length and undoes it wrongly",
    (rows) => {
      const order = [...rows.keys()].sort((a, b) => rows[a].length - rows[b].length);
      return order.map((k) => dp(rows[order[k]]));
    },
    3,
  ],
  [
    "takes rows for alike by their mean length",
    (rows) => {
      const [values, { length }] = [rows.flat(), rows[0]];
      const isAlike = values.length === length * rows.length;
      return rows.map((row, k) => dp(isAlike ? values.slice(k * length, (k + 1) * length) : row));
    },
    // Dropping or shortening one row upsets the mean, so some of its batches hardly shrink.
    20,
  ],
];
