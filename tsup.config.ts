import { cp, readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { defineConfig } from "tsup";

// The kernels pass only numbers, so they need none of the loader's helpers for strings and objects.
// Those weigh 2 kB, and two throw as they load: one under frozen intrinsics, one without TextDecoder.
const withoutHelpers: Plugin = {
  name: "without-helpers",
  setup(build) {
    build.onLoad({ filter: /@assemblyscript.loader.index\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replaceAll("= postInstantiate(extended, instance)", "= instance.exports")
        .replace("Object.hasOwn = Object.hasOwn", "true")
        .replace(/new TextDecoder\(.*\)/, "null"),
    }));
  },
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
      variants: "src/variants/index.ts",
    },
    format: ["esm", "cjs"],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    esbuildPlugins: [withoutHelpers],
  },
  {
    ...shared,
    entry: { cli: "src/cli/main.ts" },
    format: "esm",
    splitting: true,
    esbuildOptions(options) {
      options.chunkNames = "cli/[name]-[hash]";
    },
    onSuccess: () => cp("src/judge/languages", "dist/cli/wrappers", { recursive: true }),
  },
]);
