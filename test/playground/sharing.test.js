// Pasting and links, in Chromium and in Firefox, under a policy that forbids WASM.
// Puppeteer drives both, since Playwright needs a Firefox of its own making.
import { launch } from "puppeteer-core";
import { build, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chromiumOptions, firefoxOptions } from "../support/browsers.js";
import { projectPath, scratchFolder } from "../support/process.js";

const config = {
  root: projectPath("examples/playground"),
  logLevel: "error",
  cacheDir: scratchFolder(),
  build: { outDir: scratchFolder(), assetsInlineLimit: 0 },
  preview: {
    host: "127.0.0.1",
    port: 0,
    headers: { "Content-Security-Policy": "default-src 'self'" },
  },
};

let server;
beforeAll(async () => {
  await build(config);
  server = await preview(config);
});
afterAll(() => server?.close());

describe.each([
  ["Chromium", chromiumOptions],
  ["Firefox", firefoxOptions],
])("in %s", (_, optionsOf) => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launch(optionsOf());
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  async function open(hash = "") {
    await page.goto("about:blank");
    await page.goto(server.resolvedUrls.local[0] + hash);
  }

  const state = () =>
    page.evaluate(() => ({
      coins: [...document.querySelectorAll("#coins li")].map((coin) => coin.textContent).join(" "),
      scores: [...document.querySelectorAll(".scores dd")]
        .map((score) => score.textContent)
        .join(" "),
      problem: document.querySelector("#problem").textContent,
      isInvalid: document.querySelector("#row").getAttribute("aria-invalid") === "true",
    }));

  const textOf = (selector) => page.$eval(selector, (found) => found.value ?? found.textContent);

  async function shortcut(key, command) {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    await page.keyboard.press(key, { commands: [command] });
    await page.keyboard.up(modifier);
  }

  async function pasteIntoRow() {
    await page.$eval("#row", (field) => (field.focus(), field.select()));
    await shortcut("v", "Paste");
  }

  // Through the real clipboard, by way of a field that keeps line breaks.
  async function copy(text) {
    await page.evaluate((value) => {
      const area = Object.assign(document.createElement("textarea"), { value });
      document.body.append(area);
      area.focus();
      area.select();
    }, text);
    await shortcut("c", "Copy");
  }

  async function paste(text, hash) {
    await open(hash);
    await copy(text);
    await pasteIntoRow();
  }

  async function expectPlayed(text, coins) {
    await paste(text);
    await page.keyboard.press("Enter");
    expect(await state()).toMatchObject({ coins, problem: "" });
  }

  test("the fallback runs", async () => {
    await open();
    expect(await textOf("#backend")).toContain("TypeScript fallback");
  });

  test.each([
    "const nums = [1, 5, 233, 7];",
    "int[] nums = new int[]{1, 5, 233, 7}; // an example",
    "nums = [\n  1, 5,\n  233, 7\n]\n",
    "Input: nums = [1,5,233,7]\nOutput: true\nExplanation: Player 1 takes 1.",
    "Example 2:\n\nInput\nnums =\n[1,5,233,7]\nOutput\ntrue",
    "1\t5\t233\t7\r\n",
    "1\n5\n233\n7\n",
    "1, 5,\n233, 7",
    "nums = np.array([1, 5,\n  233, 7])",
    "\t1\n\t5\n\t233\n\t7",
    "# a row\nnums = [1, 5, # so far (2)\n  233, 7]",
    "int nums[4] = {1, 5,\n  233, 7};",
    "Input: nums = [1,5,233,7]\nOutput: true\nExplanation: That leaves [5, 233].",
  ])("%j can be pasted", (text) => expectPlayed(text, "1 5 233 7"));

  test.each([
    "1\t5\n233\t7\n",
    "1,5\r\n233,7",
    "1 5 2\n1 5 233 7",
    "3\n1 5 2",
    "1,5,\n233,7,",
    "[1, 5, 2]\n[1, 5]",
    "10\t\n\t20",
    "a = [1, 5] # one\nb = [2, 7] # another",
    "const a = [1, 5]; // one\nconst b = [2, 7]; // another",
    "Input: [1,5] Output: true\nInput: [2,7] Output: true",
    "1 5\nnums = [2, 7]",
  ])("%j is called two lines, and Enter then keeps the game", async (text) => {
    await paste(text, "#row=1,5,233,7&moves=l");
    const problem = "That is 2 lines of a table. Paste one line, one list or one whole column.";
    const kept = { coins: "1 5 233 7", scores: "1 5", problem, isInvalid: true };
    expect(await state()).toEqual(kept);
    await page.keyboard.press("Enter");
    expect(await state()).toEqual(kept);
  });

  test.each([
    ["1\n\n5\n", 2],
    ["\n1\n5", 1],
    ["1\t\r\n5\t\r\n\t\r\n7\t\r\n", 3],
  ])("the column %j has an empty cell, and is not closed up", async (text, line) => {
    await paste(text, "#row=9,2");
    await page.keyboard.press("Enter");
    const problem = expect.stringContaining(`Line ${line} is empty`);
    expect(await state()).toMatchObject({ coins: "9 2", problem });
  });

  test("a paste always replaces the row, and never runs into a number", async () => {
    await open();
    await copy("3 4 5");
    await page.$eval("#row", (field) => (field.focus(), field.select()));
    await page.keyboard.type("1 5 2");
    await page.click("#take-left");
    await page.click("#row");
    for (let times = 0; times < 2; times++) {
      await shortcut("v", "Paste");
      expect(await textOf("#row")).toBe("3 4 5");
      await page.keyboard.type(" 6");
    }
  });

  test.each([
    "[100,200,300,\n400,500,600]",
    "100,200,300,\r\n  400,500,600",
    "[100, 200, 300,\n400, 500, 600]",
    "[\n  100,\n  200,\n  300,\n  400,\n  500,\n  600,\n]",
  ])("the wrapped list %j is not taken for grouped digits", (text) =>
    expectPlayed(text, "100 200 300 400 500 600"),
  );

  test("grouped digits in a wrapped list are still refused", async () => {
    await paste("[1,500, 2,250,\n3,100]");
    expect((await state()).problem).toContain("looks like grouped digits");
  });

  test("Copy link copies the game as it stands", async () => {
    await open("#row=1,5,233,7");
    await page.click("#take-left");
    await page.click("#copy");
    await expect.poll(() => textOf("#notice")).toContain("Copied.");
    await pasteIntoRow();
    expect(await textOf("#row")).toBe(`${server.resolvedUrls.local[0]}#row=1,5,233,7&moves=l`);
  });

  // Release 0.2.0 made these.
  test.each([
    ["#row=1,5,233,7", "1 5 233 7", "0 0"],
    ["#row=1,5,233,7&moves=ll", "1 5 233 7", "234 12"],
    ["#row=1,5,233,7&first=opponent&moves=r", "1 5 233 7", "7 234"],
    ["#row=-3,8,-1&first=opponent", "-3 8 -1", "0 -3"],
  ])("the link %s opens whole", async (hash, coins, scores) => {
    await open(hash);
    expect(await state()).toEqual({ coins, scores, problem: "", isInvalid: false });
  });

  test.each([
    ["#row=1,5,233,7&first=opponent.", '"opponent." moves first', "0 1"],
    ["#row=1,5,233,7&moves=l)", "cannot all be played", "1 5"],
    ["#row=1,5,233,7&fir", 'unknown part, "fir"', "0 0"],
    ["#row=1,5,", "cut short", "0 0"],
    ["#row=1,x", '"x" is not a number. This is another game.', "0 0"],
    ["#ro", "no row", "0 0"],
  ])("the link %s is called damaged, and the field is not", async (hash, cause, scores) => {
    await open(hash);
    const found = await state();
    expect(found).toMatchObject({
      scores,
      isInvalid: false,
      problem: expect.stringContaining(cause),
    });
    expect(found.problem).toMatch(/^The link is damaged/);
    await page.click("#take-left");
    expect((await state()).problem).toBe("");
  });
});
