// Every place where a kernel, a vector, a block or a window gives way to the next.
import { describe, expect, test } from "vitest";
import { WINDOW_ROWS, WINDOW_VALUES } from "../../assembly/capacity";
import { MAX, solve, solveBatch, streamOf } from "../support/library.js";
import { exactOutcome, expectedBatch, expectedOutcome } from "../support/oracle.js";
import { around, arrayOf, ragged, randomInts, shapedRow, SHAPES } from "../support/rows.js";

const SHAPE_NAMES = Object.keys(SHAPES);
const everyShape = (int, length, top) =>
  SHAPE_NAMES.map((shape) => shapedRow(int, shape, length, top));

/**
 * Solves rows of one length alone and packed, from 32-bit values where they fit and from doubles.
 */
function expectSolved(rows, top) {
  const expected = expectedBatch(rows, true);
  for (const Values of top < 2 ** 31 ? [Int32Array, Float64Array] : [Float64Array]) {
    const { values } = ragged(rows, Values);
    const what = `${Values.name}, length ${rows[0].length}, top ${top}`;
    expect(solveBatch({ values, rowLength: rows[0].length }, { bigint: true }), what).toEqual(
      expected,
    );
    expectSolvedAlone(
      rows.map((row) => Values.from(row)),
      expected,
      what,
    );
  }
  expectSolvedAlone(rows, expected, `Array, length ${rows[0].length}, top ${top}`);
}

function expectSolvedAlone(rows, expected, what) {
  const found = rows.map((row) => solve(row, { bigint: true }));
  expect(
    found.map(({ margin, first }) => [margin, first]),
    what,
  ).toEqual(rows.map((_, i) => [expected.margin[i], expected.first[i]]));
}

describe("row lengths", () => {
  test.each([2, 1e6, 2 ** 31 - 1])("every length from 1 to 530, with values up to %d", (top) => {
    const int = randomInts(top);
    for (let length = 1; length <= 530; length++) expectSolved(everyShape(int, length, top), top);
  });

  test.each(around(2048, 8192))(
    "length %d, where blocks grow, and from 8,192 a row may be played from its ends",
    (length) => {
      for (const top of [3, 1e6, 1e9]) {
        expectSolved(everyShape(randomInts(length), length, top), top);
      }
    },
  );

  test.each([...around(WINDOW_VALUES), 2 * WINDOW_VALUES, 2 * WINDOW_VALUES + 129])(
    "length %d, at the window's edge",
    (length) => {
      for (const top of [3, 1e9]) expectSolved(everyShape(randomInts(length), length, top), top);
    },
  );
});

describe("overflow bounds", () => {
  test.each([2 ** 31 - 1, MAX])("lanes, on both sides of length × largest = %d", (bound) => {
    const int = randomInts(3);
    for (const length of [...arrayOf(24, (k) => k + 1), ...around(25, 64, 180, 420)]) {
      const widths = new Set([Math.max(length - 1, 1), length, length + 1]);
      for (const width of widths) {
        const top = Math.floor(bound / width);
        expectSolved(everyShape(int, length, top), top);
        if (top < MAX) expectSolved(everyShape(int, length, top + 1), top + 1);
      }
    }
  });

  test("a single row, on both sides of (length + 5) × largest = 2^31 − 1", () => {
    const int = randomInts(6);
    for (const length of [...arrayOf(70, (k) => k + 1), ...around(128, 256, 300)]) {
      const bound = Math.floor((2 ** 31 - 1) / (length + 5));
      for (const top of [bound, bound + 1, 2 * bound]) {
        const rows = everyShape(int, length, top);
        // A small first value gets a row past the first check.
        expectSolved([...rows, ...rows.map((row) => row.with(0, 0))], top);
      }
    }
  });

  test("large values on either side of the 16 that are sampled", () => {
    const int = randomInts(7);
    for (const from of around(16)) {
      const rows = arrayOf(9, (row) =>
        shapedRow(int, "random", 6, 2e9).map((value, k) => (6 * row + k < from ? k : value)),
      );
      expectSolved(rows, 2e9);
    }
  });

  test.each([400, 1000, 3000, 9000])(
    "blocks in a row of %d, on both sides of block size × largest = 2^31",
    (length) => {
      const int = randomInts(4);
      for (const top of around(2 ** 24, 2 ** 25, 2 ** 26, 2 ** 27)) {
        expectSolved(everyShape(int, length, top), top);
      }
    },
  );

  test("one extreme value is seen at any position", () => {
    for (const length of [5, 19, 37, 600]) {
      for (const extreme of [-(2 ** 31), 2 ** 31 - 1, 2 ** 40]) {
        for (let at = 0; at < length; at++) {
          const row = arrayOf(length, (k) => (k === at ? extreme : k % 2 ? -7 : 9));
          expectSolved([row], extreme === 2 ** 40 ? extreme : 0);
        }
      }
    }
  });

  test("a window of the most negative 32-bit value", () => {
    const row = new Int32Array(WINDOW_VALUES + 1).fill(-(2 ** 31));
    expect(solve(row)).toEqual(expectedOutcome(row));
  });

  test.each([2 ** 37, 2 ** 45, MAX])(
    "long rows of values up to %d, which outgrow doubles",
    (top) => {
      for (const row of everyShape(randomInts(5), WINDOW_VALUES + 700, top)) {
        expect(solve(row, { bigint: true })).toEqual(exactOutcome(row));
      }
    },
  );
});

