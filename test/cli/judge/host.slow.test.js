// What the host lacks is blamed on no solution.
import { beforeEach, expect, test } from "vitest";
import { folderMaker, need, needPosix } from "../../support/judge.js";
import { projectPath, run } from "../../support/process.js";
import { SOLUTIONS } from "../../support/solutions.js";

const folderOf = folderMaker();

/** Judges files under limits that the shell sets. */
function judgeUnder(limits, files, ...flags) {
  const command = [process.execPath, projectPath("dist/cli.js"), "judge", ".", "--runs", "25"];
  const script = ["-c", `${limits}; exec "$@"`, "sh"];
  const { stdout, stderr } = run("sh", [...script, ...command, "--output", "jsonl", ...flags], {
    cwd: folderOf(files),
  });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stdout.trim().split("\n").map(JSON.parse);
}

beforeEach(needPosix);

test.for(["c", "cpp", "java", "py", "js"])("no room for the files of %s", (extension, { skip }) => {
  const { tool, source } = SOLUTIONS[extension];
  need(tool, skip);
  expect(judgeUnder("ulimit -f 8", { [`a.${extension}`]: source })).toMatchObject([
    { verdict: "not-run", message: expect.stringContaining("ulimit -f") },
  ]);
});

test("too few open files", () => {
  const files = Array.from({ length: 16 }, (_, k) => [`a${k}.js`, SOLUTIONS.js.source]);
  const judgements = judgeUnder("ulimit -n 30", Object.fromEntries(files), "--jobs", "8");
  const refused = judgements.filter(({ verdict }) => verdict !== "accepted");
  expect(judgements).toHaveLength(16);
  expect(refused).not.toEqual([]);
  for (const { verdict, message } of refused) {
    expect([verdict, message]).toEqual(["not-run", expect.stringContaining("ulimit -n")]);
  }
});

const program = (first) => `#include <stdio.h>
int main(void) { ${first}; puts("true"); }`;

test.for([
  ["needs more", "volatile char t[100 << 20]; for (int k = 0; k < sizeof t; k += 999) t[k] = 1"],
  ["crashes for another cause", "*(volatile int*)0 = 1", "runtime-error", "a.c:2"],
])("a capped stack, and a program that %s", ([, first, verdict, words], { skip }) => {
  need("cc", skip);
  const flags = ["--answer", "wins", "--max-length", "2", "--min", "0"];
  const files = { "a.c": program(first) };
  expect(judgeUnder("ulimit -S -s 8192; ulimit -H -s 65536", files, ...flags)).toMatchObject([
    {
      verdict: verdict ?? "not-run",
      message: expect.stringContaining(words ?? "caps the stack at 64 MB"),
    },
  ]);
});
