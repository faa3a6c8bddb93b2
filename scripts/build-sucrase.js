// Writes build/sucrase.cjs, which strips types for the judge. It ships inside the code, like the
// wrappers: installed with its own dependencies, it would double the package's size.
import { buildSync } from "esbuild";

buildSync({
  stdin: { contents: 'export { transform } from "sucrase";', resolveDir: "." },
  bundle: true,
  minify: true,
  format: "cjs",
  platform: "node",
  mainFields: ["module", "main"],
  outfile: "build/sucrase.cjs",
});