test("a floor that falls at either parity, or both, in any block", () => {
  // 16 blocks of 32 values, and a part of one. Each dip lies lower than the last.
  const places = [0, 31, 32, 33, 250, 251, 253, 510, 511, 512, 514];
  const pairs = places.flatMap((a) => places.map((b) => [a, b]));
  for (const c of places) {
    const rows = pairs.map(([a, b]) =>
      arrayOf(515, (k) => (k === a ? -10 : 0) + (k === b ? -100 : 0) + (k === c ? -1000 : 0)),
    );
    expectSolved(rows, 1110);
  }
});

test("the table, on both sides of its bound, with any number of rows and a large value in any row", () => {
  const int = randomInts(10);
  for (let length = 1; length <= 17; length++) {
    const bound = Math.floor((2 ** 31 - 1) / length);
    for (const extreme of [bound, -bound, 2 * bound, -2 * bound].map((value) =>
      Math.max(Math.min(value, 2 ** 31 - 1), -(2 ** 31)),
    )) {
      for (let count = 17; count <= 20; count++) {
        const rows = arrayOf(count, () => shapedRow(int, "positive", length, 9));
        expectSolved(rows.with(count - 1, Array(length).fill(extreme)), 0);
      }
    }
  }
});

test("lanes of i32 give way at a large value, wherever it is in the window", () => {
  const int = randomInts(12);
  // They check 32 vectors of four rows at a time.
  for (const at of [0, 5, ...around(128, 256), 299]) {
    for (const large of [2 ** 31 - 1, -(2 ** 31), Math.floor((2 ** 31 - 1) / 19) + 1]) {
      const rows = arrayOf(300, (k) => shapedRow(int, k < 200 ? "positive" : "random", 19, 1e6));
      expectSolved(rows.with(at, Array(19).fill(large).with(0, 0)), 0);
    }
  }
});

test("rows whose lengths only average to the first one's are not taken for alike", () => {
  for (let odd = 1; odd < 10; odd++) {
    const rows = arrayOf(11, (k) =>
      shapedRow(randomInts(k), "random", k === odd ? 4 : k === odd + 1 ? 6 : 5, 99),
    );
    expect(solveBatch(rows, { bigint: true })).toEqual(expectedBatch(rows, true));
  }
});

test("a slope that a bump or the other end stops, at each place in a vector", () => {
  for (const length of [501, 502, 8200]) {
    const slope = arrayOf(length, (k) => 10 * k);
    const rows = [...arrayOf(20, (k) => k), length - 3, length - 2].flatMap((at) => [
      slope.with(length - 2 - at, 1e6),
      slope.with(0, 10 * (length - 2 - at) + 5),
    ]);
    expectSolved([...rows, ...rows.map((row) => row.toReversed())], 1e6);
  }
});

describe("the walls across windows", () => {
  // The first window leaves a residue of about `rise` values,
  // and its first two stop play from the ends.
  const smooth = (rise, rest) => [
    ...arrayOf(WINDOW_VALUES, (k) => (k === 1 ? 1e6 : Math.max(k - (WINDOW_VALUES - rise), 0))),
    ...rest,
    -5,
  ];

  test.each([8188, 8196])("on both sides of the residue that calls for them: %d", (rise) => {
    const int = randomInts(rise);
    for (const shape of ["hill", "roughValley", "sine", "random", "rising", "falling"]) {
      expectSolved([smooth(rise, shapedRow(int, shape, 2 * WINDOW_VALUES + int(0, 1), 1e9))], 1e9);
    }
  });

  test("keep every floor of a window in which each value is one", () => {
    const int = randomInts(11);
    let level = 0;
    const rising = arrayOf(4 * WINDOW_VALUES, () => (level += int(1, 999)));
    for (const row of [rising, rising.toReversed()]) {
      expect(streamOf(row).solve()).toEqual(expectedOutcome(row));
      expect(streamOf(row).summary().residue).toEqual(row);
    }
  });

  test("give way to a value or a floor that is too large, and to an invalid one", () => {
    const rest = arrayOf(2 * WINDOW_VALUES, (k) => k % 7);
    const sinking = rest.map((_, k) => (k % 2 ? 1 : -1) * (2 ** 37 - 1));
    for (const row of [smooth(9000, rest.with(-9, MAX)), smooth(9000, sinking)]) {
      expect(solve(row, { bigint: true })).toEqual(exactOutcome(row));
    }
    expect(() => solve(smooth(9000, rest.with(70_000, 0.5)))).toThrow("Position 135536 ");
  });
});

test("a packed batch keeps its rows apart after a window in which some were declined", () => {
  const int = randomInts(8);
  const rows = arrayOf(2 * WINDOW_ROWS + 1, (k) => shapedRow(int, "random", 3, k % 999 ? 9 : MAX));
  expectSolved(rows, MAX);
});

test("rows of unlike lengths are not mixed with those that an earlier batch left behind", () => {
  const int = randomInts(9);
  for (let count = 9; count >= 2; count--) {
    solveBatch({ values: new Int32Array(200), rowLength: 10 });
    const rows = arrayOf(count, (k) => shapedRow(int, "random", 11 + k, 99));
    expect(solveBatch(rows, { bigint: true })).toEqual(expectedBatch(rows, true));
  }
});
