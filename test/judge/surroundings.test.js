// A verdict owes nothing to the host: its environment, its other calls, or where a file lies.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { judge } from "../../src/judge";
import { folderMaker, need, needFor, needPosix, QUICK } from "../support/judge.js";
import { isRunning } from "../support/process.js";
import { SOLUTIONS, wholeProgram } from "../support/solutions.js";

const folderOf = folderMaker();
const FEW = { ...QUICK, runs: 3 };
const ALWAYS = "const stoneGame = () => true;\n";

async function expectVerdict(verdict, solution, options) {
  const judgement = await judge(solution, { ...FEW, ...options });
  expect(judgement.verdict, judgement.message).toBe(verdict);
  return judgement;
}

beforeEach(needPosix);
afterEach(() => vi.unstubAllEnvs());

test("a solution sees none of the host's settings or secrets", async () => {
  vi.stubEnv("FORCE_COLOR", "1").stubEnv("NODE_OPTIONS", "--require=gone");
  for (const name of ["TOKEN", "MISE_GITHUB_TOKEN", "CONDA_TOKEN", "KEY_PATH", "VAULT_HOME"]) {
    vi.stubEnv(name, "a secret");
  }
  const program = wholeProgram("js").replaceAll("predictTheWinner", "f");
  const source = `if (Object.values(process.env).includes("a secret")) throw 1;\n${program}`;
  await expectVerdict("accepted", { name: "a.js", source }, { answer: "wins" });
});

test("nor does its toolchain", async ({ skip }) => {
  need("javac", skip);
  vi.stubEnv("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC").stubEnv("JDK_JAVAC_OPTIONS", "--no-such-flag");
  await expectVerdict("accepted", { name: "a.java", source: SOLUTIONS.java.source });
});

test.for([
  [
    "PYTHONPATH",
    "mine.py",
    "YES = True",
    "a.py",
    "import mine\nstoneGame = lambda piles: mine.YES",
  ],
  ["NODE_PATH", "mine.js", "exports.yes = 1", "a.js", 'stoneGame = () => require("mine").yes'],
])("%s still finds the user's packages", async ([variable, file, text, name, source], { skip }) => {
  needFor(name, skip);
  vi.stubEnv(variable, folderOf({ [file]: text }));
  await expectVerdict("accepted", { name, source });
  vi.stubEnv(variable, `gone${delimiter}${relative(".", process.env[variable])}`);
  await expectVerdict("accepted", { name, source });
});

test.each([
  [
    "a.js",
    'const { wins } = require("./lib");',
    { "lib/index.ts": "export const wins: boolean = true;" },
  ],
  ["a.js", 'import { wins } from "./b";', { "b.js": "undeclared = exports.wins = true;" }],
  [
    "a.mts",
    'import { wins } from "./b.mjs";',
    { "b.mts": 'export { wins } from "./c";', "c.js": "export const wins = 1;" },
  ],
  ["a.ts", 'import wins from "./b.json";', { "b.json": "true" }],
  ["a.mjs", 'import wins from "mine";', { "node_modules/mine/index.js": "module.exports = true;" }],
  [
    "a.cjs",
    'const wins = import("./b.ts").then((b) => b.wins);',
    { "b.ts": "export const wins = <boolean>true;" },
  ],
])("%s finds what lies beside it with %s", async (name, line, files) => {
  const folder = folderOf({ ...files, [name]: `${line}\nconst stoneGame = () => wins;` });
  await expectVerdict("accepted", join(folder, name));
});

test("a namespace in a file beside it is no fault", async () => {
  const folder = folderOf({
    "a.ts": 'import { Rules } from "./b"; process.argv; export const stoneGame = () => Rules.wins;',
    "b.ts": "export namespace Rules { export const wins = true; }",
  });
  expect((await expectVerdict("not-run", join(folder, "a.ts"))).message).toContain("a namespace");
});

test.each([
  ["Object.groupBy(piles, Math.sign)", "groupBy" in Object, "Object.groupBy"],
  ["[...new Set().union(new Set())]", "union" in Set.prototype, "Set.prototype.union"],
  ["piles.values().drop(1)", "drop" in [].values(), "Iterator.prototype.drop"],
  ["Iterator.from(piles)", "Iterator" in globalThis, "need Iterator,"],
  ["using nothing = null", Number.parseInt(process.versions.node) >= 24, "a using declaration"],
])("%s is accepted, or not run for want of a newer Node", async (code, isKnown, cause) => {
  const source = `function stoneGame(piles: number[]) { ${code}; return true; }`;
  const { message } = await expectVerdict(isKnown ? "accepted" : "not-run", {
    name: "a.ts",
    source,
  });
  expect(message).toContain(isKnown ? "" : cause);
});

