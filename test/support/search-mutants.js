// More faulty solvers that are made by rule: mistakes in search code, and between rows.
import { arrayOf, randomInts } from "./rows.js";

const range = (from, to) => arrayOf(to - from + 1, (k) => from + k);

/** The rows of a plain loop: uniform values at uniform lengths. */
export function plainRows(seed, count, { min, max, maxLength = 20 }) {
  const int = randomInts(seed);
  return arrayOf(count, () => arrayOf(int(1, maxLength), () => int(min, max)));
}

// The table of margins. `twist` may replace the cell of the values from i to j.
function tableWith(twist) {
  return (row) => {
    const line = [...row];
    for (let span = 1; span < row.length; span++) {
      for (let i = 0; i + span < row.length; i++) {
        const j = i + span;
        const parts = { row, i, j, afterLeft: line[i + 1], afterRight: line[i] };
        line[i] = twist(parts) ?? Math.max(row[i] - line[i + 1], row[j] - line[i]);
      }
    }
    return line[0] ?? 0;
  };
}

// What a search makes of the position at its horizon.
const GUESSES = {
  "a tie": () => 0,
  "the larger end": ({ row, i, j }) => Math.max(row[i], row[j]),
  "the alternating sum": ({ row, i, j }) =>
    row.slice(i, j + 1).reduceRight((rest, value) => value - rest, 0),
};

function* horizons() {
  for (const depth of range(2, 18)) {
    for (const [name, guess] of Object.entries(GUESSES)) {
      const isAtHorizon = ({ row, i, j }) => j - i + 1 === row.length - depth;
      const faulty = tableWith((cell) => (isAtHorizon(cell) ? guess(cell) : undefined));
      yield { family: "horizons", kind: `a horizon of ${depth} that guesses ${name}`, faulty };
    }
  }
}

// What a cell holds if one of its indices is off, or a loop never comes to it.
const SLIPS = {
  indices: {
    "reads its left value twice": ({ row, i, afterLeft, afterRight }) =>
      row[i] - Math.min(afterLeft, afterRight),
    "reads the value before its last": ({ row, i, j, afterLeft, afterRight }) =>
      Math.max(row[i] - afterLeft, row[j - 1] - afterRight),
    "swaps its two neighbours": ({ row, i, j, afterLeft, afterRight }) =>
      Math.max(row[i] - afterRight, row[j] - afterLeft),
  },
  "loop bounds": {
    "is left at 0": () => 0,
    "is left as it was": ({ afterRight }) => afterRight,
  },
};

// Which cells slip, for each k.
const PLACES = {
  "that starts at": ({ i }, k) => i === k,
  "that ends at": ({ j }, k) => j === k,
  "that is the last with a span of": ({ row, i, j }, k) => j - i === k && j === row.length - 1,
  "that has 4 values and starts at": ({ i, j }, k) => i === k && j === k + 3,
};

function* slips() {
  for (const [family, kinds] of Object.entries(SLIPS)) {
    for (const [what, slip] of Object.entries(kinds)) {
      for (const [where, isAt] of Object.entries(PLACES)) {
        for (const k of range(0, 19)) {
          const faulty = tableWith((cell) => (isAt(cell, k) ? slip(cell) : undefined));
          yield { family, kind: `a cell ${where} k ${what}`, faulty };
        }
      }
    }
  }
}

/** Solvers of one row, as `{ family, kind, faulty }`. A few of them are right. */
export const SEARCH_MUTANTS = [...horizons(), ...slips()];

// What becomes of a row, given the rows that share its group.
const MIX_UPS = {
  "is cut to its group's first row": (row, group) => row.slice(0, group[0].length),
  "is cut to its group's last row": (row, group) => row.slice(0, group.at(-1).length),
  "is padded to its group's longest row": (row, group) =>
    arrayOf(Math.max(...group.map(({ length }) => length)), (k) => row[k] ?? 0),
  "keeps the tail of its group's first row": (row, group) => Object.assign([...group[0]], row),
  "is swapped for its group's first, if that is nearly as long": (row, group) =>
    Math.abs(group[0].length - row.length) === 1 ? group[0] : row,
};

/** The bounds under which the faults between rows are tried. */
export const BATCH_BOUNDS = { min: 0, max: 1e7, maxLength: 600 };

/**
 * Kernels that mix up the rows of a whole group, within a band of lengths. `misread` gives the rows
 * that such a kernel really solves.
 */
export const BATCH_MUTANTS = Object.entries(MIX_UPS).flatMap(([what, mixUp]) =>
  [2, 4, 8].flatMap((size) =>
    [
      [1, 16],
      [17, 64],
      [65, 256],
      [257, 600],
      [421, 600],
      [1, 600],
    ].map(([least, most]) => ({
      family: "between rows",
      kind: `a row of ${least} to ${most} values ${what}, in groups of ${size}`,
      misread(rows) {
        const places = [...rows.keys()].filter(
          (k) => rows[k].length >= least && rows[k].length <= most,
        );
        const misread = [...rows];
        for (let first = 0; first + size <= places.length; first += size) {
          const group = places.slice(first, first + size);
          for (const k of group) {
            misread[k] = mixUp(
              rows[k],
              group.map((at) => rows[at]),
            );
          }
        }
        return misread;
      },
    })),
  ),
);

/** The bounds under which the faults past a window are tried. */
export const WINDOW_BOUNDS = { min: -1e12, max: 1e12 };

// The values that a kernel's fast path takes.
const CELLS = {
  "at most 200": [0, 200],
  "8 bits": [-128, 127],
  "8 bits, unsigned": [0, 255],
  "16 bits": [-(2 ** 15), 2 ** 15 - 1],
  "16 bits, unsigned": [0, 2 ** 16 - 1],
  "at most 10⁷": [0, 1e7],
  "32 bits": [-(2 ** 31), 2 ** 31 - 1],
  "32 bits, unsigned": [0, 2 ** 32 - 1],
};

// How many of a batch's rows fit a window.
const WINDOWS = {
  "4,096 rows": () => 4096,
  "65,536 rows": () => 65_536,
  ...Object.fromEntries(
    [2 ** 16, 2 ** 18].map((room) => [
      `${room} values`,
      (rows) => {
        let used = 0;
        const first = rows.findIndex(({ length }) => (used += length) > room);
        return first < 0 ? rows.length : first;
      },
    ]),
  ),
};

// The least and the greatest value of each batch that has been seen.
const ranges = new WeakMap();
function rangeOf(rows) {
  if (!ranges.has(rows)) {
    const values = [...new Set(rows)].flat();
    ranges.set(
      rows,
      [Math.min, Math.max].map((either) => values.reduce((a, b) => either(a, b), 0)),
    );
  }
  return ranges.get(rows);
}

/**
 * Kernels that solve their first window again in place of each later one. Each takes a batch only if
 * all its values fit its cell, and need more than half of that cell's bits.
 */
export const WINDOW_MUTANTS = Object.entries(CELLS).flatMap(([cell, [least, most]]) =>
  Object.entries(WINDOWS).map(([window, fitting]) => ({
    family: "past a window",
    kind: `a window of ${window}, for values of ${cell}`,
    misread(rows) {
      const count = fitting(rows);
      if (count >= rows.length) return rows;
      const [low, high] = rangeOf(rows);
      const isTaken = low >= least && high <= most && high ** 2 > most;
      return isTaken ? rows.map((_, k) => rows[k % count]) : rows;
    },
  })),
);
