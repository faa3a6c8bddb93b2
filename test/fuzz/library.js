// One round of differential testing: rows weighted toward ties, overflow bounds and seams,
// through every method, backend, layout and way of streaming.
import assert from "node:assert/strict";
import { bestMoveBatch, solve, solveBatch, StreamSolver } from "predict-the-winner";
import { WINDOW_ROWS, WINDOW_VALUES } from "../../assembly/capacity";
import { exactMove, exactOutcome, fusedMargin, tableMargin } from "../support/oracle.js";
import { arrayOf, picker, ragged, shapedRow, SHAPES } from "../support/rows.js";

const MAX = Number.MAX_SAFE_INTEGER;
const SEAMS = [32, 64, 128, 180, 256, 300, 420, 512, 2048, 8192].concat(
  [1, 2, 3.5].map((windows) => windows * WINDOW_VALUES),
);
const BACKENDS = ["wasm", "js"];

/** Runs a round, and returns how many games it made. Throws on a wrong answer. */
export function fuzzLibrary(int) {
  const pick = picker(int);
  const length = int(0, 9) < 8 ? int(1, 28) : pick(SEAMS) + int(-4, 4);
  const count = Math.min(
    pick([int(1, 9), WINDOW_ROWS + int(-2, 2), int(1, 5000), 5000]),
    Math.ceil(1.5e5 / length),
  );

  const width = pick([1, length, length + 1, length + 5, 4, 16, 32, 64, 128]);
  const bound = pick([2 ** 31 - 1, 2 ** 31 - 1, MAX]);
  const top = pick([
    1,
    2,
    9,
    1e7,
    ...arrayOf(4, () => Math.min(Math.floor(bound / width) + int(-1, 1), MAX)),
  ]);
  const isRagged = int(0, 2) === 0;
  const shapes = ["random", "random", "positive", ...Object.keys(SHAPES)];
  const rows = arrayOf(count, () =>
    shapedRow(int, pick(shapes), isRagged ? int(0, length) : length, top),
  );
  for (const row of rows) if (row.length > 400 && int(0, 1)) makeHilly(row, top, int);

  const expected = rows.map((row, i) =>
    exactOutcome(row, i === 0 && length < 70 ? tableMargin : fusedMargin),
  );
  const Values = pick([
    Float64Array,
    BigInt64Array,
    ...(top < 2 ** 31 ? [Int32Array, Int32Array] : []),
  ]);
  const { values, offsets } = ragged(rows, Values);
  const batches = [rows, { values, offsets }, ...(isRagged ? [] : [{ values, rowLength: length }])];

  const hasMoves = int(0, 7) === 0 && top * length < 2 ** 62;
  const playable = hasMoves ? rows.filter((row) => row.length > 0) : [];
  const moves = playable.map((row) => exactMove(row, fusedMargin));

  for (const backend of BACKENDS) {
    for (const batch of !hasMoves
      ? []
      : isRagged
        ? [playable, ragged(playable, Values)]
        : batches) {
      const options = { backend, bigint: top * length > MAX };
      const found = withAnyArrays(int, bestMoveBatch, batch, options, moves.length);
      checkResults(found, moves, `the moves on ${backend}`);
    }
    // Larger totals would not fit the batch's arrays.
    if (top * length < 2 ** 62) {
      for (const batch of batches) {
        const bigint = top * length > MAX || int(0, 9) === 0;
        const found = withAnyArrays(int, solveBatch, batch, { backend, bigint }, count);
        checkResults(found, expected, `a batch on ${backend}`);
      }
    }
    // A row on its own takes another kernel than it does in a batch.
    rows.slice(0, 200).forEach((row, index) => {
      const { margin, first } = solve(row, { backend, bigint: true });
      const isRight = margin === expected[index].margin && first === expected[index].first;
      assert.ok(isRight, `row ${index} alone on ${backend}`);
    });
    for (let tries = Math.min(count, 6); tries > 0; tries--) {
      const index = int(0, count - 1);
      const row = pick([rows[index], values.subarray(offsets[index], offsets[index + 1])]);
      const methods = ["auto"];
      if (top * row.length <= MAX && row.length <= 600) {
        methods.push("iterative", "memo", ...(row.length <= 32 ? ["bitmask"] : []));
      }
      for (const method of methods) {
        assert.deepEqual(
          solve(row, { method, backend, bigint: true }),
          expected[index],
          `${method} on ${backend}, row ${index}`,
        );
      }
      assert.deepEqual(
        streamed(row, backend, int),
        expected[index],
        `a stream on ${backend}, row ${index}`,
      );
    }
  }
  return count;
}

// Long slopes of any steepness and roughness. They fill the walls, and stop play from the ends.
function makeHilly(row, top, int) {
  let level = 0;
  for (let at = 0; at < row.length;) {
    const end = Math.min(at + int(1, row.length >> int(0, 3)), row.length);
    const slope = (int(-top, top) - level) / (end - at);
    const noise = Math.floor(Math.abs(slope) * [0, 0, 0.9, 3][int(0, 3)]);
    for (; at < end; at++, level += slope) {
      row[at] = Math.max(Math.min(Math.round(level) + int(0, noise), top), -top) + 0;
    }
  }
}

/**
 * Calls a batch function. Half the time, some of its results go into views of one dirty buffer,
 * which may be shared. The entries between the views must stay as they were.
 */
export function withAnyArrays(int, solver, batch, options, count) {
  if (int(0, 1)) return solver(batch, options);
  const all = Object.entries(solver([], options));
  const chosen = int(1, 2 ** all.length - 1);
  const Memory = int(0, 1) ? ArrayBuffer : SharedArrayBuffer;
  const bytes = new Uint8Array(new Memory(8 * (3 * count + 4))).fill(0xff);
  const into = {};
  all.forEach(([name, { constructor: Type }], k) => {
    if (chosen & (1 << k)) into[name] = new Type(bytes.buffer, 8 * (1 + k * (count + 1)), count);
  });

  const found = solver(batch, { ...options, into });
  assert.deepEqual(Object.keys(found), Object.keys(into));
  const copies = Object.entries(into).map(([name, array]) => [name, array.slice()]);
  for (const { byteOffset, byteLength } of Object.values(into)) {
    bytes.fill(0xff, byteOffset, byteOffset + byteLength);
  }
  assert.ok(
    new Int32Array(bytes.buffer).every((word) => word === -1),
    "a write beside the arrays",
  );
  return Object.fromEntries(copies);
}

/** Asserts that each of a batch's arrays has the expected results. */
export function checkResults(found, expected, what) {
  for (const [field, array] of Object.entries(found)) {
    const cast = array instanceof BigInt64Array ? BigInt : Number;
    const wrong = expected.findIndex((result, i) => !Object.is(array[i], cast(result[field])));
    assert.equal(wrong, -1, `the ${field} of row ${wrong} of ${what}`);
  }
}

function streamed(row, backend, int) {
  const stream = new StreamSolver({ backend });
  const longest = Math.ceil(row.length / int(1, 8));
  for (let at = 0; at < row.length;) {
    const chunk = row.slice(at, (at += int(0, longest)));
    const part = int(0, 1) ? stream : new StreamSolver({ backend });
    part.push(chunk);
    if (part !== stream) stream.push(JSON.parse(JSON.stringify(part.summary())));
  }
  return stream.solve({ bigint: true });
}
