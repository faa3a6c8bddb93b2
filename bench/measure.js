// Measures one workload, in Node or a browser. It should have a process or a worker to itself, so
// that no workload shapes the engine's code for another.
import { bestMoveBatch, solve, solveBatch } from "../dist/index.js";
import { arrayOf, randomInts } from "../test/support/rows.js";
import { timed } from "./peers.js";

/** The best time of each contender, in milliseconds. */
export function measure(workload, peerMakers) {
  const {
    count,
    length,
    values: kind = "usual", // a key of VALUES
    form = "packed", // or "ragged", "arrays" or "calls"
    moves = false, // whether to time bestMoveBatch, and solveBatch beside it
    type = "Int32Array", // what the library is given; the peers always get the values as they were made
    after, // what the library has met before: "bigints" or "everything"
    results = "reused", // or "fresh", or "margins" for one reused array
    options,
    peers,
    rounds = 5,
  } = workload;

  const int = randomInts(486);
  const VALUES = {
    usual: () => int(0, 1e7),
    small: () => int(1, 100),
    wide: () => int(-1e9, 1e9),
    outliers: (k) => (k % 1e5 === 0 ? 2e9 : int(0, 1e7)),
    sorted: (k) => k,
    timestamps: (k) => 1.7e12 + 1000 * k + int(0, 999),
    rising: (k) => 9 * (k % length) + int(0, 8),
    falling: (k) => 9 * (length - (k % length)) + int(0, 8),
    valley: (k) => 9 * Math.abs((k % length) - 0.4 * length) + int(0, 8),
    mountain: (k) => Math.min(k % length, 3 * (length - (k % length))),
    sine: (k) => 1e7 * Math.sin((25 * (k % length)) / length),
    sawtooth: (k) => 9 * (k % Math.ceil(length / 5)) + int(0, 8),
    equal: () => 5,
  };

  const offsets = new Int32Array(count + 1);
  for (let row = 0; row < count; row++) {
    offsets[row + 1] = offsets[row] + (form === "ragged" ? int(1, length) : length);
  }
  const values = new (kind === "timestamps" ? Float64Array : Int32Array)(offsets[count]).map(
    (_, k) => VALUES[kind](k),
  );
  const rows =
    ["arrays", "calls"].includes(form) &&
    arrayOf(count, (row) => arrayOf(length, (k) => values[row * length + k]));

  if (after) {
    const others = [[1n, 2n, 3n, 4n], [10n ** 30n, 1], BigInt64Array.of(1n)];
    for (const Type of [
      Int8Array,
      Uint16Array,
      Int32Array,
      Uint32Array,
      Float32Array,
      Float64Array,
    ]) {
      others.push(Type.of(1, 2));
    }
    if (after === "everything") {
      others.push(
        [2 ** 40, 1, 2, 3],
        Array(4).fill(1),
        Array(4).fill(2 ** 40),
        Object.freeze([1, 2, 3, 4]),
      );
    }
    for (let round = 0; round < 5000; round++) {
      for (const row of others) solve(row, { bigint: true });
    }
  }

  const given =
    type === "Int32Array"
      ? values
      : type === "BigInt64Array"
        ? new BigInt64Array(values.length).map((_, k) => BigInt(values[k]))
        : new globalThis[type](values);

  function library(wantsMoves) {
    if (form === "calls") {
      return timed(() => rows.reduce((digest, row) => (digest + solve(row).margin) >>> 0, 0));
    }
    if (count === 1) return timed(() => Number(solve(given, options).margin) >>> 0);
    const batch =
      rows ||
      (form === "ragged" ? { values: given, offsets } : { values: given, rowLength: length });
    const floats = () => new Float64Array(count);
    if (wantsMoves) {
      const into = {
        index: new Uint32Array(count),
        marginIfLeft: floats(),
        marginIfRight: floats(),
      };
      return timed(
        () => bestMoveBatch(batch, { into }),
        ({ marginIfLeft, marginIfRight }) =>
          marginIfLeft.reduce(
            (digest, margin, k) => (digest + Math.max(margin, marginIfRight[k])) >>> 0,
            0,
          ),
      );
    }
    const into = {
      reused: { margin: floats(), first: floats(), second: floats() },
      margins: { margin: floats() },
    }[results];
    return timed(
      () => solveBatch(batch, { ...options, into }).margin,
      (margins) => margins.reduce((digest, margin) => (digest + margin) >>> 0, 0),
    );
  }

  const contenders = { ours: library(moves), ...(moves && { solveBatch: library(false) }) };
  for (const name of peers) {
    contenders[name] = peerMakers[name]({ values, given, offsets, rows, length });
  }

  // Taking turns exposes every contender to the same noise.
  const best = {};
  const digests = new Set();
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      // A C peer repeats itself three times.
      for (let repeat = name.endsWith(" C") ? 2 : 0; repeat < 3; repeat++) {
        const { ms, digest } = run();
        best[name] = Math.min(best[name] ?? Infinity, ms);
        if (name !== "copying") digests.add(digest);
      }
    }
  }
  if (digests.size !== 1) throw new Error(`The answers differ: ${[...digests]}`);
  return best;
}
