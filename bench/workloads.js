// What the benchmark measures. bench/measure.js says what each field means.

const C = ["C fusion", "JS fusion"];
const JS = ["JS fusion"];
const short = { count: 1e6, length: 20 };
const long = { count: 1, length: 2 ** 25 };
const ordered = { count: 1, length: 2 ** 22 };
const arrays = { count: 3e5, length: 20, form: "arrays", peers: JS };
const calls = { ...arrays, form: "calls" };
const bytes = { values: "small", type: "Uint8Array", peers: C };
const fallback = { backend: "js" };

/** `method: "auto"`, beside the linear-time peers. */
export const SPEED = {
  "packed 1M × 20": { ...short, peers: C },
  "the same, `bestMoveBatch`": { ...short, form: "moves", peers: C },
  "the same, one large value in 10⁵": { ...short, values: "outliers", peers: C },
  "the same, Float64Array": { ...short, type: "Float64Array", peers: C },
  "the same, BigInt64Array": { ...short, type: "BigInt64Array", peers: C },
  "the same, values 1…100": { ...short, values: "small", peers: C },
  "packed 1M × 20, 1…100 in a Uint8Array": { ...short, ...bytes },
  "packed 1M × 20, values ±10⁹": { ...short, values: "wide", peers: C },
  "ragged 1M × 1…20": { ...short, form: "ragged", peers: C },
  "packed 1M × 5": { count: 1e6, length: 5, peers: C },
  "packed 1M × 10": { count: 1e6, length: 10, peers: C },
  "packed 100k × 100": { count: 1e5, length: 100, peers: C },
  "the same, 1…100 in a Uint8Array": { count: 1e5, length: 100, ...bytes },
  "packed 10k × 1,000": { count: 1e4, length: 1000, peers: C },
  "one row of 2²⁵": { ...long, peers: [...C, "memcpy"] },
  "one row of 2²⁵, values ±10⁹": { ...long, values: "wide", peers: [...C, "memcpy"] },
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

/** Smooth rows, each at these lengths. Each case has 4 million values. */
export const SHAPES = ["rising", "falling", "valley", "mountain", "sine", "sawtooth", "equal"];
export const SHAPE_LENGTHS = [20, 100, 1000, 5000, 4e6];

/** The workloads of SPEED that also run in browsers. */
export const IN_BROWSERS = Object.keys(SPEED).filter((name) => !name.startsWith("the same"));

const byMethod = (method, backend = "wasm") => ({
  count: 4e4,
  length: 20,
  options: { method, backend },
  peers: ["C, same method", "JS table"],
});

/** The classic methods, beside the same method in C and the usual table in JavaScript. */
export const METHODS = {
  ...Object.fromEntries(
    ["iterative", "memo", "bitmask"].flatMap((method) => [
      [`\`${method}\`, packed 40k × 20`, byMethod(method)],
      [`\`${method}\`, values ±10⁹`, { ...byMethod(method), values: "wide" }],
      [`\`${method}\`, ragged 1…20`, { ...byMethod(method), form: "ragged" }],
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
  1, 2, 3, 5, 8, 12, 13, 20, 32, 50, 100, 180, 214, 215, 420, 500, 1e3, 3e3, 1e4, 65_536, 7e4, 1e6,
  1e7,
];
