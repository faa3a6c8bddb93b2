// The entry, shown in JavaScript, which needs no toolchain.
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { judge } from "../../src/judge";
import { folderMaker, need, needPosix, QUICK } from "../support/judge.js";
import { isRunning } from "../support/process.js";
import { silent, SOLUTIONS, wholeProgram } from "../support/solutions.js";

const folderOf = folderMaker();
const RIGHT = silent(SOLUTIONS.js.source);
const withGuard = (guard) => RIGHT.replace("{\n", `{ ${guard}\n`);
const judged = (source, options, name = "a.js") =>
  judge({ name, source }, { ...QUICK, ...options });

beforeEach(needPosix);
afterEach(() => vi.unstubAllEnvs());

test("calls run side by side, and each verdict has its fields", async () => {
  const sources = [
    RIGHT,
    "const predictTheWinner = () => true;",
    "function predictTheWinner( {",
    "",
  ];
  const heading = { file: "a.js", message: expect.any(String), problem: "leetcode-486" };
  const tried = { ...heading, seed: 1, seconds: expect.any(Number), megabytes: expect.any(Number) };
  expect(await Promise.all(sources.map((source) => judged(source)))).toStrictEqual([
    { ...tried, verdict: "accepted", rows: 25 },
    { ...tried, verdict: "wrong-answer", rows: 3, row: [0, 1, 0], expected: false, actual: true },
    { ...heading, verdict: "compile-error" },
    { file: "a.js", verdict: "not-run", message: expect.stringContaining("--problem: cses-1097") },
  ]);
});

test("a solution that gives the winner's total is told so, and passes as that", async () => {
  const source = `function best(row) {
    const margins = [...row];
    for (let span = 1; span < row.length; span++)
      for (let i = 0; i + span < row.length; i++)
        margins[i] = Math.max(row[i] - margins[i + 1], row[i + span] - margins[i]);
    return (row.reduce((a, b) => a + b) + Math.abs(margins[0])) / 2;
  }`;
  const as = (answer) => judged(source, { function: "best", answer });
  expect((await as("first")).message).toContain("pass --answer winning-total");
  expect((await as("winning-total")).verdict).toBe("accepted");
  await expect(as("move")).rejects.toMatchObject({ code: "ERR_INVALID_OPTION" });
});

test("function names another function, and answer what it returns", async () => {
  const margin = RIGHT.replace("predictTheWinner", "PredictTheWinner_DP").replace(" >= 0", "");
  const named = { function: "PredictTheWinner_DP" };
  expect((await judged(margin)).message).toMatch(/--function: it has PredictTheWinner_DP/);
  expect(await judged(margin, { ...named, answer: "margin" })).toMatchObject({
    verdict: "accepted",
    problem: "leetcode-486",
  });
  expect((await judged(margin, named)).message).toMatch(/It gives the margin.*--answer margin/);
  expect((await judged(margin, { function: "other" })).message).toContain("no function other");
  const totals = "const both = (row) => [Math.ceil(row.length / 2), BigInt(row.length >> 1)];";
  expect((await judged(totals, { function: "both", problem: "usaco-game1", max: 1 })).verdict).toBe(
    "accepted",
  );
  expect((await judged(`${RIGHT}const stoneGame = () => true;`)).message).toContain(
    "Choose one with --problem",
  );
});

test("with an answer and no problem, a file is a whole program, and rows stop at 20 values", async () => {
  const program = wholeProgram("js").replaceAll("predictTheWinner", "f");
  expect((await judged(program, { answer: "wins", runs: 3 })).message).toMatch(
    /^The program was right.*stopped at 20 values/,
  );
  expect((await judged(program, { answer: "wins", runs: 3, maxLength: 5 })).message).not.toContain(
    "stopped",
  );
});

test("state between calls is shown as a short sequence", async () => {
  const guard = "nums = (globalThis.seen ??= {})[nums.length] ??= nums;";
  expect(
    await judged(withGuard(guard), { runs: 1000, minLength: 3, maxLength: 3, max: 1 }),
  ).toMatchObject({
    verdict: "wrong-answer",
    message: expect.stringMatching(
      /^On \[\d,\d,\d\] and then \[\d,\d,\d\]: .*only after earlier rows/,
    ),
  });
});

test.each([
  ["process.kill(process.pid, 'SIGSEGV');", "runtime-error", "crashed with SIGSEGV"],
  ["process.exit(0);", "runtime-error", "ended without an answer"],
  ["for (;;);", "time-limit", "timed out after 0.2 s"],
  [
    "for (const kept = []; ; ) kept.push(Buffer.alloc(1e7, 1));",
    "memory-limit",
    "more than 150 MB",
  ],
])("%s is pinned on its row", async (failure, verdict, what) => {
  const options = { timeout: verdict === "time-limit" ? 0.2 : 60, memory: 150, max: 0 };
  expect(await judged(withGuard(`if (nums.length >= 3) ${failure}`), options)).toMatchObject({
    verdict,
    row: [0, 0, 0],
    message: expect.stringContaining(what),
  });
});

test("a file that fails as it loads gets no row", async () => {
  const { verdict, row, message } = await judged(`${RIGHT}throw new Error("early");`);
  expect([verdict, row]).toEqual(["runtime-error", undefined]);
  expect(message).toMatch(/before any row[^]*early[^]*a\.js:9/);
});

