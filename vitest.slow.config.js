import { defineConfig } from "vitest/config";
import { project } from "./vitest.config.js";

const projects = [
  project("slow", ["test/**/*.slow.test.js"]),
  project("slow js", ["test/*.slow.test.js"], "js"),
];

export default defineConfig({ test: { projects } });
