// The built main entry: each reason to fall back, proof that WASM runs, size and memory.
import { readFileSync } from "node:fs";
import vm from "node:vm";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { node, projectPath } from "../support/process.js";

const source = (file) => readFileSync(projectPath(`dist/${file}`), "utf8");

/** Loads the bundle in a realm of its own, which has no `require` and no `TextDecoder`. */
function load({ globals = {}, setUp = "", wasm = true } = {}) {
  const context = vm.createContext(
    { exports: {}, ...globals },
    { codeGeneration: { wasm, strings: false } },
  );
  vm.runInContext(`${setUp};`, context);
  vm.runInContext(source("index.cjs"), context);
  return context.exports;
}

describe("the fallback", () => {
  // Overwrites each SIMD prefix, so that the engine rejects the module as one without SIMD does.
  const withoutSimd = `{ const { Module } = WebAssembly;
    WebAssembly.Module = function (bytes) { return new Module(bytes.map((byte) => (byte === 0xfd ? 0xff : byte))); } }`;

  test.each([
    [
      "there is no WebAssembly",
      { setUp: "delete globalThis.WebAssembly" },
      /WebAssembly is not available/,
    ],
    ["there is no SIMD", { setUp: withoutSimd }, /CompileError/],
    ["compiling is forbidden", { wasm: false }, /disallowed by embedder/],
    [
      "there is no memory",
      { setUp: "WebAssembly.Instance = function () { throw new RangeError('Out of memory'); }" },
      /Out of memory/,
    ],
  ])("answers when %s, and says why", (_, environment, reason) => {
    const { getBackend, solve, solveBatch, StreamSolver } = load(environment);
    expect(getBackend()).toEqual({ name: "js", reason: expect.stringMatching(reason) });
    for (const method of ["auto", "memo", "iterative", "bitmask"]) {
      expect(solve([1, 5, 233, 7], { method }).margin).toBe(222);
    }
    expect([
      ...solveBatch({ values: Int32Array.of(1, 5, 2, 4, 5, 1), rowLength: 3 }).margin,
    ]).toEqual([-2, 0]);

    const unavailable = expect.objectContaining({
      name: "Error",
      code: "ERR_BACKEND_UNAVAILABLE",
      message: expect.stringMatching(reason),
    });
    expect(() => solve([1], { backend: "wasm" })).toThrow(unavailable);
    expect(() => new StreamSolver({ backend: "wasm" })).toThrow(unavailable);
  });

  test("serves a re-entrant call that cannot get a second instance", () => {
    const { solve, StreamSolver } = load({
      setUp: `{ const { Instance } = WebAssembly; let made = 0;
        WebAssembly.Instance = function (...args) {
          if (made++ > 0) throw new RangeError("Out of memory");
          return new Instance(...args);
        } }`,
    });
    const stream = new StreamSolver();
    const callingFirst = (call) =>
      Object.defineProperty([1, 5, 233, 7], 3, { get: () => (call(), 7) });
    expect(solve(callingFirst(() => expect(solve([1, 5, 2]).margin).toBe(-2))).margin).toBe(222);
    expect(solve(callingFirst(() => stream.push([1, 1]))).margin).toBe(222);
    expect(stream.solve().winner).toBe("tie");
    expect(() => solve(callingFirst(() => solve([1], { backend: "wasm" })))).toThrow(
      expect.objectContaining({ code: "ERR_BACKEND_UNAVAILABLE" }),
    );
    expect(solve([3], { backend: "wasm" }).margin).toBe(3);
  });

  test("serves both entries under --jitless", () => {
    const program = `import { getBackend } from "predict-the-winner"; import { crossCheck } from "predict-the-winner/testing";
      console.log(getBackend().name, crossCheck([[1, 5, 2]]).compared)`;
    expect(node("--jitless", "--input-type=module", "-e", program)).toBe("js 4");
  });
});