test.each([
  { nope: 1 },
  { min: 5, max: 4 },
  { minLength: 21 },
  { timeout: 0 },
  { memory: "1" },
  { signal: true },
  { function: "f();g" },
  null,
])("the options %j are an error, not a verdict", async (options) => {
  await expect(judge({ name: "a.js", source: RIGHT }, options)).rejects.toMatchObject({
    code: "ERR_INVALID_OPTION",
  });
});

test("so are a solution that is none, and an error of the caller's or ours", async () => {
  await expect(judge({ name: "a.js" })).rejects.toMatchObject({ code: "ERR_INVALID_SOLVER" });
  await expect(judged(RIGHT, { filter: (row) => row.x.y })).rejects.toThrow(TypeError);
});

test("Windows is refused at once", async () => {
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  const refused = judged(RIGHT);
  Object.defineProperty(process, "platform", { value: platform });
  await expect(refused).rejects.toMatchObject({
    code: "ERR_UNSUPPORTED_SYSTEM",
    message: expect.stringContaining("WSL"),
  });
});

test("a signal stops it, and no process, file or handler is left", async () => {
  const [temporary, pidFile] = [folderOf(), join(folderOf(), "pid")];
  vi.stubEnv("TMPDIR", temporary);
  const handlers = process.eventNames();
  const controller = new AbortController();
  const hang = `require("fs").writeFileSync(${JSON.stringify(pidFile)}, process.pid + " "); for (;;);`;
  const judging = judged(withGuard(hang), { timeout: 600, signal: controller.signal });
  await vi.waitUntil(
    () => existsSync(pidFile) && readFileSync(pidFile, "utf8").endsWith(" "),
    60_000,
  );
  controller.abort();
  await expect(judging).rejects.toMatchObject({ name: "AbortError" });
  expect(isRunning(Number(readFileSync(pidFile, "utf8")))).toBe(false);
  expect([readdirSync(temporary), process.eventNames()]).toEqual([[], handlers]);
  await expect(judged(RIGHT, { signal: controller.signal })).rejects.toMatchObject({
    name: "AbortError",
  });
});

describe("a toolchain", () => {
  const judgeEach = () =>
    Promise.all(
      Object.entries(SOLUTIONS).map(([extension, { source }]) =>
        judged(source, {}, `a.${extension}`),
      ),
    );

  function scripts(names, body) {
    const folder = folderOf(
      Object.fromEntries(names.map((name) => [name, `#!/bin/sh\n${body}\n`])),
    );
    for (const name of names) chmodSync(join(folder, name), 0o755);
    return folder;
  }

  test("that is missing is named, and CXX and PYTHON are honoured", async () => {
    vi.stubEnv("PATH", folderOf())
      .stubEnv("CC", "")
      .stubEnv("CXX", "my-c++ -g")
      .stubEnv("PYTHON", "my-python");
    const named = ({ verdict, message }) =>
      verdict === "not-run" ? /needs (\S+?),? /.exec(message)[1] : verdict;
    expect((await judgeEach()).map(named)).toEqual([
      "my-python",
      "my-c++",
      "gcc",
      "javac",
      "go",
      "rustc",
      "accepted",
      "accepted",
    ]);
  });

  test.each(["echo 'No developer tools were found.' >&2; exit 1", "exit 0"])(
    "that is a stub blames no solution: %s",
    async (body) => {
      vi.stubEnv("PATH", scripts(["python3", "g++", "gcc", "javac", "java", "go", "rustc"], body));
      for (const name of ["CC", "CXX", "PYTHON"]) vi.stubEnv(name, "");
      for (const { verdict, message } of (await judgeEach()).slice(0, 6)) {
        expect(`${verdict}: ${message}`).toMatch(
          body === "exit 0" ? /^not-run: The toolchain/ : /^not-run.*\nNo developer/,
        );
      }
    },
  );

  test("whose javac makes no folder, as in Java 8, is given one", async ({ skip }) => {
    need("javac", skip);
    const folder = scripts(
      ["javac"],
      `[ -d classes ] && PATH='${process.env.PATH}' exec javac "$@"`,
    );
    vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
    expect((await judged(SOLUTIONS.java.source, {}, "a.java")).verdict).toBe("accepted");
  });

  test("with no sanitizers still judges, and says so", async ({ skip }) => {
    need("gcc", skip);
    vi.stubEnv(
      "CC",
      join(scripts(["cc"], 'case "$*" in *sanitize*) exit 1;; esac; exec gcc "$@"'), "cc"),
    );
    expect(await judged(SOLUTIONS.c.source, {}, "a.c")).toMatchObject({
      verdict: "accepted",
      message: expect.stringContaining("sanitizers that the site uses cannot run here"),
    });
  });
});

test("maxAmount is found under its problem, and picks none by itself", async () => {
  const solution = { name: "a.js", source: "const maxAmount = (coins) => Math.max(...coins);" };
  const options = { ...QUICK, maxLength: 2 };
  expect((await judge(solution, options)).verdict).toBe("not-run");
  const problem = "gfg-optimal-strategy";
  expect((await judge(solution, { ...options, problem })).verdict).toBe("accepted");
});
