// What every command does when its output cannot be written.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { needPosix } from "../support/judge.js";
import { projectPath, run, scratchFolder } from "../support/process.js";

const folder = scratchFolder();
const FILES = { games: "1,5,2\n".repeat(3000), "a.js": "const predictTheWinner = () => true;\n" };

beforeEach(needPosix);

function inShell(script) {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  return run("sh", ["-c", script, "sh", process.execPath, projectPath("dist/cli.js")], {
    cwd: folder,
  });
}

test.each([
  '"$@" batch games --output csv > out',
  `"$@" ${"1 ".repeat(100)} > out`,
  '"$@" judge --help > out',
  '"$@" cases --problem cses-1097 --out cases',
])("a short write is an error: %#", (script) => {
  expect(inShell(`ulimit -f 1; ${script}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("file too large"),
  });
});

test.each([
  '"$@" batch games >> games',
  '"$@" batch < games >> games',
  '"$@" judge a.js >> a.js',
  '"$@" judge . >> a.js',
  '"$@" check -- "$1" a.js >> a.js',
])("output onto the input is refused: %s", (script) => {
  expect(inShell(`ulimit -f 4000; ${script}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("the same file"),
  });
  for (const [name, text] of Object.entries(FILES)) {
    expect(readFileSync(join(folder, name), "utf8")).toBe(text);
  }
});
