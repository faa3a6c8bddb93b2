// The portable tests for Stryker, less those that instrumented code makes too slow and those of other code.
import { defineConfig } from "vitest/config";
import { portable } from "./vitest.config.js";

const exclude = [
  "**/limits.test.js",
  "**/seams.test.js",
  "**/testing-kit.test.js",
  "**/rules.test.js",
];

export default defineConfig({
  test: {
    projects: portable.map((project) => ({ ...project, test: { ...project.test, exclude } })),
  },
});
