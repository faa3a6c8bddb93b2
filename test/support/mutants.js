// Faulty solvers that are made by rule: right solvers of five designs, with one width, threshold,
// comparison or sentinel changed. The schedule's rows for each size of value were written for these.
import { allRows, arrayOf, randomInts, shapedRow, SHAPES } from "./rows.js";

const same = (value) => value;
const range = (from, to) => arrayOf(to - from + 1, (k) => from + k);
const largest = (row) => row.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

const COMPARISONS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
};

// What a mutation may change. `value`, `cell` and `total` are how such a number is stored.
const SOUND = {
  cell: same,
  total: same,
  lowest: -Infinity,
  highest: Infinity,
  first: COMPARISONS[">="],
  second: COMPARISONS[">="],
};

const sumOf = (row, total) => row.reduce((sum, value) => total(sum + value), 0);

// Each gives the margin of a row that is not empty.
const DESIGNS = {
  "a line of margins"(row, { cell, lowest, first }) {
    const line = [...row];
    for (let left = row.length - 2; left >= 0; left--) {
      for (let right = left + 1; right < row.length; right++) {
        const ifLeft = Math.max(lowest, cell(row[left] - line[right]));
        const ifRight = cell(row[right] - line[right - 1]);
        line[right] = first(ifLeft, ifRight) ? ifLeft : ifRight;
      }
    }
    return line.at(-1);
  },

  "totals, two plies a step"(row, { cell, total, lowest, highest, first }) {
    const worse = (a, b) => Math.min(highest, first(a, b) ? b : a);
    const totals = Array(row.length + 2).fill(0);
    for (let length = 2 - (row.length % 2); length <= row.length; length += 2) {
      for (let at = 0; at + length <= row.length; at++) {
        const ifLeft = row[at] + worse(totals[at + 2], totals[at + 1]);
        const ifRight = row[at + length - 1] + worse(totals[at + 1], totals[at]);
        totals[at] = cell(Math.max(lowest, ifLeft, ifRight));
      }
    }
    return 2 * totals[0] - sumOf(row, total);
  },

  "prefix sums"(row, { cell, total, highest, first }) {
    const sums = [0];
    for (const value of row) sums.push(total(sums.at(-1) + value));
    const best = [...row];
    for (let span = 1; span < row.length; span++) {
      for (let at = 0; at + span < row.length; at++) {
        const left = Math.min(highest, first(best[at], best[at + 1]) ? best[at + 1] : best[at]);
        best[at] = cell(sums[at + span + 1] - sums[at] - left);
      }
    }
    return 2 * best[0] - sums.at(-1);
  },

  fusion(row, { cell, total, first, second }) {
    const stack = [];
    for (let value of row) {
      while (stack.length > 1 && first(stack.at(-1), value) && second(stack.at(-1), stack.at(-2))) {
        value = cell(value - stack.pop() + stack.pop());
      }
      stack.push(value);
    }
    return stack.sort((a, b) => a - b).reduce((margin, value) => total(value - margin), 0);
  },

  "two walls"(row, { cell, total, highest, first, second }) {
    function floors(values) {
      const least = [0, highest];
      let run = 0;
      return values.map((value, k) => {
        run = cell(value - run);
        if (first(least[(k + 1) % 2], run)) least[(k + 1) % 2] = run;
        return cell(least[0] + least[1]);
      });
    }
    const [left, right] = [floors(row), floors(row.toReversed()).reverse()];
    const valley = left.map((floor, k) =>
      k + 1 === row.length || second(floor, right[k + 1]) ? floor : right[k + 1],
    );
    return valley.sort((a, b) => a - b).reduce((margin, value) => total(value - margin), 0);
  },
};

function solverOf(design, changes) {
  const [solve, parts] = [DESIGNS[design], { ...SOUND, ...changes }];
  return (row) => solve(changes.value ? row.map(changes.value) : row, parts);
}

/** Every design as it is, and so right. */
export const SOUND_SOLVERS = Object.keys(DESIGNS).map((design) => solverOf(design, {}));

// Ways to hold a number in too few bits. `limit` is the first magnitude that does not fit.
const modulo = (value, size) => value - size * Math.floor(value / size);
const STORES = {
  wrapping: (limit) => (value) => modulo(value + limit, 2 * limit) - limit,
  unsigned: (limit) => (value) => modulo(value, limit),
  saturating: (limit) => (value) => Math.min(Math.max(value, -limit), limit - 1),
  rounding: (limit) => (value) => (Math.abs(value) <= limit ? value : value - (value % 2)),
};

// When a solver believes that the narrow store will do.
const GUARDS = {
  always: () => true,
  "the values fit": (row, limit) => largest(row) < limit,
  "the values fit, or all but fit": (row, limit) => largest(row) <= limit,
  "none is negative, and all fit or all but fit": (row, limit) =>
    row.every((value) => value >= 0 && value <= limit),
  "the values are within one of fitting": (row, limit) =>
    row.every((value) => value >= -limit - 1 && value < limit),
  "the values have one bit too many": (row, limit) => largest(row) < 2 * limit,
  "the values have two bits to spare": (row, limit) => largest(row) < limit / 4,
  "the greatest value fits": (row, limit) => Math.max(...row) < limit,
  "the total fits": (row, limit) => Math.abs(sumOf(row, same)) < limit,
  "the magnitudes sum to the limit at most": (row, limit) =>
    sumOf(row.map(Math.abs), same) <= limit,
  "length × largest is the limit at most": (row, limit) => row.length * largest(row) <= limit,
  "half of that is within the limit": (row, limit) => (row.length >> 1) * largest(row) < limit,
};

