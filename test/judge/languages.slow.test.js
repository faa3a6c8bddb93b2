// Each language, with the shapes that people keep their solutions in.
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { judge as judgeFile } from "../../src/judge";
import { folderMaker, need, needFor, QUICK } from "../support/judge.js";
import { SOLUTIONS, wholeProgram } from "../support/solutions.js";

const folderOf = folderMaker();
const judge = (name, text, options) =>
  judgeFile(join(folderOf({ [name]: text }), name), { ...QUICK, ...options });
const source = (extension) => SOLUTIONS[extension].source;

describe.concurrent.each([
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

  check("what it printed on the failing row is reported", async () => {
    const { message } = await judge(name, returning("gap[0] > 0"));
    expect(message).toMatch(/It printed:\ngap [[ ]*0[ \]]*$/);
  });

  check("a whole program is run", async () => {
    const options = {
      problem: "cses-1097",
      answer: "wins",
      maxLength: 20,
      min: 0,
      max: 99,
      timeout: 20,
    };
    expect((await judge(name, wholeProgram(extension), options)).verdict).toBe("accepted");
  });

  check("errors point at the user's file and line", async () => {
    for (const [expression, verdict] of [
      ["gap[0] >= >= 0", "compile-error"],
      [crash, "runtime-error"],
    ]) {
      const report = await judge(name, returning(expression), { max: 0 });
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

test("a function's integers must hold the values", async ({ skip }) => {
  needFor("c", skip);
  expect(await judge("a.c", source("c"), { max: 1e10 })).toMatchObject({
    verdict: "not-run",
    message: expect.stringContaining("takes 32-bit integers"),
  });
});

test.concurrent.for([
  ["a.py", "def best_lead(row):\n    return sum(row)"],
  ["a.c", "int bestLead(int* row, int n) { return row[0]; }"],
  ["a.cpp", "int bestLead(vector<int>& row) { return row[0]; }"],
])("a number from one's own function in %s leads to --answer", async ([name, text], { skip }) => {
  needFor(name, skip);
  const { message } = await judge(name, text, { function: "bestLead", maxLength: 1 });
  expect(message).toContain("--answer");
});

test("a Java class may use its sibling, and is not harmed by one that it does not", async ({
  skip,
}) => {
  needFor("java", skip);
  const folder = folderOf({
    "a/b/Game.java":
      "package a.b; public class Game { static boolean stoneGame(int[] a) { return Solution.YES; } }",
    "a/b/Solution.java":
      "package a.b; class Solution { static boolean YES = true; boolean stoneGame(int[] a) { return false; } }",
    "Plain.java":
      "class Plain { boolean stoneGame(int[] a) { return new Stack<Integer>().empty(); } }",
    "Stack.java": "class Stack {}",
  });
  for (const file of ["a/b/Game.java", "Plain.java"]) {
    const { verdict, message } = await judgeFile(join(folder, file), QUICK);
    expect(verdict, message).toBe("accepted");
  }
});

// Whether these compile depends on the toolchain, but none is ever a fault.
test.concurrent.for([
  [
    "a.rs",
    "fn stone_game(piles: Vec<i32>) -> bool { if let Some(x) = piles.first() && *x > 0 { true } else { false } }",
  ],
  [
    "a.go",
    "func stoneGame(piles []int) bool { for range len(piles) { return true }; return false }",
  ],
  ["a.py", "def stoneGame[T](piles: list[T]):\n    return True"],
  ["a.py", "def stoneGame(piles):\n    return len(list(batched(piles, 2))) > 0"],
  [
    "a.java",
    "class Solution { boolean stoneGame(int[] piles) { return new ArrayList<>(Arrays.asList(true)).getLast(); } }",
  ],
  [
    "a.cpp",
    "bool stoneGame(vector<int>& piles) { return ranges::fold_left(piles, 0, plus<>()) > 0; }",
  ],
  [
    "a.c",
    "struct Entry { int key; UT_hash_handle hh; };\nbool stoneGame(int* piles, int n) { return true; }",
  ],
])(
  "what the site has and we may lack is accepted or not run: %#",
  async ([name, text], { skip }) => {
    needFor(name, skip);
    const { verdict, message } = await judge(name, text);
    expect(`${verdict}: ${message}`).toMatch(
      /^accepted|^not-run: It needs (?:uthash|.*, which this toolchain lacks)/,
    );
  },
);

test("a program gets ONLINE_JUDGE, and a header from beside it", async ({ skip }) => {
  needFor("c", skip);
  const main = '#include "mine.h"\nint main() {\n#ifdef ONLINE_JUDGE\nputs("0");\n#endif\n}';
  const folder = folderOf({ "a.c": main, "mine.h": "#include <stdio.h>" });
  const options = { ...QUICK, problem: "cses-1097", min: 0, max: 0 };
  expect((await judgeFile(join(folder, "a.c"), options)).verdict).toBe("accepted");
});

test("clang with libc++ lets pass what gcc does", async ({ skip }) => {
  need("clang++", skip);
  vi.stubEnv("CXX", "clang++ -stdlib=libc++");
  onTestFinished(() => vi.unstubAllEnvs());
  const text = `#include <bits/stdc++.h>
    struct Less : std::binary_function<int, int, bool> {};
    int main() {
      register long long n = 2;
      std::vector<int> sizes{n};
      std::cout << (_LIBCPP_VERSION > 0 ? "true" : "false");
    }`;
  const report = await judge("a.cpp", text, { answer: "wins", maxLength: 2, min: 0 });
  expect(report.verdict, report.message).toBe("accepted");
});

test("plain recursion is too slow before it is too deep", async ({ skip }) => {
  need("python3", skip);
  const text = `def lead(row, i, j):
    return row[i] if i == j else max(row[i] - lead(row, i + 1, j), row[j] - lead(row, i, j - 1))
input()
row = list(map(int, input().split()))
print((sum(row) + lead(row, 0, len(row) - 1)) // 2)`;
  const report = await judge("a.py", text, { problem: "cses-1097" });
  expect(report.verdict, report.message).toBe("time-limit");
});
