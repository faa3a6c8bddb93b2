import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** A project on the source, whose tests get `backend` from test/support/library.js. */
export function project(name, include, backend = "wasm") {
  const exclude = name.startsWith("slow") ? [] : ["**/*.slow.test.js"];
  return {
    resolve: {
      alias: {
        "predict-the-winner/variants": source("variants/index.ts"),
        "predict-the-winner": source("index.ts"),
      },
    },
    test: { name, include, provide: { backend }, testTimeout: 120_000, maxConcurrency: 2, exclude },
  };
}

const core = ["test/*.test.js", "test/{input,residue}/*.test.js", "test/backend/exactness.test.js"];

/** These follow the bounds of the WASM kernels. The fallback takes them in the slow suite. */
export const kernelTests = ["test/backend/{lanes,seams,thinning}.test.js"];

/** The tests that need nothing of Node, and so run in a browser too. */
export const portable = [
  project("wasm", [...core, ...kernelTests], "wasm"),
  project("js", core, "js"),
  project("entries", ["test/{testing,variants,arrow}/*.test.js"]),
];

// The oldest version that the Arrow entry supports.
const oldArrow = project("arrow 17", ["test/arrow/*.test.js", "test/built/arrow-copies.test.js"]);
oldArrow.resolve.alias["apache-arrow"] = "apache-arrow-17";

export default defineConfig({
  // By default one core is left idle, which on two is half of them.
  test: {
    maxWorkers: "100%",
    projects: [
      ...portable,
      oldArrow,
      project("node", ["test/{files,judge,cli,built,fuzz}/**/*.test.js"]),
    ],
  },
});
