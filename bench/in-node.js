// Measures the workload that the argument gives as JSON, with the C peers too,
// and prints the times.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { measure } from "./measure.js";
import { fastestOf, PEERS } from "./peers.js";

// The folder is for the C peers and their input.
const { folder, ...workload } = JSON.parse(process.argv[2]);

let programs = 0;

// Compiles a peer, and returns a function that runs it on files of these arrays.
function inC(source, macros, ...arrays) {
  const program = join(folder, `peer-${programs++}`);
  const defines = Object.entries(macros).map(([name, value]) => `-D${name}=${value}`);
  execFileSync("cc", ["-O3", "-march=native", ...defines, `bench/${source}`, "-o", program]);
  const files = arrays.map((_, k) => `${program}.${k}`);
  arrays.forEach((array, k) => writeFileSync(files[k], array));
  return () => {
    const [ms, digest] = execFileSync(program, files, { encoding: "utf8" }).split(" ").map(Number);
    return { ms, digest };
  };
}

const peers = {
  ...PEERS,
  "scalar C": ({ values, offsets }) =>
    fastestOf(inC("peer.c", {}, values, offsets), inC("peer.c", { SCAN: 1 }, values, offsets)),
  "same method in C"({ values, offsets }) {
    const number = workload.values === "wide" ? "int64_t" : "int32_t";
    return inC("peer.c", { METHOD: workload.options.method, number }, values, offsets);
  },
  // It is told the narrowest cell that is exact, which the library has to find out.
  "table in vector C"({ values, length }) {
    const bound = length * values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    const cell = bound < 2 ** 15 ? "int16_t" : bound < 2 ** 31 ? "int32_t" : "double";
    const isBytes = workload.type === "Uint8Array";
    const macros = { LENGTH: length, cell, value: isBytes ? "uint8_t" : "int32_t" };
    return inC("vector.c", macros, isBytes ? Uint8Array.from(values) : values);
  },
  "lanes in vector C": ({ values, length }) =>
    inC("vector.c", { WALLS: 1, LENGTH: length, cell: "int32_t", value: "int32_t" }, values),
};
console.log(JSON.stringify(measure(workload, peers)));
