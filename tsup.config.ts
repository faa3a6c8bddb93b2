import { defineConfig } from "tsup";

const shared = {
  target: "es2022",
  splitting: false,
  // The other entries import the main one by name, so the package holds one copy of the kernels.
  external: ["predict-the-winner"],
};

export default defineConfig([
  {
    ...shared,
    entry: { index: "src/index.ts", testing: "src/testing/index.ts" },
    format: ["esm", "cjs"],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    esbuildOptions(options) {
      options.alias = { "@assemblyscript/loader": "./scripts/lazy-loader.js" };
    },
  },
  { ...shared, entry: { cli: "src/cli/main.ts" }, format: "esm" },
]);
