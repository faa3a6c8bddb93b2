import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { need, needPosix } from "../../support/judge.js";
import {
  cli,
  isRunning,
  output,
  projectPath,
  run,
  scratchFolder,
  startCli,
} from "../../support/process.js";

const folder = scratchFolder();
const script = (source) => ["--", process.execPath, "-e", source];
const shell = (source) => ["--", "sh", "-c", source];
const untilExists = (path) => vi.waitFor(() => expect(existsSync(path)).toBe(true), 30_000);
const oneRow = ["--max-length", "1", "--max", "0"];

beforeEach(needPosix);

describe("a C program", () => {
  beforeEach(({ skip }) => need("cc", skip));

  function check(...defines) {
    const program = join(folder, "a program");
    output("cc", ["-O1", ...defines, "examples/solutions/overflow.c", "-o", program]);
    return cli([
      "check",
      "--answer",
      "first",
      "--min",
      "-1000000000",
      "--max",
      "1e9",
      "--runs",
      "200",
      "--seed",
      "1",
      "--",
      program,
    ]);
  }

  test("passes when it is right", () => {
    expect(check("-DFIXED")).toEqual({
      status: 0,
      stdout:
        "ok: the program was right on 200 rows of length 1 to 20, with values from -1,000,000,000 to 1,000,000,000 (seed 1).\n",
      stderr: "",
    });
  });

  test("has its overflow shown on a short row, with commands that replay it", () => {
    const { status, stdout } = check();
    expect(status).toBe(1);
    const [, row, expected, actual] = /Row: +(.*)\nExpected: (.*)\nActual: +(.*)/.exec(stdout);
    expect(row.split(" ").length).toBeLessThanOrEqual(5);
    expect(stdout).toContain(`Totals:  first ${expected},`);
    expect(stdout).toMatch(/move +player +side/);
    expect(output("sh", ["-c", /printf .*/.exec(stdout)[0]])).toBe(actual);
    const replay = /predict-the-winner (check .*)/.exec(stdout)[1];
    expect(run("sh", ["-c", `"$0" dist/cli.js ${replay}`, process.execPath]).stdout).toContain(
      `Row:      ${row}\n`,
    );
  });
});

test("a greedy script is caught", () => {
  const flags = ["--answer", "margin", "--min-length", "4", "--max", "9", "--seed", "1"];
  const { status, stdout } = cli([
    "check",
    ...flags,
    "--",
    process.execPath,
    "examples/solutions/greedy.js",
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Row: +\d \d \d \d\n/);
});

test("a script that is right under a filter passes, and progress is shown on a terminal", () => {
  const asTerminal = [
    "--import",
    "data:text/javascript,process.stderr.isTTY=true",
    projectPath("dist/cli.js"),
  ];
  const flags = ["--runs", "5", "--filter", "row.length % 2 === 0"];
  const { status, stderr } = run(process.execPath, [
    ...asTerminal,
    "check",
    ...flags,
    ...script("console.log(' True ')"),
  ]);
  expect(status).toBe(0);
  expect(stderr).toContain("row 1 of 5");
});

test.each([
  ["console.error('oops'); process.exit(3)", "the program crashed with exit status 3\n  | oops"],
  ["console.log('true'); process.kill(process.pid, 'SIGKILL')", "the program crashed with SIGKILL"],
  [
    "for (;;) require('fs').writeSync(1, 'y'.repeat(99))",
    "the program printed more than 65536 characters",
  ],
  ["console.log('yes\\x1b[2J')", '"yes\\x1b[2J"'],
  ["console.log('1')", "1\n"],
])("%s is a fault", (source, actual) => {
  expect(cli(["check", ...oneRow, ...script(source)])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`Actual:   ${actual}`),
  });
});

