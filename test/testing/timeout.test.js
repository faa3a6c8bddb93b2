// Solvers that hang. test/built/hanging.test.js has those that only Node can interrupt.
import { afterEach, expect, test, vi } from "vitest";
import { assertBatchSolver, assertSolver, checkSolver } from "../../src/testing/index";
import { dp } from "../support/gallery.js";

const options = { answer: "margin", seed: 1 };
const never = () => new Promise(() => {});
const realTimeout = setTimeout.bind(globalThis);
const sleep = (ms) => new Promise((resolve) => realTimeout(resolve, ms));
const caught = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

function block(ms) {
  for (const end = new Event("tick").timeStamp + ms; new Event("tick").timeStamp < end;);
}

afterEach(() => vi.useRealTimers());

test("a promise that never settles is a fault, with a shrunk row and the seed", async () => {
  const solver = (row) => (row.length > 3 ? never() : dp(row));
  const { report, message } = await caught(assertSolver(solver, { ...options, timeout: 0.3 }));
  expect(report).toStrictEqual({
    ok: false,
    runs: expect.any(Number),
    seed: 1,
    row: [0, 0, 0, 0],
    expected: 0,
    reason: "timed-out",
  });
  expect(message).toMatch(/seed 1\) and shrunk\.\n.*\n.*\nActual: +it timed out after 0\.3 s$/);
});

test("a batch that hangs has no single row blamed", async () => {
  const solver = (rows) => (rows.length > 1 ? never() : [dp(rows[0])]);
  const check = assertBatchSolver(solver, { ...options, maxLength: 1, timeout: 0.05 });
  const { report, message } = await caught(check);
  expect([report.reason, report.rows]).toEqual(["timed-out", [[0], [0]]]);
  expect(message).toContain("On these rows together, it timed out after 0.05 s");
});

test("a call that ends too late is a fault too", async () => {
  const solver = (row) => (block(row.length === 2 ? 150 : 0), dp(row));
  const report = await checkSolver(solver, { ...options, max: 0, timeout: 0.1 });
  expect(report).toMatchObject({ reason: "timed-out", row: [0, 0] });
});

test("shrinking does not end on a row that is only slow", async () => {
  const solver = async (row) => (await (row.length > 3 ? never() : sleep(100)), dp(row));
  const examples = [[0, 0, 0, 0]];
  const { report, message } = await caught(
    assertSolver(solver, { ...options, examples, timeout: 0.6 }),
  );
  expect(report.row).toEqual(examples[0]);
  expect(message).toContain("a simpler row may fail too");
});

test("a large batch gets more time, in proportion", async () => {
  const slow = async (rows) => (await sleep(400), rows.map(() => 0));
  const check = (count) =>
    assertBatchSolver(slow, {
      ...options,
      examples: Array(count).fill([0]),
      runs: 1,
      timeout: 0.2,
    });
  await check(10 * 4097);
  expect((await caught(check(1))).report.reason).toBe("timed-out");
});

test("Infinity turns it off, and anything but a number above 0 is refused", async () => {
  const slow = async (row) => (await sleep(5), dp(row));
  for (const timeout of [Infinity, 1e12]) {
    await assertSolver(slow, { ...options, runs: 3, timeout });
  }
  for (const timeout of [0, -1, NaN, "1", null]) {
    expect((await caught(assertSolver(slow, { timeout }))).code).toBe("ERR_INVALID_OPTION");
  }
});

test("fake timers neither end a right solver's time, nor stop a hung one's", async () => {
  vi.useFakeTimers();
  const advancing = async (row) => (await vi.advanceTimersByTimeAsync(60_000), dp(row));
  await assertSolver(advancing, { ...options, runs: 20 });
  expect(vi.getTimerCount()).toBe(0);
  const report = await checkSolver(never, { ...options, maxLength: 1, max: 0, timeout: 0.05 });
  expect(report.reason).toBe("timed-out");
});

test("other work may block the event loop once a solver has answered", async () => {
  // The answer is a message, which an engine handles after the timers that are due.
  const solver = (row) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => (port1.close(), resolve(dp(row)));
      realTimeout(() => (port2.postMessage(0), block(400)), 1);
    });
  expect((await checkSolver(solver, { ...options, runs: 2, timeout: 0.2 })).ok).toBe(true);
});
