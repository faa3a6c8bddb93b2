import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { chromiumOptions } from "./test/support/browsers.js";
import { portable, project } from "./vitest.config.js";

const inChromium = (project) => ({
  ...project,
  optimizeDeps: { include: ["@assemblyscript/loader", "apache-arrow", "fast-check"] },
  test: {
    ...project.test,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      api: { host: "127.0.0.1" },
      provider: playwright({ launchOptions: chromiumOptions() }),
      instances: [{ browser: "chromium" }],
    },
  },
});

// These run in Node and drive the browser from outside.
const playground = {
  test: {
    name: "playground",
    include: ["test/playground/*.test.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};

const inPage = [...portable, project("examples", ["test/browser/*.test.js"])];

export default defineConfig({ test: { projects: [...inPage.map(inChromium), playground] } });
