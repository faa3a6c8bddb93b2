// `npm run bench [-- SECTION...]`: prints Markdown tables, and draws docs/sweep.svg.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { CALLS } from "./calls.js";
import { sweepChart } from "./chart.js";
import { COSTS } from "./costs.js";
import { fileTimes } from "./files.js";
import { BROWSERS, measureInBrowser } from "./in-browser.js";
import { jobTimes, judgeTimes } from "./judge.js";
import { figure, printHead, printRow } from "./table.js";
import {
  IN_BROWSERS,
  METHODS,
  MOVES,
  packedPeers,
  SHAPE_LENGTHS,
  SHAPES,
  SPEED,
  SWEEP_LENGTHS,
} from "./workloads.js";

const folder = mkdtempSync(join(tmpdir(), "bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, maxRetries: 5 }));
const hasC = spawnSync("cc", ["--version"]).status === 0;

// A virtual machine may hide the model's name, but Linux still gives its family and number.
function processor() {
  const about = process.platform === "linux" ? readFileSync("/proc/cpuinfo", "utf8") : "";
  const [, family, model] = /cpu family\s*: (\d+)\nmodel\s*: (\d+)/.exec(about) ?? [];
  return `${cpus()[0].model}${family ? ` (family ${family}, model ${model})` : ""}`;
}

const inOwnProcess = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" }).trim();

function measure(workload) {
  const peers = workload.peers.filter((peer) => hasC || !peer.endsWith(" C"));
  return JSON.parse(
    inOwnProcess("bench/in-node.js", JSON.stringify({ ...workload, peers, folder })),
  );
}

function printRatios(workloads) {
  const peers = [...new Set(Object.values(workloads).flatMap((workload) => workload.peers))];
  printHead("Workload", "Time", ...peers);
  for (const [name, workload] of Object.entries(workloads)) {
    const times = measure(workload);
    printRow(
      name,
      `${figure(times.ours)} ms`,
      ...peers.map((peer) => (times[peer] ? `${figure(times[peer] / times.ours)}×` : "")),
    );
  }
}

function sweep() {
  const series = {};
  for (const length of SWEEP_LENGTHS) {
    const shape = { count: Math.min(Math.ceil(1e7 / length), 2e6), length };
    const { ours, ...peers } = measure({ ...shape, peers: [...packedPeers(length), "copying"] });
    const times = {
      WASM: ours,
      "WASM, ±10⁹": measure({ ...shape, values: "wide", peers: [] }).ours,
      fallback: measure({ ...shape, options: { backend: "js" }, peers: [] }).ours,
      ...peers,
    };
    if (length === SWEEP_LENGTHS[0]) printHead("Row length (ns a value)", ...Object.keys(times));
    for (const name in times) {
      (series[name] ??= []).push((times[name] * 1e6) / (shape.count * length));
    }
    printRow(
      length.toLocaleString("en-US"),
      ...Object.entries(series).map(([name, line]) => (name in times ? figure(line.at(-1)) : "")),
    );
  }
  writeFileSync("docs/sweep.svg", sweepChart(SWEEP_LENGTHS, series));
}

const SECTIONS = {
  speed: () => printRatios(SPEED),
  moves() {
    printHead("bestMoveBatch over solveBatch: lower is faster", "Time", "Ratio");
    for (const [name, workload] of Object.entries(MOVES)) {
      const { ours, solveBatch } = measure({ ...workload, moves: true, peers: [] });
      printRow(name, `${figure(ours)} ms`, `${figure(ours / solveBatch)}×`);
    }
  },
  calls() {
    const cases = ["wasm", "js"].flatMap((backend) =>
      ["small", "large"].flatMap((size) => ["plain", "typed"].map((type) => [size, type, backend])),
    );
    printHead("Against plain JavaScript", ...cases.map((words) => words.join(" ")));
    for (const name in CALLS) {
      const ratios = cases.map((words) => Number(inOwnProcess("bench/calls.js", name, ...words)));
      printRow(name, ...ratios.map((ratio) => `${figure(ratio)}×`));
    }
  },
  shapes() {
    printHead(
      "Against the table in vector C, scalar C and JavaScript",
      ...SHAPE_LENGTHS.map((length) => length.toLocaleString("en-US")),
    );
    for (const values of SHAPES) {
      const cells = SHAPE_LENGTHS.map((length) => {
        const { ours, ...peers } = measure({
          count: 4e6 / length,
          length,
          values,
          peers: packedPeers(length),
          rounds: 3,
        });
        return Object.values(peers)
          .map((time) => `${figure(time / ours)}×`)
          .join(", ");
      });
      printRow(values, ...cells);
    }
  },
  methods: () => printRatios(METHODS),
  columns() {
    printHead("solveColumn over solveBatch: lower is faster", "solveBatch", "Ratio", "With moves");
    for (const type of ["Int64", "Int32", "Uint8"]) {
      for (const layout of ["List", "LargeList", "FixedSizeList"]) {
        console.log(inOwnProcess("bench/columns.js", layout, type));
      }
    }
  },
  costs() {
    printHead("Cost", "Measured");
    for (const name in COSTS) printRow(name, inOwnProcess("bench/costs.js", name));
  },
  sweep,
  async browsers() {
    const workloads = IN_BROWSERS.map((name) => ({
      ...SPEED[name],
      peers: ["JavaScript"],
      rounds: 3,
    }));
    const times = [];
    for (const name in BROWSERS) times.push(await measureInBrowser(name, workloads, folder));
    printHead("Workload", ...Object.keys(BROWSERS).flatMap((name) => [name, "JavaScript"]));
    IN_BROWSERS.forEach((name, k) =>
      printRow(
        name,
        ...times.flatMap(({ [k]: time }) => [
          `${figure(time.ours)} ms`,
          `${figure(time.JavaScript / time.ours)}×`,
        ]),
      ),
    );
  },
  files() {
    printHead("A million games of 20", "batch", "script", "Ratio");
    for (const { name, batch, script } of fileTimes(folder)) {
      printRow(name, `${figure(batch)} s`, `${figure(script)} s`, `${figure(script / batch)}×`);
    }
  },
  judge() {
    printHead("1,000 rows", "judge", "check", "Ratio");
    for (const { extension, judge, check } of judgeTimes(folder)) {
      printRow(
        `.${extension}`,
        `${figure(judge)} s`,
        `${figure(check)} s`,
        `${figure(check / judge)}×`,
      );
    }
  },
  jobs() {
    const [one, two] = jobTimes(folder);
    printHead("A folder", "`--jobs 1`", "`--jobs 2`", "Ratio");
    printRow("100 Python files", `${figure(one)} s`, `${figure(two)} s`, `${figure(one / two)}×`);
  },
  variants: () => console.log(`\n${inOwnProcess("--expose-gc", "bench/variants.js")}`),
  mutants: () => console.log(`\n${inOwnProcess("bench/mutants.js")}`),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!chosen.every((name) => name in SECTIONS)) {
  throw new Error(`The sections are ${Object.keys(SECTIONS)}.`);
}
console.log(
  `Node ${process.version}, ${processor()}${hasC ? "" : ", no C compiler"}. Above 1×, the library is the faster.`,
);
for (const name of chosen) await SECTIONS[name]();
