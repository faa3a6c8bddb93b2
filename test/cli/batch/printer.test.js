// The output of a file on disk is written in blocks, on another thread.
import { once } from "node:events";
import { createWriteStream, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { needPosix } from "../../support/judge.js";
import { output, projectPath, run, scratchFolder, startCli } from "../../support/process.js";

const folder = scratchFolder();
// Several blocks' worth, with one record that is larger than a block.
const RECORDS = Array.from(
  { length: 9000 },
  (_, k) => `${"x".repeat(k === 5000 ? 3e6 : 999)},${k + 1}`,
);
const GAMES = `note,nums\n${RECORDS.join("\n")}\n`;
// The first player takes a lone value.
const SOLVED = `note,nums,winner,margin,first,second\n${RECORDS.map(
  (record, k) => `${record},first,${k + 1},${k + 1},0\n`,
).join("")}`;
const BATCH = '"$@" batch games --column nums';

beforeEach(needPosix);

function inShell(script, games = GAMES, nodeFlags = []) {
  writeFileSync(join(folder, "games"), games);
  const command = [process.execPath, ...nodeFlags, projectPath("dist/cli.js")];
  const { stdout, ...rest } = run("sh", ["-c", script, "sh", ...command], { cwd: folder });
  // A failure must not print megabytes.
  return { stdout: stdout.replace(SOLVED, "all\n").slice(0, 200), ...rest };
}

const preload = (code) => ["--import", `data:text/javascript,${code}`];

test.each([
  ["a socket", BATCH],
  ["a file", `${BATCH} > out && cat out`],
  ["a pipe that is read late", `${BATCH} | (sleep 0.5; cat)`],
])("it arrives whole in %s, without process.stdout", (_, script) => {
  const flags = preload('Object.defineProperty(process, "stdout", { value: null })');
  expect(inShell(script, GAMES, flags)).toEqual({ status: 0, stdout: "all\n", stderr: "" });
});

test("it arrives whole in a full pipe that does not block", () => {
  const found = inShell(`${BATCH} | (sleep 0.5; cat)`, GAMES, preload("process.stdout"));
  expect(found).toEqual({ status: 0, stdout: "all\n", stderr: "" });
});

test("a bad line costs none of the results above it", () => {
  expect(inShell(BATCH, `${GAMES}x,oops\n`)).toEqual({
    status: 2,
    stdout: "all\n",
    stderr: expect.stringContaining("line 9002"),
  });
});

test("a notice keeps its place where both go to one file", () => {
  const { stdout } = inShell(`${BATCH} > out 2>&1; cat out`, `${GAMES}x,\n`);
  expect(stdout).toMatch(/^all\nx,,,,,\npredict-the-winner: .*no game/);
});

test("it ends quietly when the pipe closes", () => {
  const { stdout, stderr } = inShell(`(${BATCH}; echo $? >&2) | head -c 4`);
  expect({ stdout, stderr }).toEqual({ stdout: "note", stderr: "0\n" });
});

test("a write that fails in a later block is an error", () => {
  expect(inShell(`ulimit -f 8000; ${BATCH} > out`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("file too large"),
  });
});

test("a named pipe is answered while it is still open", async () => {
  const path = join(folder, "pipe");
  output("mkfifo", [path]);
  const { child, ended } = startCli(["batch", path, "--output", "margin"]);
  const pipe = createWriteStream(path);
  pipe.write("1,5,2\n");
  await once(child.stdout, "readable");
  pipe.end("7\n");
  expect(await ended).toEqual({ status: 0, stdout: "-2\n7\n" });
});
