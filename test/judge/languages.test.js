// Each language, with the shapes that people keep their solutions in.
import { describe, expect, test } from "vitest";
import { folderMaker, judgeAll, needFor } from "../support/judge.js";
import { silent, SOLUTIONS, wholeProgram } from "../support/solutions.js";

const folderOf = folderMaker();
const judge = async (name, text, ...flags) =>
  (await judgeAll(folderOf({ [name]: text }), flags))[name];
const source = (extension) => SOLUTIONS[extension].source;

describe.each([
  ["py", "nums[99] >= 0", "import no_such_package"],
  ["cpp", "*(volatile int*)0 >= 0", "#include <no_such_package>"],
  ["c", "*(volatile int*)0 >= 0", "#include <no_such_package>"],
  ["java", "nums[99] >= 0", "import no_such_package.Thing;"],
  ["go", "nums[99] >= 0", 'import _ "example.invalid/no_such_package"'],
  ["rs", "nums[99] >= 0", "use no_such_package::Thing;"],
  ["js", "nums[99].x >= 0", 'require("no_such_package");'],
  ["ts", "nums[99].x >= 0", 'import "no_such_package";'],
])("%s", (extension, crash, missingImport) => {
  const name = `-a "b' $& 解.${extension}`;
  const returning = (expression) => source(extension).replace("gap[0] >= 0", expression);
  const lastLine =
    source(extension)
      .split("\n")
      .findIndex((line) => line.includes("gap[0] >= 0")) + 1;
  const check = (title, body) => test(title, ({ skip }) => (needFor(name, skip), body()));

  check(
    "a right function is accepted, with a BOM, CRLF, an old try in a comment and printing",
    async () => {
      const comment = `${extension === "py" ? "#" : "//"} 旧: bool stoneGame(int[] piles) {\n`;
      expect(
        await judge(name, `\ufeff${comment}${source(extension)}`.replaceAll("\n", "\r\n")),
      ).toMatchObject({
        verdict: "accepted",
        problem: "leetcode-486",
        rows: 25,
      });
    },
  );

  check("a wrong one gets a shrunk row, though it has a main of its own", async () => {
    const text =
      extension === "js" || extension === "ts" ? source(extension) : wholeProgram(extension);
    expect(await judge(name, text.replace("gap[0] >= 0", "gap[0] > 0"))).toMatchObject({
      verdict: "wrong-answer",
      row: [0],
      expected: true,
      actual: false,
    });
  });

  check("a whole program is run", async () => {
    const flags = "--problem cses-1097 --answer wins --max-length 20 --min 0 --max 99 --timeout 20";
    expect((await judge(name, wholeProgram(extension), ...flags.split(" "))).verdict).toBe(
      "accepted",
    );
  });

  check("errors point at the user's file and line", async () => {
    for (const [expression, verdict] of [
      ["gap[0] >= >= 0", "compile-error"],
      [crash, "runtime-error"],
    ]) {
      const report = await judge(name, returning(expression), "--max", "0");
      expect(report.verdict, report.message).toBe(verdict);
      expect(report.message).toContain(`${name}:${lastLine}`);
      expect(report.message).not.toMatch(/wrapper|solution\.\w+:/i);
    }
  });

  check(
    "a missing package is named, and a function that takes more gets no counterexample",
    async () => {
      const report = await judge(name, `${missingImport}\n${source(extension)}`);
      expect(report).toMatchObject({
        verdict: "not-run",
        message: expect.stringContaining("no_such_package"),
      });
      const more =
        { py: "depth", go: "depth int", rs: "depth: i32", js: "depth", ts: "depth" }[extension] ??
        "int depth";
      const unfit = await judge(name, source(extension).replace(/\)(?=.*[{:]\n)/, `, ${more})`));
      expect([unfit.verdict, unfit.row, unfit.message]).toEqual([
        "not-run",
        undefined,
        expect.stringContaining("cannot be called"),
      ]);
    },
  );
});

const sibling = (extension) =>
  silent(source(extension))
    .replace(/(Winner|winner)/, "$1_DP")
    .replace(">= 0", "< 0");

