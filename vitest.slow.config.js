import { defineConfig } from "vitest/config";
import { kernelTests, project } from "./vitest.config.js";

const projects = [
  project("slow", ["test/**/*.slow.test.js"]),
  project("slow js", ["test/*.slow.test.js", ...kernelTests], "js"),
];

export default defineConfig({ test: { projects } });