describe("a program that hangs", () => {
  const pidFile = join(folder, "pids");
  const hang = script(`
    const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { stdio: "inherit" });
    require("fs").writeFileSync(${JSON.stringify(pidFile)}, process.pid + " " + child.pid);
    process.on("SIGTERM", () => {});`);

  async function expectKilled() {
    const pids = readFileSync(pidFile, "utf8").split(" ").map(Number);
    await vi.waitFor(() => expect(pids.map(isRunning)).toEqual([false, false]), 10_000);
    rmSync(pidFile);
  }

  test("is killed at the time-out, with what it started", async () => {
    // A limit on processor time cannot end it before it has written the file.
    const spin = shell(`sleep 60 & echo $$ $! > '${pidFile}'; trap '' TERM; while :; do :; done`);
    const { status, stdout } = cli(["check", ...oneRow, "--timeout", "0.2", ...spin]);
    expect(status).toBe(1);
    expect(stdout).toContain("the program timed out after 0.2 s, and was killed");
    await expectKilled();
  });

  test.each([
    ["SIGINT", 130],
    ["SIGQUIT", 131],
    ["SIGTERM", 143],
  ])("is killed when the check gets %s", async (signal, status) => {
    const { child, ended } = startCli(["check", "--timeout", "60", ...hang]);
    await vi.waitFor(() => expect(readFileSync(pidFile, "utf8")).toContain(" "), 30_000);
    child.kill(signal);
    expect((await ended).status).toBe(status);
    await expectKilled();
  });
});

describe("no false time-out", () => {
  test("for a program that leaves another holding its output", () => {
    const { stdout } = cli([
      "check",
      ...oneRow,
      "--timeout",
      "600",
      ...shell("sleep 3000 & echo true"),
    ]);
    expect(stdout).toMatch(/^ok/);
  });

  test("for a program that is stopped by Ctrl-Z and goes on after fg", async () => {
    const [started, resumed] = [join(folder, "started"), join(folder, "resumed")];
    // It waits on a pipe, since a shell that is stopped as it starts `sleep` never shows as stopped.
    output("mkfifo", [resumed]);
    const program = shell(`echo $$ > '${started}'; read -r answer < '${resumed}'; echo $answer`);
    const { child, ended } = startCli(["check", ...oneRow, "--timeout", "600", ...program]);
    await vi.waitUntil(
      () => existsSync(started) && readFileSync(started, "utf8").endsWith("\n"),
      30_000,
    );
    const isStopped = (pid) =>
      output("ps", ["-o", "stat=", "-p", String(Number(pid))]).startsWith("T");
    child.kill("SIGTSTP");
    await vi.waitUntil(() => [child.pid, readFileSync(started, "utf8")].every(isStopped), 30_000);
    child.kill("SIGCONT");
    await writeFile(resumed, "true\n");
    expect(await ended).toMatchObject({ status: 0 });
  });
});

test("Ctrl-C ends a filter that never does", async () => {
  const started = join(folder, "filtering");
  const filter = `import("fs").then((fs) => { fs.writeFileSync(${JSON.stringify(started)}, ""); for (;;); })`;
  const { child, ended } = startCli(["check", "--filter", filter, "--", "true"]);
  await untilExists(started);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
});

test("Ctrl-C while shrinking prints the best row so far", async () => {
  const [first, second] = [join(folder, "first"), join(folder, "second")];
  const program = shell(`if [ -e '${first}' ]; then : > '${second}'; sleep 30; fi; : > '${first}'`);
  const { child, ended } = startCli(["check", "--min", "1", "--seed", "1", ...program]);
  await untilExists(second);
  child.kill("SIGINT");
  expect(await ended).toEqual({
    status: 130,
    stdout: expect.stringMatching(/interrupted\.\n\nRow: +\d+\n[^]*Replay/),
  });
});

test("a row is run once, except for the one that is reported", () => {
  const log = join(folder, "log");
  const program = shell(`read n; read row; echo "$row" >> '${log}'; echo true`);
  const logged = (...flags) => {
    rmSync(log, { force: true });
    const { stdout } = cli(["check", "--seed", "1", ...flags, ...program]);
    return [stdout, readFileSync(log, "utf8").trim().split("\n")];
  };
  const [ok, few] = logged("--max-length", "2", "--max", "1");
  expect([ok, few.length]).toEqual([
    "ok: the program was right on 6 rows of length 1 to 2, with values from 0 to 1 (seed 1).\n",
    6,
  ]);
  const [, rows] = logged();
  expect(rows.filter((row, k) => rows.indexOf(row) < k)).toEqual(["0 1 0"]);
});

