// Compiles assembly/ and writes the module into build/kernels.ts, so that it ships inside the code.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const { error } = await asc.main([], { stdout: process.stdout, stderr: process.stderr });
if (error) throw error;

// Hex keeps bytes aligned with characters, so it gzips a sixth smaller than base64.
const hex = readFileSync("build/kernels.wasm", "hex");
writeFileSync("build/kernels.ts", `export const KERNELS_HEX: string = "${hex}";\n`);
