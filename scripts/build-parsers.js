// Writes build/parsers.cjs, with which the judge strips types and outlines a file. It ships as text,
// like the wrappers: installed with their own dependencies, these would double the package's size.
import { buildSync } from "esbuild";

const contents = `
  export { parse } from "acorn";
  export { analyze } from "eslint-scope";
  export { transform } from "sucrase";`;

buildSync({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  minify: true,
  format: "cjs",
  platform: "node",
  mainFields: ["module", "main"],
  outfile: "build/parsers.cjs",
});
