import { defineConfig } from "vitest/config";
import { project } from "./vitest.config.js";

export default defineConfig(project("slow", ["test/**/*.slow.test.js"]));
