// The arrays and layouts in which the fuzzer passes its rows and takes its results.
import assert from "node:assert/strict";
import { arrayOf, picker } from "../support/rows.js";

const MAX = Number.MAX_SAFE_INTEGER;
const same = (value) => value;

const typed = (Type, least, most) => ({
  name: Type.name,
  holds: (low, high) => low >= least && high <= most,
  // What lies beside a row or outside the offsets, and must do no harm.
  spare: Type === Float64Array ? NaN : most,
  make(int, values) {
    const before = int(0, 1) * int(1, 9);
    const bytes = (before + values.length + int(0, 9)) * Type.BYTES_PER_ELEMENT;
    const whole = new Type(int(0, 9) ? new ArrayBuffer(bytes) : new SharedArrayBuffer(bytes));
    const cast = Type.name.startsWith("Big") ? BigInt : same;
    whole.fill(cast(this.spare));
    whole.set(values.map(cast), before);
    return whole.subarray(before, before + values.length);
  },
});

const plain = (name, cast) => ({
  name,
  holds: () => true,
  spare: "spare",
  make: (int, values) =>
    values.map((value) => (Number.isSafeInteger(value) ? cast(value, int) : value)),
});

const NUMBERS = plain("numbers", same);
const DOUBLES = typed(Float64Array, -MAX, MAX);
const INTS = typed(Int32Array, -(2 ** 31), 2 ** 31 - 1);
const TYPES = [
  typed(Int8Array, -128, 127),
  typed(Uint8Array, 0, 255),
  typed(Uint8ClampedArray, 0, 255),
  typed(Int16Array, -(2 ** 15), 2 ** 15 - 1),
  typed(Uint16Array, 0, 2 ** 16 - 1),
  INTS,
  INTS,
  typed(Uint32Array, 0, 2 ** 32 - 1),
  typed(Float32Array, -(2 ** 24), 2 ** 24),
  DOUBLES,
  typed(BigInt64Array, -(2n ** 63n), 2n ** 63n - 1n),
  typed(BigUint64Array, 0, 2n ** 64n - 1n),
  NUMBERS,
  plain("bigints", BigInt),
  plain("numbers and bigints", (value, int) => (int(0, 9) ? value : BigInt(value))),
  plain("numbers with -0", (value) => value || -0),
];

/** Any type of array that holds these games. Its `make(int, values)` gives one. */
export function drawType(int, games) {
  const low = games.reduce((least, game) => (game.least < least ? game.least : least), 0);
  const high = games.reduce((most, game) => (game.most > most ? game.most : most), 0);
  const invalid = games.find((game) => game.invalid)?.invalid;
  const types = !invalid
    ? TYPES
    : [NUMBERS, ...(typeof invalid.value === "number" ? [DOUBLES] : [])];
  return picker(int)(types.filter((type) => type.holds(low, high)));
}

const joined = (rows) => [].concat(...rows);

/** Each layout makes a batch of some games. Those of `rowLength` must have one length. */
export const LAYOUTS = {
  rows: (int, games, type) => games.map(({ row }) => type.make(int, row)),
  "rows of mixed types": (int, games) =>
    games.map((game) => drawType(int, [game]).make(int, game.row)),
  rowLength: (int, games, type) => ({
    values: type.make(int, joined(games.map(({ row }) => row))),
    rowLength: games[0]?.row.length ?? 1,
  }),
  offsets(int, games, type) {
    const [before, after] = arrayOf(2, () => Array(int(0, 1) * int(1, 9)).fill(type.spare));
    const offsets = [before.length];
    for (const { row } of games) offsets.push(offsets.at(-1) + row.length);
    return {
      values: type.make(int, joined([before, ...games.map(({ row }) => row), after])),
      offsets: drawType(int, [{ least: 0, most: offsets.at(-1) }]).make(int, offsets),
    };
  },
};

/**
 * Arrays for one or more of the results, whose classes are `types`. They are views of one dirty
 * buffer, which may be shared. `checkGaps` asserts that nothing was written between them.
 */
export function drawInto(int, types, count) {
  const chosen = int(1, 2 ** Object.keys(types).length - 1);
  const Memory = int(0, 1) ? ArrayBuffer : SharedArrayBuffer;
  const bytes = new Int8Array(new Memory(8 * (Object.keys(types).length * (count + 1) + 1))).fill(
    -1,
  );
  const into = {};
  Object.entries(types).forEach(([name, Type], k) => {
    if (chosen & (1 << k)) into[name] = new Type(bytes.buffer, 8 * (1 + k * (count + 1)), count);
  });

  function checkGaps() {
    const gaps = bytes.slice();
    for (const { byteOffset, byteLength } of Object.values(into)) {
      gaps.fill(-1, byteOffset, byteOffset + byteLength);
    }
    const isClean = new Int32Array(gaps.buffer).every((word) => word === -1);
    assert.ok(isClean, "a write beside the arrays");
  }
  return { into, checkGaps };
}
