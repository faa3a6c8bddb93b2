// The option `into`: results in the caller's own arrays.
import { describe, expect, test } from "vitest";
import { WINDOW_ROWS, WINDOW_VALUES } from "../assembly/capacity";
import { StreamSolver } from "../src/index";
import { RangeSolver, solveBoard, solveRing } from "../src/variants/index";
import {
  bestMove,
  bestMoveBatch,
  expectRefusal,
  MAX,
  optimalPlay,
  predictTheWinner,
  solve,
  solveBatch,
} from "./support/library.js";
import { exactMove, expectedBatch, fusedMargin } from "./support/oracle.js";
import { arrayOf, ragged, randomInts, shapedRow } from "./support/rows.js";

const hasSharedMemory = typeof SharedArrayBuffer === "function";

/** Every way to choose one or more of the names. */
const choicesOf = (names) =>
  arrayOf(2 ** names.length - 1, (k) => names.filter((_, bit) => (k + 1) & (1 << bit)));

/** Expects each choice of results to arrive in views, and nothing to be written beside them. */
function expectFilled(call, expected) {
  for (const names of choicesOf(Object.keys(expected))) {
    const into = {};
    for (const name of names) {
      const { constructor: Type, length } = expected[name];
      into[name] = new Type(length + 2).fill(Type === BigInt64Array ? 7n : 7).subarray(1, -1);
    }
    const found = call(into);
    expect(Object.keys(found)).toEqual(names);
    for (const name of names) {
      expect(found[name]).toBe(into[name]);
      const whole = new into[name].constructor(into[name].buffer);
      expect(whole.join()).toBe([7, ...expected[name], 7].join());
    }
  }
}

const layoutsOf = (rows) => [rows, ragged(rows), { values: ragged(rows).values, rowLength: 5 }];
const manyRows = arrayOf(WINDOW_ROWS + 3, (k) => shapedRow(randomInts(k), "random", 5, 1e9));

describe.each([false, true])("with bigint: %s", (bigint) => {
  test.each(["auto", "iterative", "memo", "bitmask"])("%s fills any of the results", (method) => {
    const expected = expectedBatch(manyRows, bigint);
    for (const batch of layoutsOf(manyRows)) {
      expectFilled((into) => solveBatch(batch, { method, bigint, into }), expected);
    }
  });

  function expectedMoves(rows) {
    const moves = rows.map((row) => exactMove(row, fusedMargin));
    const margins = (name) =>
      bigint
        ? BigInt64Array.from(moves, (move) => move[name])
        : Float64Array.from(moves, (move) => Number(move[name]));
    const index = Uint32Array.from(moves, (move) => move.index);
    return {
      index,
      marginIfLeft: margins("marginIfLeft"),
      marginIfRight: margins("marginIfRight"),
    };
  }

  test("bestMoveBatch fills any of its results", () => {
    const expected = expectedMoves(manyRows);
    for (const batch of layoutsOf(manyRows)) {
      expectFilled((into) => bestMoveBatch(batch, { bigint, into }), expected);
    }
  });

  test("rows that are solved on their own are stored too", () => {
    const long = shapedRow(randomInts(1), "random", WINDOW_VALUES + 1, 99);
    const rows = [[1, 5], [-2, MAX - 2, MAX - 3], long, [7]];
    expectFilled((into) => solveBatch(rows, { bigint, into }), expectedBatch(rows, bigint));
    expectFilled((into) => bestMoveBatch(rows, { bigint, into }), expectedMoves(rows));
  });

  test("a batch may have no rows", () => {
    expectFilled((into) => solveBatch([], { bigint, into }), expectedBatch([], bigint));
  });
});

test("a result that was not asked for is never too large", () => {
  const huge = [[10n ** 30n, 10n ** 30n + 1n]];
  expect(solveBatch(huge, { into: { margin: new Float64Array(1) } }).margin[0]).toBe(1);
  expect(solveBatch([[10n ** 30n]], { into: { second: Float64Array.of(9) } }).second[0]).toBe(0);
  expect(bestMoveBatch([[1, 10n ** 30n]], { into: { index: new Uint32Array(1) } }).index[0]).toBe(
    1,
  );
  const tooLarge = () => solveBatch(huge, { into: { first: new Float64Array(1) } });
  expectRefusal(tooLarge, RangeError, "ERR_RESULT_TOO_LARGE", "first total of row 0");
});

test("earlier results can be passed back, and undefined stands for no array", () => {
  const into = solveBatch([[1, 5, 2]]);
  expect(solveBatch([[4]], { into })).toEqual(expectedBatch([[4]]));
  expect(solveBatch([[4]], { into: undefined })).toEqual(into);
  expect(Object.keys(solveBatch([[4]], { into: { ...into, first: undefined } }))).toEqual([
    "margin",
    "second",
  ]);
});

test("a subclass has none of its own code run", () => {
  class Touchy extends BigInt64Array {
    subarray() {
      throw new Error("subarray");
    }
  }
  const { margin } = solveBatch([[1, 5, 2]], { bigint: true, into: { margin: new Touchy(1) } });
  expect(margin[0]).toBe(-2n);
});

