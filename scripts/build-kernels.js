// Compiles assembly/ and writes the module into build/kernels.ts, so that it ships inside the code.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const { error } = await asc.main([], { stdout: process.stdout, stderr: process.stderr });
if (error) throw error;

const base64 = readFileSync("build/kernels.wasm", "base64");
writeFileSync("build/kernels.ts", `export const KERNELS_BASE64: string = "${base64}";\n`);
