// The playground in Chromium:
// on its development server, and built, under content security policies.
import { chromium } from "playwright";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { chromiumOptions } from "../support/browsers.js";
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

  const scores = async () => [await text("#your-score"), await text("#their-score")];
  const box = () => page.getByLabel("I move first");
  const squares = (selector = "") => page.locator(`#heat-map button${selector}`).allTextContents();

  test("the opponent punishes greed, a double click is one move, and a move can be undone", async () => {
    await deal("1 5 233 7");
    await page.locator("#coins .end").last().click();
    expect(await scores()).toEqual(["7", "233"]);
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await scores()).toEqual(["0", "0"]);
    await page.locator("#take-left").dblclick();
    expect(await scores()).toEqual(["1", "5"]);
  });

  test("who moves first changes at once before a move, and otherwise with the next game", async () => {
    await deal("1 5 233 7");
    await page.locator("#take-left").click();
    await box().uncheck();
    expect([await scores(), await page.getByText("from the next game on").isVisible()]).toEqual([
      ["1", "5"],
      true,
    ]);
    await page.getByRole("button", { name: "New game" }).click();
    expect([await scores(), await page.getByText("from the next game on").isVisible()]).toEqual([
      ["0", "1"],
      false,
    ]);
    await box().check();
    expect(await scores()).toEqual(["0", "0"]);
  });

  test("the address keeps the game through Reload and Back, and for someone else", async () => {
    await deal("1 5 233 7");
    await box().uncheck();
    await page.locator("#take-right").click();
    const state = async () => [
      await page.locator("#row").inputValue(),
      await box().isChecked(),
      await scores(),
    ];
    const expected = ["1 5 233 7", false, ["7", "234"]];
    const link = page.url();
    expect(link).toMatch(/#row=1,5,233,7&first=opponent&moves=r$/);
    await page.reload();
    expect(await state()).toEqual(expected);
    await box().check();
    await deal("4 5");
    await page.goBack();
    await expect.poll(state).toEqual(expected);
    await page.goto("about:blank");
    await page.goBack();
    await expect.poll(state).toEqual(expected);

    await page.goto(`${link}rrrlx`);
    await expect.poll(() => text("#status")).toContain("Game over");
    await page.goto(link.replace(",233,", ",x,"));
    await expect.poll(() => text("#problem")).toContain('"x" is not a number');
  });

  test("the heat map has the player's lead, the position, and with hints the best line", async () => {
    await deal("2 2 5");
    expect(await squares()).toEqual(["5", "0", "3", "2", "2", "5"]);
    expect([
      await squares(".theirs"),
      await squares(".tie"),
      await squares("[aria-current]"),
    ]).toEqual([["3"], ["0"], ["5"]]);
    expect(await squares(".best")).toEqual(["5", "0", "2"]);
    await page.getByLabel("Hints").uncheck();
    await page.locator("#show-map").click();
    expect([await squares(".best"), await text("#take-left")]).toEqual([[], "Take 2 (left)"]);
    await page.locator("#take-left").click();
    expect(await squares("[aria-current]")).toEqual(["2"]);
  });

  test("hints stay off after a reload", async () => {
    await page.getByLabel("Hints").uncheck();
    await page.reload();
    expect(await page.getByLabel("Hints").isChecked()).toBe(false);
    await page.getByLabel("Hints").check();
  });

  test("the map has the coins beneath it, and gives the whole result", async () => {
    await deal("1 5 233 7");
    await page.locator("#take-right").click();
    expect(await page.locator("#heat-map li").allTextContents()).toEqual(["1", "5", "233", "7"]);
    expect(await text("#sub-row")).toMatch(
      /^1 5, .* you would gain 4 more than the opponent\..*already taken.*whole game, at best you lose by 222\.$/,
    );
  });

  test("with hints off, the map tells nothing until the game ends or it is asked for", async () => {
    const told = async () => [(await squares()).length, await text("#sub-row")];
    await page.getByLabel("Hints").uncheck();
    await deal("1 5 2");
    expect(await told()).toEqual([0, ""]);
    await page.locator("#take-right").click();
    expect(await told()).toEqual([0, ""]);
    await page.locator("#take-right").click();
    expect(await told()).toEqual([6, expect.stringContaining("2 less")]);

    await deal("1 5 233 7");
    await page.locator("#take-right").click();
    await page.getByRole("button", { name: "Show the map" }).click();
    expect(await text("#sub-row")).toMatch(/already taken, 7 by you and 233 by the opponent\.$/);
    await deal("1 5 2");
    expect(await told()).toEqual([0, ""]);
    await page.getByLabel("Hints").check();
  });

  test("a square that is tapped is marked, and no other", async () => {
    const phone = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
    await phone.goto(`${server.resolvedUrls.local[0]}#row=1,5,233,7`);
    const all = phone.locator("#heat-map button");
    await all.nth(4).tap();
    const outlines = await all.evaluateAll((buttons) =>
      buttons.map((button) => getComputedStyle(button).outlineStyle),
    );
    await phone.close();
    expect(outlines).toEqual(Array(10).fill("none").with(4, "dashed"));
  });

  test.for(["Alt", "Control", "Meta"])("the map leaves %s+Left to the browser", async (key) => {
    await deal("1 5 233 7");
    const square = page.locator("#heat-map button").nth(4);
    await square.focus();
    // The last listener sees what the map did, and keeps the browser from leaving the page.
    await page.evaluate(() => {
      onkeydown = (event) => {
        window.wasTaken = event.defaultPrevented;
        event.preventDefault();
      };
    });
    await square.press(`${key}+ArrowLeft`);
    const wasTaken = await page.evaluate(() => ((onkeydown = null), window.wasTaken));
    expect([wasTaken, await squares(":focus")]).toEqual([false, ["228"]]);
  });

  describe("lines that are dragged into the field", () => {
    async function drop(lines) {
      await deal("1 5 233 7");
      await page.evaluate((data) => {
        const source = Object.assign(document.createElement("p"), {
          id: "source",
          draggable: true,
        });
        source.textContent = data;
        source.ondragstart = (event) => event.dataTransfer.setData("text/plain", data);
        document.querySelector("header").append(source);
      }, lines);
      await page.dragAndDrop("#source", "#row");
      await page.locator("#source").evaluate((source) => source.remove());
      await page.keyboard.press("Enter");
      return [await page.locator("#coins li").allTextContents(), await text("#problem")];
    }

    test("are refused if they are a table", async () => {
      expect(await drop("1\t2\n3\t4")).toEqual([
        ["1", "5", "233", "7"],
        "That is 2 lines of a table. Paste one line, one list or one whole column.",
      ]);
    });

    test("are played if they are a column", async () => {
      expect(await drop("4\n9\n2\n")).toEqual([["4", "9", "2"], ""]);
    });
  });

  test("only the whole game is said to be won or lost", async () => {
    await deal("1 5 233 7");
    for (let moves = 0; moves < 2; moves++) await page.locator("#take-right").click();
    expect(await text("#status")).toContain("you lose by 222");
    const labels = await page
      .locator("#heat-map button")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    expect(labels).toHaveLength(10);
    expect(await text("#sub-row")).toMatch(/^At the start, the row was 1 5 233 7, .* gain 222/);
    expect([await text("#sub-row"), ...labels].join()).not.toMatch(/win|lose/);
  });

  test("three quick clicks are one move, or one Undo, and the page says why", async () => {
    const WHY = expect.stringContaining("count as one");
    await deal("1 1 1 1 1 1 1 1");
    await page.locator("#take-left").click({ clickCount: 3 });
    expect([await scores(), await text("#notice")]).toEqual([["1", "1"], WHY]);
    for (let moves = 0; moves < 2; moves++) await page.keyboard.press("Enter");
    expect(await text("#notice")).toBe("");
    await page.getByRole("button", { name: "Undo" }).click({ clickCount: 3 });
    expect([await scores(), await text("#notice")]).toEqual([["2", "2"], WHY]);
  });

  test.for([0, 1])("after %i moves, the opponent opens on the row in the field", async (moves) => {
    await deal("1 5 233 7");
    if (moves > 0) await page.locator("#take-left").click();
    await page.locator("#row").fill("9 2");
    await box().uncheck();
    expect([await page.locator("#coins li").allTextContents(), await scores()]).toEqual([
      ["9", "2"],
      ["0", "9"],
    ]);
    await box().check();
  });

  test("the opponent does not open while the field has no row", async () => {
    await deal("1 5 233 7");
    await page.locator("#row").fill("9 x");
    await box().uncheck();
    expect([await text("#problem"), await scores()]).toEqual(['"x" is not a number.', ["0", "0"]]);
    await box().check();
  });

  test("on a desktop, the map of 20 values is whole", async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await deal("-499 499 ".repeat(10));
    const hidden = await page
      .locator("#heat-map")
      .evaluate((map) => [map.scrollWidth - map.clientWidth, map.scrollHeight - map.clientHeight]);
    await page.setViewportSize({ width: 360, height: 740 });
    expect(hidden).toEqual([0, 0]);
  });

  test("on a desktop, a square of a tall map and its caption are in view together", async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await deal("-4999 4999 ".repeat(20));
    await page.locator("#heat-map button").first().click();
    for (let level = 0; level < 40; level++) {
      const square = await page.locator("#heat-map :focus").boundingBox();
      const caption = await page.locator("#sub-row").boundingBox();
      expect(square.y).toBeGreaterThanOrEqual(0);
      expect(square.y + square.height).toBeLessThanOrEqual(caption.y);
      expect(caption.y + caption.height).toBeLessThanOrEqual(801);
      await page.keyboard.press("ArrowDown");
    }
    await page.setViewportSize({ width: 360, height: 740 });
  });

  test("a double click on Undo, and Enter held down, each count once", async () => {
    await deal("1 1 1 1 1 1 1 1");
    await page.locator("#take-left").focus();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect(await scores()).toEqual(["1", "1"]);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Undo" }).dblclick();
    expect(await scores()).toEqual(["1", "1"]);
  });

  test("on a phone the first game's map is whole, and arrow keys bring a wider one into view", async () => {
    const isInView = (square) => {
      const [inner, outer] = [square, square.closest("#heat-map")].map((box) =>
        box.getBoundingClientRect(),
      );
      return inner.left >= outer.left && inner.right <= outer.right;
    };
    await deal("10 18 11 12 16 3 1 9");
    expect(
      await page.locator("#heat-map").evaluate((map) => map.scrollWidth - map.clientWidth),
    ).toBe(0);
    await deal("10 18 11 12 16 3 1 9 ".repeat(2));
    await page.locator("#heat-map [tabindex='0']").focus();
    for (const key of [...Array(16).fill("ArrowDown"), ...Array(15).fill("ArrowRight")]) {
      await page.keyboard.press(key);
      expect(await page.locator("#heat-map :focus").evaluate(isInView)).toBe(true);
    }
  });

  test("a square's sub-row can be read by keyboard", async () => {
    await deal("1 5 233 7");
    await page.getByRole("button", { name: "Copy link" }).focus();
    for (const key of ["Tab", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    expect(await text("#sub-row")).toBe(
      "5 233 7, with the opponent to move: under best play on these values, the opponent would gain 221 less than you.",
    );
  });

  describe("a pointer picks a square by moving, but at rest", () => {
    const square = (index) => page.locator("#heat-map button").nth(index);
    const subRow = async () => (await text("#sub-row")).split(",")[0];
    // The browser notices what has come under a resting pointer only some frames later.
    const untilPointerIsOn = (margin) =>
      expect.poll(() => squares(":hover"), { timeout: 10_000 }).toEqual([margin]);

    beforeEach(async () => {
      await deal("1 5 233 7");
      await square(4).hover();
      expect(await subRow()).toBe("5 233");
    });

    test("it leaves the keyboard's square when the page scrolls", async () => {
      const pointed = await square(4).boundingBox();
      await square(4).press("ArrowRight");
      const top = await square(0).boundingBox();
      await page.evaluate((distance) => scrollBy(0, distance), top.y - pointed.y);
      await untilPointerIsOn("222");
      expect(await subRow()).toBe("233 7");
    });

    test("it leaves the game's square when the map is redrawn", async () => {
      await page.evaluate(() => {
        document.querySelector("#row").value = "1 5 234 7";
        document.querySelector("#setup").requestSubmit();
      });
      await untilPointerIsOn("229");
      expect(await subRow()).toBe("1 5 234 7");
    });
  });

  test("a row is read as the command line reads it", async () => {
    for (const row of [
      "nums = [1,5,2]",
      "{1,5,2}",
      "1.00\t5\t2",
      "nums = np.array([1,5,2])",
      "x = numpy.array([1, 5, 2], dtype=int)  # three",
      "const a = new Int32Array([1, 5, 2]);",
      "nums = (1, 5, 2)",
      "nums = 1, 5, 2",
    ]) {
      await deal("9");
      await deal(row);
      expect(await page.locator("#coins li").allTextContents()).toEqual(["1", "5", "2"]);
    }
  });

  test("bad input gets a short message, as text, until it is corrected", async () => {
    for (const [row, message] of [
      ["1 <img/src=x>", '"<img/src=x>" is not a number.'],
      ["1 5 = 2", '"=" is not a number.'],
      ["1,500\t2,250\t3,100", '"1,500" looks like grouped digits'],
      ["nums = [1, 5, 2", "A bracket is not closed."],
      ["np.array([1, 5, 2]", "A bracket is not closed."],
      ["1, 5, 2]", "A bracket is not opened."],
      ["[[1, 5], [2, 7]]", "more than one list"],
      ["nums = range(1, 5)", "runs no code"],
      ["nums = np.zeros([1, 5])", "runs no code"],
      ["1\t\t2", "cell 2 is empty"],
      [`1 ${"x".repeat(500)}`, "x…"],
      ["9".repeat(500), "±9999"],
      ["1 ".repeat(41), "at most 40"],
      [" ", "Type some whole numbers"],
    ]) {
      await deal(row);
      expect(await text("#problem")).toContain(message);
      expect((await text("#problem")).length).toBeLessThan(100);
    }
    await page.locator("#row").fill("1 5");
    expect([
      await text("#problem"),
      await page.locator("#row").getAttribute("aria-invalid"),
    ]).toEqual(["", "false"]);
  });

  test("it fits a phone, and no number on the map is small or cut off", async () => {
    await deal("-9999 9999 ".repeat(6));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const unreadable = await page
      .locator("#heat-map button")
      .evaluateAll((all) =>
        all.filter(
          (square) =>
            square.scrollWidth > square.clientWidth ||
            parseFloat(getComputedStyle(square).fontSize) < 12,
        ),
      );
    expect(unreadable).toEqual([]);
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
