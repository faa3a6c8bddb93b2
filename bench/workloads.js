// What the benchmark measures. bench/measure.js says what each field means.

const C = ["scalar C", "JavaScript"];
const VECTOR = ["table in vector C", ...C];
const JS = ["JavaScript"];

/**
 * The peers of packed rows.
 * The table in vector C takes quadratic time, and on longer rows scalar C beats it.
 */
export const packedPeers = (length) => (length <= 215 ? VECTOR : C);

const packed = (count, length) => ({ count, length, peers: [...packedPeers(length), "copying"] });
// The library's own lanes in native vectors, which are the limit for short rows.
const withLanes = (workload) => ({ ...workload, peers: ["lanes in vector C", ...workload.peers] });
const short = packed(1e6, 20);
const long = { count: 1, length: 2 ** 25 };
const ordered = { count: 1, length: 2 ** 22 };
const arrays = { count: 3e5, length: 20, form: "arrays", peers: JS };
const calls = { ...arrays, form: "calls" };
const bytes = { values: "small", type: "Uint8Array" };
const fallback = { backend: "js" };

/** `method: "auto"`, beside the fastest peers. */
export const SPEED = {
  "packed 1M × 20": withLanes(short),
  "the same, into fresh arrays": { ...short, results: "fresh" },
  "the same, margins alone": { ...short, results: "margins" },
  "the same, one large value in 10⁵": { ...short, values: "outliers" },
  "the same, Uint32Array": { ...short, type: "Uint32Array" },
  "the same, Float32Array": { ...short, type: "Float32Array" },
  "the same, Float64Array": { ...short, type: "Float64Array" },
  "the same, BigInt64Array": { ...short, type: "BigInt64Array" },
  "the same, values 1…100": { ...short, values: "small" },
  "packed 1M × 20, 1…100 in a Uint8Array": { ...short, ...bytes },
  "packed 1M × 20, values ±10⁹": { ...short, values: "wide" },
  "ragged 1M × 1…20": { ...short, form: "ragged", peers: C },
  "packed 4M × 5": withLanes(packed(4e6, 5)),
  "packed 2M × 10": withLanes(packed(2e6, 10)),
  "packed 800k × 24": withLanes(packed(8e5, 24)),
  "packed 600k × 32": withLanes(packed(6e5, 32)),
  "packed 500k × 40": withLanes(packed(5e5, 40)),
  "packed 300k × 64": withLanes(packed(3e5, 64)),
  "packed 200k × 100": withLanes(packed(2e5, 100)),
  "the same, 1…100 in a Uint8Array": { ...packed(2e5, 100), ...bytes },
  "packed 60k × 300": packed(6e4, 300),
  "packed 60k × 300, values ±10⁹": { ...packed(6e4, 300), values: "wide" },
  "packed 40k × 500": packed(4e4, 500),
  "packed 20k × 1,000": packed(2e4, 1000),
  "ragged 40k × 1…1,000": { count: 4e4, length: 1000, form: "ragged", peers: C },
  "packed 6k × 3,000": packed(6e3, 3000),
  "packed 6k × 3,000, values ±10⁹": { ...packed(6e3, 3000), values: "wide" },
  "one row of 2²⁵": { ...long, peers: [...C, "copying"] },
  "one row of 2²⁵, values ±10⁹": { ...long, values: "wide", peers: [...C, "copying"] },
  "one sorted row of 2²²": { ...ordered, values: "sorted", peers: C },
  "2²² sorted timestamps": {
    ...ordered,
    values: "timestamps",
    options: { bigint: true },
    peers: JS,
  },
  "a lopsided mountain of 2²²": { ...ordered, values: "mountain", peers: C },
  "`number[][]`, 300k × 20": arrays,
  "the same, after bigints and typed arrays": { ...arrays, after: "bigints" },
  "the same, after holey and frozen arrays too": { ...arrays, after: "everything" },
  "one `solve()` a row, 300k × 20": calls,
  "the same, values ±10⁹": { ...calls, values: "wide" },
  "the same, 300k × 5": { ...calls, length: 5 },
  "the same, 50k × 100": { ...calls, count: 5e4, length: 100 },
  "the same, 50k × 100, sorted": { ...calls, count: 5e4, length: 100, values: "sorted" },
  "fallback, packed 500k × 20": { count: 5e5, length: 20, options: fallback, peers: JS },
  "fallback, one row of 2²⁴": { count: 1, length: 2 ** 24, options: fallback, peers: JS },
};

/** `bestMoveBatch`, beside `solveBatch`. */
export const MOVES = {
  "4M × 5": packed(4e6, 5),
  "2M × 10": packed(2e6, 10),
  "1M × 20": short,
  "the same, 1…100 in a Uint8Array": { ...short, ...bytes },
  "ragged 1M × 1…20": { ...short, form: "ragged" },
  "500k × 40": packed(5e5, 40),
  "60k × 300": packed(6e4, 300),
  "20k × 1,000": packed(2e4, 1000),
};

/** Smooth rows, each at these lengths. Each case has 4 million values. */
export const SHAPES = ["rising", "falling", "valley", "mountain", "sine", "sawtooth", "equal"];
export const SHAPE_LENGTHS = [20, 100, 1000, 5000, 4e6];

/** The workloads of SPEED that also run in browsers. */
export const IN_BROWSERS = Object.keys(SPEED).filter((name) => !name.startsWith("the same"));

const byMethod = (method, backend = "wasm") => ({
  count: 4e4,
  length: 20,
  options: { method, backend },
  peers: ["table in vector C", "same method in C", "JS table"],
});
const notPacked = { peers: ["same method in C", "JS table"] };

/**
 * The classic methods, beside the table in vector C, the same method in scalar C,
 * and the usual table in JavaScript.
 */
export const METHODS = {
  ...Object.fromEntries(
    ["iterative", "memo", "bitmask"].flatMap((method) => [
      [`\`${method}\`, packed 40k × 20`, byMethod(method)],
      [`\`${method}\`, values ±10⁹`, { ...byMethod(method), values: "wide" }],
      [`\`${method}\`, ragged 1…20`, { ...byMethod(method), ...notPacked, form: "ragged" }],
      [`\`${method}\`, fallback`, byMethod(method, "js")],
    ]),
  ),
  "`iterative`, one row of 3,000": {
    ...byMethod("iterative"),
    count: 1,
    length: 3000,
    peers: ["JS table"],
  },
  "`memo`, one row of 2,000": { ...byMethod("memo"), count: 1, length: 2000, peers: ["JS table"] },
};

/** Row lengths for the sweep, with both sides of each crossover between kernels. */
export const SWEEP_LENGTHS = [
  1, 2, 3, 5, 8, 12, 16, 17, 20, 32, 50, 80, 100, 149, 150, 214, 300, 500, 900, 1e3, 3e3, 8192, 1e4,
  65_536, 7e4, 1e6, 1e7,
];
