// The playground in Chromium:
// on its development server, and built, under content security policies.
import { chromium } from "playwright";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chromiumOptions } from "../support/chromium.js";
import { projectPath, scratchFolder } from "../support/process.js";

const config = {
  root: projectPath("examples/playground"),
  logLevel: "error",
  cacheDir: scratchFolder(),
  build: { outDir: scratchFolder(), assetsInlineLimit: 0 },
};
const address = { host: "127.0.0.1", port: 0 };
const withPolicy = (policy) =>
  preview({ ...config, preview: { ...address, headers: { "Content-Security-Policy": policy } } });

let browser;
beforeAll(async () => {
  await build(config);
  browser = await chromium.launch(chromiumOptions());
});
afterAll(() => browser?.close());

describe.each([
  [
    "the development server",
    async () => (await createServer({ ...config, server: address })).listen(),
    true,
  ],
  [
    "a policy that allows WASM",
    () => withPolicy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
    true,
  ],
  ["a policy that forbids WASM", () => withPolicy("default-src 'self'"), false],
])("under %s", (_, serve, hasWasm) => {
  let server;
  let page;
  const errors = [];
  const text = async (selector) => (await page.locator(selector).textContent()).trim();

  async function deal(row) {
    await page.getByLabel("Row", { exact: true }).fill(row);
    await page.keyboard.press("Enter");
  }

  beforeAll(async () => {
    server = await serve();
    page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(server.resolvedUrls.local[0]);
  });
  afterAll(async () => {
    await page.close();
    await server.close();
    expect(errors).toEqual([]);
  });

  test("it names its backend", async () => {
    expect(await text("#backend")).toMatch(
      hasWasm ? /^Backend: WASM SIMD$/ : /TypeScript fallback, because .*CompileError/,
    );
  });

  test("a whole game is played by keyboard, as the hints foretell", async () => {
    await deal("[1, 5, 233, 7]");
    expect([await text("#take-left"), await text("#take-right")]).toEqual([
      "Take 1 (left)at best, win by 222",
      "Take 7 (right)at best, lose by 222",
    ]);
    for (let stops = 0; stops < 5; stops++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await text("#status")).toBe("The opponent took 5 from the left. Your move.");
    await page.keyboard.press("Space");
    expect(await text("#status")).toBe(
      "The opponent took 7 from the left. Game over: you win by 222.",
    );
    expect([await text("#your-score"), await text("#their-score")]).toEqual(["234", "12"]);
  });

  test("the opponent punishes greed, and can move first", async () => {
    await deal("1 5 233 7");
    await page.locator("#coins .end").last().click();
    expect(await text("#their-score")).toBe("233");
    await page.getByLabel("I move first").uncheck();
    await page.getByLabel("Hints").uncheck();
    expect([await text("#their-score"), await text("#take-left")]).toEqual(["1", "Take 5 (left)"]);
  });

  test("the heat map has every margin and the optimal line", async () => {
    await deal("1 5 2");
    expect(await page.locator("#heat-map text").allTextContents()).toEqual([
      "1",
      "4",
      "-2",
      "5",
      "3",
      "2",
    ]);
    expect(await page.locator("#heat-map polyline").getAttribute("points")).toBe(
      "60,20 80,60 100,100",
    );
    await deal("1 ".repeat(13));
    expect(await text("#heat-map")).toContain("up to 12 values");
  });

  test("bad input gets a message, as text", async () => {
    for (const [row, message] of [
      ["1 <img/src=x>", "Value 2, “<img/src=x>”, is not a whole number."],
      ["1.5", "Value 1, “1.5”, is not a whole number."],
      ["1,,2", "Value 2 is missing."],
      ["1,000", "group of digits"],
      ["10000", "±9999"],
      ["1 ".repeat(41), "at most 40"],
      [" ", "Type some whole numbers"],
    ]) {
      await deal(row);
      expect(await text("#problem")).toContain(message);
    }
    await page.getByRole("button", { name: "Roll" }).click();
    expect(await text("#problem")).toBe("");
  });

  test("it fits a phone", async () => {
    await deal("-9999 ".repeat(12));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("the race runs to its end", async () => {
    await page.getByRole("button", { name: "Start the race" }).click();
    await expect
      .poll(() => text("#verdict"), { timeout: 60_000 })
      .toContain(hasWasm ? "All 1,000,000 answers agree." : "fallback solved all the games alone");
    expect(
      await page.locator("progress").evaluateAll((bars) => bars.map((bar) => bar.value)),
    ).toEqual([Number(hasWasm), 1]);
  });
});