describe("WASM", () => {
  /**
   * The bundle, with a list of the WASM exports that it calls and of the memories that it makes.
   */
  function watched() {
    const calls = [];
    const memories = [];
    function Instance(module, imports) {
      const { exports } = new WebAssembly.Instance(module, imports);
      memories.push(exports.memory);
      const watch = ([name, value]) => [
        name,
        typeof value === "function" ? (...args) => (calls.push(name), value(...args)) : value,
      ];
      this.exports = Object.fromEntries(Object.entries(exports).map(watch));
    }
    return {
      calls,
      memories,
      ...load({ globals: { WebAssembly: { Module: WebAssembly.Module, Instance } } }),
    };
  }

  test("loads on first use, once, and its kernels solve", () => {
    const { calls, memories, solve } = watched();
    solve([1, 5, 2], { backend: "js" });
    expect(memories).toEqual([]);
    expect(solve([1, 5, 2]).margin).toBe(-2);
    expect(calls).toContain("solve");
    // Neither end is a safe move, so both windows go to the scan.
    expect(solve(new Int32Array(100_001).map((_, k) => k % 2)).second).toBe(50_000);
    expect(calls.splice(0)).toContain("reduce");
    expect(solve(new Int32Array(100_000).map((_, k) => k)).margin).toBe(50_000);
    expect(calls).toContain("playEnds");
    // Its steps grow, so a long row takes few.
    expect(calls.length).toBeLessThan(100);
    expect(memories.length).toBe(1);
  });

  test("each classic method runs in WASM, and leaves its own results in memory", () => {
    // The margin of the middle three values, and the first player's total of all five.
    const traces = (method) => {
      const { memories, solve } = watched();
      expect(solve([1000, 5000, 233_000, 7000, 20], { method }).margin).toBe(-220_020);
      const ints = new Int32Array(memories[0].buffer);
      return [ints.includes(-221_000), ints.includes(13_000)];
    };
    // `iterative` keeps only its last diagonal, `memo` has totals, and `bitmask` has all margins.
    expect(["iterative", "memo", "bitmask"].map(traces)).toEqual([
      [false, false],
      [false, true],
      [true, false],
    ]);
  });

  test("best moves run in WASM, and a mountain goes to the walls", () => {
    const { calls, bestMoveBatch, solve } = watched();
    expect([
      ...bestMoveBatch([
        [1, 5, 233, 7],
        [1, 5],
      ]).index,
    ]).toEqual([0, 1]);
    expect(calls.splice(0)).toContain("solveMoves");
    expect(solve(new Int32Array(200_000).map((_, k) => Math.min(k, 199_999 - k))).margin).toBe(0);
    expect(calls).toContain("wall");
  });

  test("a single move, and lines of play, run in WASM", () => {
    const { calls, bestMove, optimalPlay, optimalPlayBatch } = watched();
    expect(bestMove([1, 5]).side).toBe("right");
    expect(optimalPlay([1, 5])[0].side).toBe("right");
    expect([...optimalPlayBatch([[1, 5], [7]]).side]).toEqual([1, 0, 0]);
    expect(calls).toEqual(["solveMoves", "lines", "lines"]);
  });

  test("a stream's short pushes share a call", () => {
    const { calls, StreamSolver } = watched();
    const stream = new StreamSolver();
    for (let value = 1; value <= 10_000; value++) stream.push([value]);
    expect(stream.solve().margin).toBe(5000);
    expect(calls).toContain("reduce");
    expect(calls.length).toBeLessThan(20);
  });

  test("one instance serves large jobs, and is free again after a refusal", () => {
    const { memories, solve, solveBatch } = watched();
    expect(() => solve([0.5])).toThrow("0.5");
    solve(new Int32Array(2 ** 22).map((_, k) => k));
    solveBatch({ values: new Int32Array(2e7), rowLength: 20 });
    solve(new Int32Array(2000), { method: "memo" });
    expect(memories.length).toBe(1);
  });

  test.each(["module", "commonjs"])("runs under --frozen-intrinsics, as a %s", (type) => {
    const library = `${type === "module" ? "await import" : "require"}("predict-the-winner")`;
    const program = `console.log((${library}).solve([1, 5, 2], { backend: "wasm" }).margin)`;
    expect(node("--frozen-intrinsics", `--input-type=${type}`, "-e", program)).toBe("-2");
  });

  test("typed arrays of another realm, and on shared memory, work", () => {
    const { solve } = load();
    const shared = new Int32Array(new SharedArrayBuffer(20), 4);
    shared.set([1, 5, 233, 7]);
    for (const row of [
      shared,
      Float64Array.from(shared),
      BigInt64Array.from(shared, BigInt),
      [...shared],
    ]) {
      for (const backend of ["wasm", "js"]) expect(solve(row, { backend }).margin).toBe(222);
    }
  });

  test.each(["wasm", "js"])("results go into arrays of another realm, on %s", (backend) => {
    const { solveBatch } = load();
    // The second row is solved on its own, in bigints.
    const rows = [
      [1, 5, 2],
      [2 ** 53 - 1, 2 ** 53 - 2],
    ];
    const [margin, second] = [new Float64Array(2), new BigInt64Array(2)];
    solveBatch(rows, { backend, into: { margin } });
    solveBatch(rows, { backend, bigint: true, into: { second } });
    expect([...margin, ...second]).toEqual([-2, 1, 5n, 2n ** 53n - 2n]);
  });
});

test.each([1.7e12, 1.7e15])(
  "too many timestamps from %d on are refused under a small heap",
  (start) => {
    const program = `const times = new Float64Array(2 ** 24 + 1).map((_, k) => ${start} + k);
    try { require("predict-the-winner").solve(times) } catch ({ code }) { console.log(code) }`;
    expect(node("--max-old-space-size=32", "--input-type=commonjs", "-e", program)).toBe(
      "ERR_LIMIT_EXCEEDED",
    );
  },
);

test.each(["index.js", "index.cjs"])(
  "%s imports nothing, and is at most 28 kB minified and gzipped",
  (file) => {
    const { code } = transformSync(source(file), {
      minify: true,
      format: file.endsWith(".cjs") ? "cjs" : "esm",
    });
    expect(code).not.toMatch(/\bimport\b\s*[({"*]|\brequire\(|\bprocess\b|\bBuffer\b/);
    expect(gzipSync(code).length).toBeLessThanOrEqual(28_000);
  },
);