test.for([
  [
    "a free function.py",
    "def stone_game(piles):\n    return pow(3, 4, 5) == 1 and heapq is not None and inf > 0",
  ],
  ["1 for true.py", "def stoneGame(piles):\n    return 1"],
  ["in Python 2.py", source("py").replaceAll("range", "xrange")],
  ["a main block.py", `${source("py")}\nif __name__ == "__main__":\n    raise Exception()`],
  [
    "deep recursion.py",
    "class Solution:\n    def stoneGame(self, piles, depth=20000):\n        return depth == 0 or self.stoneGame(piles, depth - 1)",
  ],
  [
    "a fresh instance.py",
    "class Solution:\n    def __init__(self):\n        self.calls = []\n    def stoneGame(self, piles):\n        self.calls.append(1)\n        return len(self.calls) == 1",
  ],
  [
    "macros and a namespace.cpp",
    `#define int long long\nnamespace mine {\n${source("cpp").replace("Solution", "Ends").replace("public:", "")}}`,
  ],
  [
    "a global named like the library's.cpp",
    "int size, data;\nbool stoneGame(const vector<int>& piles) { return size == data; }",
  ],
  [
    "defined outside its class.cpp",
    "struct Solution { bool stoneGame(vector<int> piles); };\nbool Solution::stoneGame(vector<int> piles) { return true; }",
  ],
  [
    "a table on the stack.c",
    "int stoneGame(int* piles, int n) { volatile long long t[3000][3000]; t[0][0] = t[2999][2999] = 1; return t[0][0]; }",
  ],
  [
    "a package and an inner class.java",
    `package a.b;\npublic class PredictTheWinner {\n${source("java").replace("Solution", "Inner")}\n${sibling("java")}}`,
  ],
  ["package main with no main.go", `package main\n${silent(source("go"))}${sibling("go")}`],
  [
    "a method.go",
    "package stones\ntype Game struct{}\nfunc (g *Game) StoneGame(piles []int32) bool { return math.Pi > 3 }",
  ],
  [
    "attributes, tests and a private function.rs",
    `#![allow(dead_code)]\nuse crate::Solution;\n${source("rs").replace("pub ", "")}#[test]\nfn t() {}\n// end`,
  ],
  [
    "a module and a slice.rs",
    "pub mod game { pub struct Stones; impl Stones { pub fn stone_game(&self, piles: &[i64]) -> bool { piles.len() > 0 } } }",
  ],
  [
    "an arrow and an export.js",
    "const stoneGame = (piles) => true;\nmodule.exports = stoneGame;\nif (require.main === module) throw 1;",
  ],
  ["a member of the exports.js", "exports.stoneGame = (piles) => true;"],
  ["a class.js", "class Solution { calls = 0; stoneGame(piles) { return this.calls++ === 0; } }"],
  [
    "a module that awaits.mjs",
    'import assert from "node:assert";\nawait null;\nexport const stoneGame = async (piles) => Boolean(assert);',
  ],
  [
    "an enum and a default export.ts",
    "enum Side { Left }\nexport default function stoneGame(piles: number[]): boolean { return Side.Left === 0; }",
  ],
])("%s is accepted", async ([name, text], { skip }) => {
  needFor(name, skip);
  const { verdict, message } = await judge(name, text);
  expect(verdict, message).toBe("accepted");
});

test.for([
  ["divides.py", "def stoneGame(piles):\n    return len(xrange(3 / 2)) == 1", [], "Python 2"],
  ["narrow.c", source("c"), ["--max", "1e10"], "takes 32-bit integers"],
  ["no main.java", source("java"), ["--problem", "cses-1097"], "no main method"],
])("%s is not run", async ([name, text, flags, cause], { skip }) => {
  needFor(name, skip);
  expect(await judge(name, text, ...flags)).toMatchObject({
    verdict: "not-run",
    message: expect.stringContaining(cause),
  });
});

test("a program gets ONLINE_JUDGE, and a header from beside it", async ({ skip }) => {
  needFor("c", skip);
  const main = '#include "mine.h"\nint main() {\n#ifdef ONLINE_JUDGE\nputs("0");\n#endif\n}';
  const folder = folderOf({ "a.c": main, "mine.h": "#include <stdio.h>" });
  const flags = ["--problem", "cses-1097", "--min", "0", "--max", "0"];
  expect((await judgeAll(folder, flags))["a.c"].verdict).toBe("accepted");
});
