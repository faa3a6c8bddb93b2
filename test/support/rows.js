// Seeded rows for the tests, the fuzzer and the benchmark.

/** A source of integers from `min` to `max`, the same for the same seed. */
export function randomInts(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  function next() {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
  return (min, max) => {
    const fraction = max - min < 2 ** 32 ? next() : next() + next() / 2 ** 32;
    return Math.min(max, min + Math.floor(fraction * (max - min + 1)));
  };
}

/** A function that picks one of its choices, by such a source. */
export const picker = (int) => (choices) => choices[int(0, choices.length - 1)];

/** An array of `length` results of `valueAt(index)`. */
export function arrayOf(length, valueAt) {
  const array = [];
  for (let index = 0; index < length; index++) array.push(valueAt(index));
  return array;
}

/** Each size with its two neighbours. */
export const around = (...sizes) => sizes.flatMap((size) => [size - 1, size, size + 1]);

/** Every row of up to `longest` values from `values`. */
export function allRows(values, longest) {
  if (longest === 0) return [[]];
  return [
    [],
    ...allRows(values, longest - 1).flatMap((row) => values.map((value) => [...row, value])),
  ];
}

/**
 * Kinds of row, as value `k` of `n`, with magnitudes up to `top`.
 * Each strains another part of the kernels.
 */
export const SHAPES = {
  random: (int, top) => int(-top, top),
  positive: (int, top) => int(0, top),
  ties: (int, top) => top - int(0, 1),
  extremes: (int, top) => top * int(-1, 1) + 0,
  lowest: (int, top) => -top,
  seesaw: (int, top, k) => (k % 2 ? -top : top),
  sawsee: (int, top, k) => (k % 2 ? top : -top),
  rising: (int, top, k, n) => Math.floor((k / n) * top),
  falling: (int, top, k, n) => Math.floor(((n - k) / n) * top),
  valley: (int, top, k, n) => Math.floor(Math.abs((2 * k) / n - 1) * top),
  hill: (int, top, k, n) => top - Math.floor(Math.abs((2 * k) / n - 1) * top),
  roughValley: (int, top, k, n) =>
    Math.floor(Math.abs((2 * k) / n - 1) * (top - int(0, Math.ceil((4 * top) / (n + 4))))),
  sine: (int, top, k, n) => Math.round(top * Math.sin((20 * k) / n)) + 0,
  sawtooth: (int, top, k, n) => Math.floor((((3 * k) % n) / n) * top),
  spikes: (int, top) => (int(0, 40) ? int(0, 1) : int(-top, top)),
};

/** A row of one of the SHAPES. */
export const shapedRow = (int, shape, length, top) =>
  arrayOf(length, (k) => SHAPES[shape](int, top, k, length));

/** The `{ values, offsets }` layout of `rows`. */
export function ragged(rows, Values = Int32Array) {
  const offsets = [0];
  for (const row of rows) offsets.push(offsets.at(-1) + row.length);
  const values = new Values(offsets.at(-1));
  const convert = Values === BigInt64Array ? BigInt : Number;
  rows.forEach((row, i) => row.forEach((value, k) => (values[offsets[i] + k] = convert(value))));
  return { values, offsets: Int32Array.from(offsets) };
}

/** The typed arrays that hold every value of `rows`, narrowest first. */
export function typesFor(rows) {
  let [least, most] = [0, 0];
  for (const row of rows) {
    for (const value of row) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
  }
  const narrow = [
    Uint8Array,
    Uint8ClampedArray,
    Int8Array,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
  ];
  const holds = (Values) => [least, most].every((value) => Values.of(value)[0] === value);
  return [...narrow.filter(holds), Float64Array, BigInt64Array];
}
