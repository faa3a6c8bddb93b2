// What the command adds to the library: folders, reports, jobs, signals and exit statuses.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeEach, expect, test, vi } from "vitest";
import { folderMaker, judgeAll, need, needPosix } from "../../support/judge.js";
import { cli, isRunning, projectPath, run, startCli } from "../../support/process.js";
import { silent, SOLUTIONS, wholeProgram } from "../../support/solutions.js";

const folderOf = folderMaker();
const RIGHT = silent(SOLUTIONS.js.source);
const WRONG = "const predictTheWinner = () => true;";
const withGuard = (guard) => RIGHT.replace("{\n", `{ ${guard}\n`);
const touch = (path) => `require("fs").writeFileSync(${JSON.stringify(path)}, process.pid + " ");`;
const waitFor = (path) => `while (!require("fs").existsSync(${JSON.stringify(path)}));`;
const withoutUsage = (text) => text.replace(/[\d.]+ s\b|\d+ MB/g, "");

beforeEach(needPosix);

test("one file gets a report with the play, and a command that replays it", () => {
  const cwd = folderOf({ "-it's.js": WRONG });
  const { status, stdout } = cli(["judge", "--", "-it's.js"], "", { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^-it's.js: wrong-answer \(leetcode-486\)\n[^]*Row: +0 1 0\n[^]*move +player/,
  );
  const [, replay] = /predict-the-winner (judge .*)/.exec(stdout);
  const again = run(
    "sh",
    ["-c", `"$0" "$1" ${replay}`, process.execPath, projectPath("dist/cli.js")],
    { cwd },
  );
  expect(withoutUsage(again.stdout)).toBe(withoutUsage(stdout));
  expect(stdout).toMatch(/took \d\.\d\d s, and memory peaked at \d+ MB/);
});

test("a folder gets a line for each source file, and the worst verdict sets the status", () => {
  const cwd = folderOf({
    "a/right.js": RIGHT,
    "a/notes.txt": "",
    "a/node_modules/x.js": "",
    "b/10.js": "function predictTheWinner( {",
    "b/9.js": WRONG,
    "c/program.js": wholeProgram("js").replaceAll("predictTheWinner", "f"),
  });
  const table = (...paths) => cli(["judge", "--runs", "25", ...paths], "", { cwd });
  const { status, stdout } = table(".");
  expect(stdout.match(/^\S.*/gm).map((line) => line.slice(0, 28).trimEnd())).toEqual([
    "file          verdict",
    "a/right.js    accepted",
    "b/9.js        wrong-answer",
    "b/10.js       compile-error",
    "c/program.js  not-run",
    "4 files: 1 accepted, 1 wrong",
  ]);
  expect(stdout.replace(/\s+/g, " ")).toContain(
    "--problem: cses-1097, atcoder-dp-l, usaco-game1, baekjoon-5945, baekjoon-11062.",
  );
  expect([
    status,
    ...[["a"], ["a", "c"], ["c", "b"], ["a", "gone.js"], ["a/notes.txt"]].map(
      (paths) => table(...paths).status,
    ),
  ]).toEqual([1, 0, 2, 1, 2, 2]);
});

test("a repository fits the terminal, and no file vanishes", () => {
  const others = Array.from({ length: 30 }, (_, k) => [`${k}/solution.js`, ""]);
  const cwd = folderOf({
    ...Object.fromEntries(others),
    [`${"very-long-".repeat(9)}/486.js`]: withGuard("nums.x.y;"),
    "ann.ipynb": "",
    "bo.py.txt": "",
    "README.md": "",
  });
  const { stdout, stderr } = cli(["judge", ".", "--max", "0"], "", {
    cwd,
    env: { ...process.env, COLUMNS: "60" },
  });
  const lines = stdout.split("\n");
  expect([lines.length < 25, lines.filter(({ length }) => length > 60)]).toEqual([true, []]);
  expect(stdout).toMatch(
    /ann\.ipynb +not-run[^]*486\.js +runtime-error +[\d.]+ s +\d+ MB\n +TypeError[^]*33 files: 2 not-run, 1 runtime-error, 30 not-run[^]*seed\s\d/,
  );
  expect(stderr).toContain("passed over 1 file with no source: README.md.");
});

test("a submission in a language that we lack has a record, and is no success", () => {
  const cwd = folderOf({ "ann.js": RIGHT, "bo.kt": "", "cy.ipynb": "", "notes.md": "" });
  const { status, stdout } = cli(["judge", ".", "--runs", "5", "--output", "jsonl"], "", { cwd });
  const records = stdout.trim().split("\n").map(JSON.parse);
  expect([status, ...records.map(({ file, verdict }) => `${file} ${verdict}`)]).toEqual([
    2,
    "ann.js accepted",
    "bo.kt not-run",
    "cy.ipynb not-run",
  ]);
});

test("a table has the cause of a compile error", ({ skip }) => {
  need("gcc", skip);
  const source = "bool stoneGame(int* piles, int n) {\n  return true\n}\n";
  const { stdout } = cli(["judge", folderOf({ "a.c": source })]);
  expect(stdout).toMatch(/Line \d: error: expected ';'/);
});

test("only what was meant is run", async () => {
  const marks = folderOf();
  const marking = (name) => `${touch(join(marks, name))}\n`;
  const solution = "const lead = () => 0;";
  const cwd = folderOf({
    "ann.js": solution,
    "setup.js": `${marking("setup")}// lead`,
    "env/pyvenv.cfg": "",
    "env/lib/a.js": marking("env") + solution,
    "__MACOSX/ann.js": marking("mac") + solution,
  });
  const reports = await judgeAll(cwd, ["--function", "lead", "--answer", "margin", "--max", "0"]);
  expect(Object.values(reports).map(({ file, verdict }) => `${file} ${verdict}`)).toEqual([
    "ann.js accepted",
    "setup.js not-run",
  ]);
  expect(readdirSync(marks)).toEqual([]);
});

test("--jobs works side by side, under one filter, and keeps the order", async () => {
  const mark = join(folderOf(), "mark");
  const cwd = folderOf({
    "a.js": waitFor(mark) + WRONG,
    "b.js": RIGHT,
    "c.js": touch(mark) + WRONG,
  });
  const reports = await judgeAll(cwd, ["--jobs", "2", "--filter", "row.length % 2 === 0"]);
  expect(Object.values(reports).map(({ file, verdict }) => `${file} ${verdict}`)).toEqual([
    "a.js accepted",
    "b.js accepted",
    "c.js accepted",
  ]);
});

test("output that closes with a file unjudged is no success", async () => {
  const mark = join(folderOf(), "mark");
  const cwd = folderOf({ "a.js": RIGHT, "b.js": waitFor(mark) + RIGHT, "c.js": WRONG });
  const script = `{ "$0" "$1" judge . --jobs 1 --output jsonl; echo $? >&2; } | { head -1; exec <&-; : > "$2"; }`;
  expect(
    run("sh", ["-c", script, process.execPath, projectPath("dist/cli.js"), mark], { cwd }).stderr,
  ).toBe("2\n");
});

test.each([
  [["--min", "5", "--max", "4"], "admit no row"],
  [["--function", "f();g"], "takes a bare name"],
  [["--jobs", "0"], "at least 1"],
])("%j is an error, not a verdict", (flags, message) => {
  expect(cli(["judge", folderOf({ "a.js": "" }), ...flags])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("no file is left behind", async () => {
  const [temporary, cwd] = [folderOf(), folderOf({ "a.js": touch("litter") + WRONG })];
  await judgeAll(cwd, [], { ...process.env, TMPDIR: temporary });
  expect([readdirSync(temporary), readdirSync(cwd)]).toEqual([[], ["a.js"]]);
});

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("a solution and its folder end when judge gets %s", async (signal, status) => {
  const [temporary, pidFile] = [folderOf(), join(folderOf(), "pid")];
  const folder = folderOf({ "a.js": withGuard(`${touch(pidFile)} for (;;);`) });
  const { child, ended } = startCli(["judge", "--timeout", "600", folder], {
    env: { ...process.env, TMPDIR: temporary },
  });
  await vi.waitUntil(
    () => existsSync(pidFile) && readFileSync(pidFile, "utf8").endsWith(" "),
    60_000,
  );
  child.kill(signal);
  expect((await ended).status).toBe(status);
  const left = () => [isRunning(Number(readFileSync(pidFile, "utf8"))), readdirSync(temporary)];
  await vi.waitFor(() => expect(left()).toEqual([false, []]), 30_000);
});

test.each([
  ["judge", "SIGINT", ["a.js"]],
  ["judge", "SIGTERM", ["."]],
  ["check", "SIGINT", ["--", process.execPath, "a.js"]],
  ["check", "SIGTERM", ["--", process.execPath, "a.js"]],
])("%s blames %s during a row on no solution", async (command, signal, rest) => {
  const started = join(folderOf(), "started");
  const cwd = folderOf({ "a.js": `${touch(started)} setTimeout(() => {}, 600_000);` });
  const args = [command, "--answer", "wins", "--timeout", "600", ...rest];
  const { child, ended } = startCli(args, { cwd });
  const notices = text(child.stderr);
  await vi.waitUntil(() => existsSync(started), 60_000);
  child.kill(signal);
  expect((await ended).stdout).not.toMatch(/runtime-error|crashed|Fault|accepted|ok/);
  expect(await notices).toContain("interrupted");
});

test("the table names a symbol that linking misses", ({ skip }) => {
  need("cc", skip);
  const source = "int best(void);\nint main(void) { return best(); }\n";
  const cwd = folderOf({ "a.c": source, "b.c": source });
  expect(cli(["judge", ".", "--answer", "wins"], "", { cwd }).stdout).toMatch(
    /a\.c +compile-error\n.*best/,
  );
});

test("its help warns of the missing sandbox, and check points to it", () => {
  expect(cli(["judge", "--help"]).stdout.replace(/\s+/g, " ")).toContain(
    "your rights, in no sandbox",
  );
  expect(cli(["check", "solution.py"], "", { cwd: folderOf({ "solution.py": "" }) })).toMatchObject(
    {
      status: 2,
      stderr: expect.stringContaining("predict-the-winner judge solution.py"),
    },
  );
});
