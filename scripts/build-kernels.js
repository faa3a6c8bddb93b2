// Compiles assembly/ and writes each module into build/ as TypeScript,
// so that it ships inside the code.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { UNROLLED_TABLE } from "./unroll-table.js";

// src/backend/wasm/decode.ts describes this text.
function encode(byte) {
  const value = (byte - 0xfd) & 255;
  return ["", "#", "$"][Math.floor(value / 86)] + String.fromCharCode(40 + ((value + 54) % 86));
}

// These loop for long enough to hide a call, and their copies for each type compress better apart.
const KEPT_APART = ["sumUpInLanes", "solveInLanes", "solveGroup", "takeShorts"];

// Inlines every other function that has one caller, however large.
// Across a call, engines spill all vectors.
const inlineOnce = {
  afterCompile(module) {
    for (const name of KEPT_APART) {
      binaryen.setPassArgument("no-inline", `*/${name}<*`);
      module.runPasses(["no-inline"]);
    }
    binaryen.setOneCallerInlineMaxSize(-1);
    module.runPasses(["inlining"]);
  },
};

writeFileSync("build/table.ts", UNROLLED_TABLE);

for (const [name, config] of [
  ["kernels", "asconfig.json"],
  ["files", "assembly/files/asconfig.json"],
]) {
  const { error } = await asc.main(["--config", config, "--bindings", "raw"], {
    transforms: [inlineOnce],
    stdout: process.stdout,
    stderr: process.stderr,
  });
  if (error) throw error;

  const text = Array.from(readFileSync(`build/${name}.wasm`), encode).join("");
  // Of the bindings, only the types are kept. Called bare, a kernel has numbers for booleans.
  const [types] = readFileSync(`build/${name}.d.ts`, "utf8").split("export declare function");
  for (const extension of ["js", "d.ts"]) rmSync(`build/${name}.${extension}`);
  writeFileSync(
    `build/${name}.ts`,
    `${types.replaceAll("boolean", "number")}
export type Kernels = typeof __AdaptedExports;
export const ENCODED: string = ${JSON.stringify(text)};\n`,
  );
}
