// Endless loops and hung promises, each in a process of its own.
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { node, projectPath } from "../support/process.js";

const START = `
  import { solve, solveBatch } from "predict-the-winner";
  import { assertBatchSolver, checkSolver } from "predict-the-winner/testing";
  const options = { answer: "margin", seed: 1, timeout: 0.1 };
  const spin = () => { for (;;); };
  const right = (row) => solve(row).margin;`;
const printedBy = (program, before = "") =>
  node("--import", `data:text/javascript,${before}`, "--input-type=module", "-e", START + program);

test.each(["", "async"])(
  "an endless loop in a %s function is interrupted, and its row shrunk",
  (kind) => {
    const program = `
    const { reason, row } = await checkSolver(${kind} (row) => (row.length > 2 ? spin() : right(row)), options);
    console.log(reason, row.join());`;
    expect(printedBy(program)).toBe("timed-out 0,0,0");
  },
);

test("a promise that never settles is timed, though nothing else keeps Node alive", () => {
  const program = `console.log((await checkSolver(() => new Promise(() => {}), options)).reason);`;
  expect(printedBy(program)).toBe("timed-out");
});

test("an interruption inside the library leaves its one instance free", () => {
  const program = `
    const { Instance } = WebAssembly;
    let instances = 0;
    WebAssembly.Instance = function (...args) { instances++; return new Instance(...args); };
    const stuck = (rows) => solveBatch(rows.map((row) => Object.defineProperty(row, 0, { get: spin })));
    const { report } = await assertBatchSolver(stuck, options).catch((error) => error);
    console.log(report.reason, solve([1, 5, 233, 7], { backend: "wasm" }).margin, instances);`;
  expect(printedBy(program)).toBe("timed-out 222 1");
});

test("a solver's own time-out from node:vm is something that it threw", () => {
  const program = `
    const own = () => process.getBuiltinModule("node:vm").runInNewContext("for (;;);", {}, { timeout: 5 });
    console.log((await checkSolver(own, { ...options, timeout: 5, max: 0 })).reason);`;
  expect(printedBy(program)).toBe("threw");
});

test("no timer is left behind", () => {
  const program = `
    await checkSolver(async (row) => right(row), { ...options, timeout: 1000, runs: 20 });
    await checkSolver(async () => { throw new Error(); }, { ...options, timeout: 1000 });
    console.log(process.getActiveResourcesInfo().includes("Timeout"));`;
  expect(printedBy(program)).toBe("false");
});

test("timers that were fake before the import do not time a right solver out", () => {
  const fakes = `globalThis.setInterval = (tick) => (globalThis.due = tick, 0);`;
  const program = `
    const advancing = async (row) => { await 0; for (let k = 0; k < 99; k++) due(); return right(row); };
    console.log((await checkSolver(advancing, { ...options, timeout: 5, runs: 20 })).ok);`;
  expect(printedBy(program, fakes)).toBe("true");
});

test("the entry bundles for a browser, without fast-check", () => {
  const { metafile } = buildSync({
    entryPoints: [projectPath("dist/testing.js")],
    bundle: true,
    platform: "browser",
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => path.includes("fast-check"))).toEqual([]);
});