test("a program that fails only once is called flaky", () => {
  const mark = join(folder, "failed");
  const { status, stdout } = cli([
    "check",
    ...oneRow,
    ...shell(`[ -e '${mark}' ] && echo true; : > '${mark}'`),
  ]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("The program is flaky")]);
});

test("a long row is abridged, and saved for the replay", () => {
  const program = shell("read n; [ $n -le 1000 ] && echo true || echo false");
  const env = { ...process.env, TMPDIR: folder };
  const { stdout } = cli(
    ["check", "--max-length", "5000", "--max", "0", "--seed", "1", ...program],
    "",
    { env },
  );
  expect(stdout).toContain("0 … 989 more … 0");
  expect(stdout.length).toBeLessThan(800);
  expect(output("sh", ["-c", /cat .*/.exec(stdout)[0]])).toBe("false");
});

describe("with a problem", () => {
  // A right solution in awk, which ends with `margin` and `total` for the row in `a`.
  const solve = `function solve(  i, s) { total = 0; for (i = 1; i <= n; i++) { d[i] = a[i]; total += a[i] }
    for (s = 1; s < n; s++) for (i = 1; i + s <= n; i++) { l = a[i] - d[i + 1]; r = a[i + s] - d[i]; d[i] = l > r ? l : r }
    margin = d[1]; first = (total + margin) / 2 }`;
  const oneCase = (end) =>
    `${solve} NR > 1 { for (k = 1; k <= NF; k++) a[++n] = $k } END { solve(); ${end} }`;
  const check = (problem, ...command) =>
    cli(
      [
        "check",
        "--problem",
        problem,
        "--max-length",
        "30",
        "--max",
        "200",
        "--min",
        "1",
        "--runs",
        "40",
        "--timeout",
        "20",
        "--seed",
        "1",
        "--",
        ...command,
      ],
      "",
      { cwd: folder },
    ).stdout;

  test("USACO's files are supplied, outside the user's folder", () => {
    writeFileSync(join(folder, "game1.awk"), oneCase('print first, total - first > "game1.out"'));
    expect(check("usaco-game1", "awk", "-f", "game1.awk", "game1.in")).toMatch(/^ok/);
    expect(existsSync(join(folder, "game1.out"))).toBe(false);
  });

  test("the input can be opened as /dev/stdin", () => {
    const program = 'require("fs").readFileSync("/dev/stdin"); console.log(true)';
    expect(cli(["check", ...oneRow, ...script(program)]).status).toBe(0);
  });

  test("a fault that needs an earlier case is shown with it", () => {
    const cases = (printed) =>
      `${solve} NR > 1 && NR % 2 { n = split($0, a); solve(); print ${printed} }`;
    expect(check("baekjoon-11062", "awk", cases("first"))).toMatch(/^ok/);
    expect(check("baekjoon-11062", "awk", cases("(all += first)"))).toMatch(
      /\n\nEarlier: +\d\nRow: +\d\n[^]*only after earlier rows/,
    );
  });

  test.each([
    [
      "cses-1097",
      "print margin",
      "It gives the margin, where the first player's total is asked for.",
    ],
    ["atcoder-dp-l", "print first", "It gives the first player's total, where the margin is asked"],
    ["cses-1097", 'print "Enter n: Best:", first', "such as a prompt"],
    ["cses-1097", "", "It printed nothing."],
    ["cses-1097", "print 7", "It gave the same answer to every row."],
    ["leetcode-486", "print 1", "It gives 1 for true."],
  ])("on %s, the cause of %j is named", (problem, end, cause) => {
    expect(check(problem, "awk", oneCase(end))).toMatch(new RegExp(`Cause: .*${cause}`));
  });
});

test.each([
  ["#!/no/such/python\n", "its #! line names /no/such/python, which is not installed"],
  ["#!/usr/bin/env no-such-python\n", "its #! line names no-such-python"],
  ["#!/bin/sh\r\necho true\r\n", "its #! line ends in CRLF"],
  ["#!/usr/bin/env sh\r\n", "its #! line ends in CRLF"],
])("a script that starts %j is refused with the cause", (text, cause) => {
  writeFileSync(join(folder, "script"), text, { mode: 0o755 });
  expect(cli(["check", "--", join(folder, "script")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
