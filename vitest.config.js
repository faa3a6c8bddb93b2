import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** A project on the source, whose tests get `backend` from test/support/library.js. */
function project(name, include, backend = "wasm") {
  return {
    resolve: { alias: { "predict-the-winner": source("index.ts") } },
    test: { name, include: [include], provide: { backend }, testTimeout: 120_000 },
  };
}

/** The tests that need nothing of Node, and so run in a browser too. */
export const portable = [
  project("wasm", "test/backends/*.test.js", "wasm"),
  project("js", "test/backends/*.test.js", "js"),
  project("common", "test/*.test.js"),
];

export default defineConfig({
  test: { projects: [...portable, project("node", "test/node/*.test.js")] },
});
