import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { defineConfig } from "tsup";

// The kernels pass only numbers, and import nothing. So they need none of the loader's helpers for
// strings, objects and imports.
// Those weigh 2.5 kB, and two throw as they load: one under frozen intrinsics, one without TextDecoder.
const LOADER_PATCHES: [RegExp, string][] = [
  [/= postInstantiate\(extended, instance\)/g, "= instance.exports"],
  [/const extended = preInstantiate\(imports\);/g, ""],
  [/Object\.hasOwn = Object\.hasOwn/, "true"],
  [/new TextDecoder\(.*\)/, "null"],
];

const withoutHelpers: Plugin = {
  name: "without-helpers",
  setup(build) {
    build.onLoad({ filter: /@assemblyscript.loader.index\.js$/ }, async ({ path }) => {
      let contents = await readFile(path, "utf8");
      for (const [found, patched] of LOADER_PATCHES) {
        if (contents.search(found) < 0) throw new Error(`The loader no longer has ${found}.`);
        contents = contents.replace(found, patched);
      }
      return { contents };
    });
  },
};

// The judge's wrappers ship inside its code, so that it need not find them on disk.
const rawText: Plugin = {
  name: "raw-text",
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: path.replace(/^[./]+/, ""),
      namespace: "raw",
      pluginData: join(resolveDir, path.replace("?raw", "")),
    }));
    build.onLoad({ filter: /./, namespace: "raw" }, async ({ pluginData }) => ({
      contents: await readFile(pluginData),
      loader: "text",
    }));
  },
};

// The parsers are most of the judge's size, so its three bundles share one file of their text.
const sharedParsers = (path: string): Plugin => ({
  name: "shared-parsers",
  setup(build) {
    build.onResolve({ filter: /parsers\.cjs\?raw$/ }, () => ({ path, external: true }));
  },
});

async function writeParsers(): Promise<void> {
  const text = await readFile("build/parsers.cjs", "utf8");
  await writeFile("dist/parsers.cjs", `module.exports = ${JSON.stringify(text)};\n`);
}

const dts = {
  compilerOptions: { ignoreDeprecations: "6.0" },
};

const shared = {
  target: "es2022",
  splitting: false,
  // The other entries import the main one by name, so the package holds one copy of the kernels.
  external: ["predict-the-winner"],
};

export default defineConfig([
  {
    ...shared,
    entry: {
      index: "src/index.ts",
      testing: "src/testing/index.ts",
      "fast-check": "src/testing/fast-check.ts",
      arrow: "src/arrow/index.ts",
      variants: "src/variants/index.ts",
    },
    format: ["esm", "cjs"],
    dts,
    // It drops what the patches leave unused, and writes plainer CommonJS.
    treeshake: true,
    esbuildPlugins: [withoutHelpers],
  },
  {
    ...shared,
    entry: { judge: "src/judge/index.ts" },
    format: ["esm", "cjs"],
    dts,
    esbuildPlugins: [sharedParsers("./parsers.cjs"), rawText],
    onSuccess: writeParsers,
  },
  {
    ...shared,
    entry: { cli: "src/cli/main.ts" },
    format: "esm",
    splitting: true,
    esbuildOptions(options) {
      options.chunkNames = "cli/[name]-[hash]";
    },
    esbuildPlugins: [sharedParsers("../parsers.cjs"), rawText],
  },
]);
