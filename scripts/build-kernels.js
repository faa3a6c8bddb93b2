// Compiles assembly/ and writes each module into build/ as TypeScript, so that it ships inside the code.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { UNROLLED_TABLE } from "./unroll-table.js";

// As in src/backend/wasm/decode.ts.
const DIGITS = "etnroislaucfdhpg";

// Inlines every function that has one caller, however large. Across a call, engines spill all vectors.
const inlineOnce = {
  afterCompile(module) {
    binaryen.setOneCallerInlineMaxSize(-1);
    module.runPasses(["inlining"]);
  },
};

writeFileSync("build/table.ts", UNROLLED_TABLE);

for (const [name, config] of [
  ["kernels", "asconfig.json"],
  ["files", "assembly/files/asconfig.json"],
]) {
  const { error } = await asc.main(["--config", config], {
    transforms: [inlineOnce],
    stdout: process.stdout,
    stderr: process.stderr,
  });
  if (error) throw error;

  const bytes = [...readFileSync(`build/${name}.wasm`)];
  const text = bytes.map((byte) => DIGITS[byte >> 4] + DIGITS[byte & 15]).join("");
  writeFileSync(`build/${name}.ts`, `export const ENCODED: string = "${text}";\n`);
}