test("TypeScript imports the files beside it, and their errors have their lines", async () => {
  const folder = folderOf({
    "a.ts":
      'import { Side, wins } from "./game.js";\nexport const stoneGame = () => wins(Side.Left);',
    "b.ts": 'import { wins } from "./game";\nexport const stoneGame = () => wins(1);',
    "game.ts": `export enum Side { Left }
      export function wins(side: Side): boolean {
        if (side !== Side.Left) throw new Error("no such side");
        return true;
      }`,
  });
  await expectVerdict("accepted", join(folder, "a.ts"));
  expect((await expectVerdict("runtime-error", join(folder, "b.ts"))).message).toContain(
    "game.ts:3",
  );
});

test("import.meta.main is true in a program, and false round a function", async () => {
  const driver = "if (import.meta.main) console.log(true); else throw new Error();";
  await expectVerdict(
    "accepted",
    { name: "a.mjs", source: driver },
    { answer: "wins", maxLength: 2 },
  );
  const source = `${ALWAYS}if (import.meta.main) for (;;);`;
  await expectVerdict("accepted", { name: "a.mjs", source });
});

test.for([
  ["a.js", "const mine = (row) => NUMBER;"],
  ["a.py", "def mine(row): return NUMBER"],
  ["a.c", "int mine(int* row, int n) { return NUMBER; }"],
])("1 is true from one's own function in %s, and 2 is not", async ([name, text], { skip }) => {
  needFor(name, skip);
  const options = { function: "mine", problem: "leetcode-877" };
  await expectVerdict("accepted", { name, source: text.replace("NUMBER", 1) }, options);
  await expectVerdict("wrong-answer", { name, source: text.replace("NUMBER", 2) }, options);
});

test("a program's own handler of errors is heeded", async () => {
  const source = `process.on("uncaughtException", () => console.log(true)); null.x;`;
  await expectVerdict("accepted", { name: "a.js", source }, { answer: "wins", maxLength: 2 });
});

test.for([
  ["a.js", 'require("fs").readFileSync("input.txt");'],
  ["a.py", 'open("input.txt")'],
])("%s, which reads input.txt, is at fault only on Linux", async ([name, source], { skip }) => {
  needFor(name, skip);
  const platform = vi.spyOn(process, "platform", "get");
  onTestFinished(() => platform.mockRestore());
  platform.mockReturnValue("linux");
  await expectVerdict("runtime-error", { name, source }, { answer: "wins" });
  platform.mockReturnValue("darwin");
  const { message } = await expectVerdict("not-run", { name, source }, { answer: "wins" });
  expect(message).toMatch(/Away from Linux[^]*input\.txt/);
});

test("a child that a thread starts is metered", async () => {
  const child = "globalThis.held = Buffer.alloc(4e8, 1); setTimeout(() => {}, 60_000)";
  const thread = `require("child_process").spawnSync(process.execPath, ["-e", "${child}"])`;
  const source = `const { Worker } = require("worker_threads");
    const stoneGame = () => new Promise(() => new Worker(${JSON.stringify(thread)}, { eval: true }));`;
  await expectVerdict(
    "memory-limit",
    { name: "a.js", source },
    { memory: 300, maxLength: 2, max: 2, timeout: 60 },
  );
});

test.runIf(process.platform === "linux")("a child that detaches ends with the call", async () => {
  const pidFile = join(folderOf(), "pid");
  const source = `${ALWAYS}const { pid } = require("child_process").spawn("sleep", ["600"], { detached: true });
    require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(pid));`;
  await expectVerdict("accepted", { name: "a.js", source });
  expect(existsSync(pidFile)).toBe(true);
  await vi.waitUntil(() => !isRunning(Number(readFileSync(pidFile, "utf8"))), 5000);
});

test("many calls may share a signal, with no warning", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  const { signal } = new AbortController();
  const call = () => expectVerdict("not-run", { name: "a.js", source: "" }, { signal });
  await Promise.all(Array.from({ length: 20 }, call));
  expect(warn).not.toHaveBeenCalled();
});