describe("is refused", () => {
  const refuses = (call, message) => expectRefusal(call, TypeError, "ERR_INVALID_OPTION", message);
  const rows = [[1, 5, 2], [7]];
  const two = () => Float64Array.of(9, 9);

  test.each([
    [{}, "margin, first, second, and has none"],
    [{ margin: undefined }, "and has none"],
    [null, "not null"],
    [true, "not true"],
    [two(), "not a bare array"],
    [[two()], "not a bare array"],
    [{ margins: two() }, 'not "margins"'],
    [{ index: new Uint32Array(2) }, 'not "index"'],
    [{ first: [0, 0] }, "into.first must be a Float64Array, not an array"],
    [{ first: null }, "must be a Float64Array, not null"],
    [{ first: new Float32Array(2) }, "must be a Float64Array, not Float32Array"],
    [{ first: new BigInt64Array(2) }, "must be a Float64Array, not BigInt64Array"],
    [{ first: new DataView(new ArrayBuffer(16)) }, "must be a Float64Array, not an object"],
    [{ second: new Float64Array(1) }, "into.second needs 2 entries, one a row, not 1"],
    [{ second: new Float64Array(3) }, "needs 2 entries, one a row, not 3"],
  ])("as %o", (into, message) => refuses(() => solveBatch(rows, { into }), message));

  test("if the type does not follow the call", () => {
    refuses(() => solveBatch(rows, { bigint: true, into: { margin: two() } }), "a BigInt64Array");
    refuses(() => bestMoveBatch(rows, { into: { index: new Int32Array(2) } }), "a Uint32Array");
    refuses(
      () => bestMoveBatch(rows, { into: { margin: two() } }),
      "index, marginIfLeft, marginIfRight",
    );
  });

  test("if an array is detached", () => {
    const margin = two();
    structuredClone(margin, { transfer: [margin.buffer] });
    refuses(() => solveBatch(rows, { into: { margin } }), "needs 2 entries");
  });

  test("before anything is written", () => {
    const margin = two();
    refuses(() => solveBatch(rows, { into: { margin, second: new Float64Array(1) } }), "second");
    expect(margin).toEqual(two());
  });

  test("by every other function", () => {
    const options = { into: { margin: new Float64Array(1) } };
    for (const call of [solve, predictTheWinner, bestMove, optimalPlay, solveRing]) {
      refuses(() => call([1], options), '"into"');
    }
    refuses(() => solveBoard({ rows }, options), '"into"');
    refuses(() => new StreamSolver(options), '"into"');
    refuses(() => new StreamSolver().solve(options), '"into"');
    refuses(() => new RangeSolver([1]).solve(0, 1, options), '"into"');
  });

  // Each gives two buffers over the same 64 bytes.
  const MEMORIES = {
    "one buffer": () => Array(2).fill(new ArrayBuffer(64)),
    "one shared buffer": () => Array(2).fill(new SharedArrayBuffer(64)),
    "a shared buffer and its clone"() {
      const buffer = new SharedArrayBuffer(64);
      return [buffer, structuredClone(buffer)];
    },
  };

  describe.each(Object.keys(MEMORIES).slice(0, hasSharedMemory ? 3 : 1))("in %s", (kind) => {
    test("if it has one byte of the batch, and not if it only touches it", () => {
      const [mine, theirs] = MEMORIES[kind]();
      const margin = new Float64Array(mine, 16, 2);
      const bytesAt = (at) => new Uint8Array(theirs, at, 3);
      const batchesWith = (bytes) => ({
        "row 1": [[1], bytes],
        "the batch's values": { values: bytes, offsets: [0, 1, 3] },
        "the batch's offsets": { values: [1, 5, 2], offsets: bytes },
      });
      for (const at of [14, 20, 31]) {
        bytesAt(at).set([0, 1, 3]);
        const before = new Uint8Array(mine).slice();
        for (const [name, batch] of Object.entries(batchesWith(bytesAt(at)))) {
          refuses(
            () => solveBatch(batch, { into: { margin } }),
            `into.margin overlaps that of ${name}`,
          );
        }
        const packed = { values: new Int32Array(theirs, 28, 2), rowLength: 1 };
        refuses(() => bestMoveBatch(packed, { into: { marginIfLeft: margin } }), "batch's values");
        expect(new Uint8Array(mine)).toEqual(before);
      }
      for (const at of [13, 32]) {
        bytesAt(at).set([0, 1, 3]);
        const margins = Object.values(batchesWith(bytesAt(at))).map((batch) => [
          ...solveBatch(batch, { into: { margin } }).margin,
        ]);
        expect(margins).toEqual([
          [1, 2],
          [0, 2],
          [1, 3],
        ]);
      }
    });

    test("if two results overlap", () => {
      const [mine, theirs] = MEMORIES[kind]();
      const into = (at) => ({
        margin: new Float64Array(mine, 0, 2),
        second: new Float64Array(theirs, at, 2),
      });
      for (const at of [0, 8]) {
        refuses(
          () => solveBatch(rows, { into: into(at) }),
          "into.second overlaps that of into.margin",
        );
      }
      expect([...solveBatch(rows, { into: into(16) }).second]).toEqual([5, 0]);
    });
  });
});

test.runIf(hasSharedMemory)("separate shared buffers of one size do not overlap", () => {
  const shared = () => new Float64Array(new SharedArrayBuffer(16));
  const values = shared().fill(3);
  const found = solveBatch(
    { values, rowLength: 1 },
    { into: { margin: shared(), first: shared() } },
  );
  expect([...values, ...found.margin, ...found.first]).toEqual([3, 3, 3, 3, 3, 3]);
});