// A mutant takes its `faulty` path where its `guard` holds. `near` is the number that it turns on.
function* widths(bits) {
  for (const limit of bits.map((bit) => 2 ** bit)) {
    for (const design in DESIGNS) {
      for (const site of ["value", "cell", "total"]) {
        // How the values are stored does not depend on the design.
        if (site === "value" && design !== "fusion") continue;
        for (const store in STORES) {
          const faulty = solverOf(design, { [site]: STORES[store](limit) });
          for (const [when, guard] of Object.entries(GUARDS)) {
            const kind = `${store} ${site}s if ${when}`;
            yield { kind, design, near: limit, faulty, guard: (row) => guard(row, limit) };
          }
        }
      }
    }
  }
}

function* comparisons() {
  for (const design in DESIGNS) {
    for (const site of ["first", "second"]) {
      for (const [sign, compare] of Object.entries(COMPARISONS)) {
        const faulty = solverOf(design, { [site]: compare });
        yield { kind: `${sign} for >=`, design, near: 4, faulty, guard: () => true };
      }
    }
  }
}

// A path of its own for one band of magnitudes, with a comparison turned round in it.
function* thresholds(bits, digits) {
  const bands = [
    ...bits.map((bit) => ["one power of two", 2 ** (bit - 1), 2 ** bit]),
    ...digits.map((digit) => ["one power of ten", 10 ** (digit - 1), 10 ** digit]),
  ];
  for (const [band, low, high] of bands) {
    for (const design in DESIGNS) {
      const faulty = solverOf(design, { first: COMPARISONS["<"] });
      for (const shortest of [1, 9, 17]) {
        const guard = (row) => row.length >= shortest && largest(row) >= low && largest(row) < high;
        const kind = `a path for ${band} and ${shortest} or more values`;
        yield { kind, design, near: high - 1, faulty, guard };
      }
    }
  }
}

function* sentinels(bits, digits) {
  const sizes = [0, 1, ...bits.map((bit) => 2 ** bit - 1), ...digits.map((digit) => 10 ** digit)];
  for (const near of sizes) {
    for (const design in DESIGNS) {
      const changes = {
        "an infinity that is too small": { highest: near },
        "a minus infinity that is too small": { lowest: -near },
        "a mark for an empty cell": { cell: (value) => (value === near ? 0 : value) },
        "a negative mark for an empty cell": { cell: (value) => (value === -near ? 0 : value) },
      };
      for (const kind in changes) {
        const faulty = solverOf(design, changes[kind]);
        yield { kind, design, near, faulty, guard: () => true };
        if (!kind.includes("infinity")) continue;
        const guard = (row) => largest(row) <= near;
        yield { kind: `${kind}, if no value exceeds it`, design, near, faulty, guard };
      }
    }
  }
}

/** The bounds under which mutants are tried: the defaults, and wide ones with both signs. */
export const MUTANT_BOUNDS = [
  { min: 0, max: 1e7 },
  { min: -1e12, max: 1e12 },
];

/** Every mutant for rows within these bounds. Many of them are right, or only right on who wins. */
export function mutantsFor({ max }) {
  const bits = range(3, Math.floor(Math.log2(max)));
  const digits = range(1, Math.floor(Math.log10(max)));
  const families = {
    widths: widths(bits),
    thresholds: thresholds(bits, digits),
    comparisons: comparisons(),
    sentinels: sentinels(bits, digits),
  };
  return Object.entries(families).flatMap(([family, mutants]) =>
    Array.from(mutants, (mutant) => ({ family, ...mutant })),
  );
}

/** What a solver of each kind of answer makes of a margin. */
export const READINGS = { margin: same, wins: (margin) => margin >= 0 };

const probes = new Map();

// Rows round the number that a mutant turns on, with their margins: every short one from a few
// values, and longer ones of each shape.
function probesNear(near, { min, max }) {
  const key = `${near} ${min}`;
  if (probes.has(key)) return probes.get(key);
  const int = randomInts(1);
  const sizes = [1, Math.floor(near / 2), Math.floor(near / 2) + 1, near - 1, near, near + 1];
  const rows = [
    ...allRows([0, ...sizes, ...sizes.map((size) => -size)], 3),
    ...allRows([0, near - 1, 1 - near], 5),
    ...range(2, 20).flatMap((length) =>
      [
        near,
        2 * near - 1,
        Math.ceil(near / 4) - 1,
        Math.floor(near / length),
        Math.floor(near / (length >> 1)),
      ].flatMap((top) => Object.keys(SHAPES).map((shape) => shapedRow(int, shape, length, top))),
    ),
  ]
    .map((row) => (min < 0 ? row : row.map(Math.abs)))
    .filter((row) => row.length > 0 && largest(row) <= max);
  const distinct = [...new Map(rows.map((row) => [row.join(), row])).values()];
  return probes
    .set(
      key,
      distinct.map((row) => [row, SOUND_SOLVERS[0](row)]),
    )
    .get(key);
}

// Neighbouring mutants differ only in their guards.
let last = {};

/** Whether a search of its own finds a row within the bounds on which a mutant is wrong. */
export function hasWitness({ faulty, guard, near }, reading, bounds) {
  if (last.faulty !== faulty) {
    const tried = probesNear(near, bounds).map(([row, margin]) => [row, margin, faulty(row)]);
    last = { faulty, wrong: tried.filter(([, margin, found]) => found !== margin) };
  }
  return last.wrong.some(
    ([row, margin, found]) => reading(found) !== reading(margin) && guard(row),
  );
}
