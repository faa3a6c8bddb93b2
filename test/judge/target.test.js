import { expect, test } from "vitest";
import { problemByName } from "../../src/judge/file-name";
import { findTarget } from "../../src/judge/target";

test.each([
  [
    "cses-1097",
    [
      "Removal_Game.cpp",
      "a/Removal Game.cpp",
      "RemovalGame.java",
      "1097_removalgame.py",
      "CSES/1097.cpp",
      "removal-game/main.go",
    ],
  ],
  [
    "atcoder-dp-l",
    [
      "L_Deque.cpp",
      "L - Deque.py",
      "dp/l.py",
      "dp/l/main.py",
      "dp/src/bin/l.rs",
      "dp_l.cpp",
      "AtCoder-DP/Deque.cpp",
    ],
  ],
  [
    "baekjoon-11062",
    ["11062.cpp", "BOJ11062.java", "11062. 카드 게임/카드 게임.js", "11062/src/Main.java"],
  ],
  ["baekjoon-5945", ["boj/5945.py"]],
  ["usaco-game1", ["usaco/game1.cpp", "P2734.cpp", "acwing/1388.cpp"]],
  ["gfg-pots-of-gold", ["pots-of-gold-game.py"]],
  [
    undefined,
    [
      "1097.cpp",
      "Deque.java",
      "l.py",
      "uva/11062.cpp",
      "110620.py",
      "stone-removal-game.java",
      "removal-game/setup.py",
      "test_removal_game.py",
      "game12.cpp",
    ],
  ],
])("these are named for %s", (problem, paths) => {
  expect(paths.filter((path) => problemByName(path, "n = input()") !== problem)).toEqual([]);
});

test.each([
  ["game1.cpp", "/* TASK: game1 */ cin >> n;", "usaco-game1"],
  ["game1.py", 'open("game1.in")', "usaco-game1"],
  ["games/game1.py", 'input("Guess my number")', undefined],
  ["1097.py", "# cses.fi/problemset/task/1097\ninput()", "cses-1097"],
  ["atcoder/deque.py", "class Deque: pass", undefined],
  ["atcoder/lib/deque.py", "input()", undefined],
])("a common name needs a sign: %s with %j is %s", (path, text, problem) => {
  expect(problemByName(path, text)).toBe(problem);
});

test.each([
  ["", { problem: "atcoder-dp-l" }, { problem: "atcoder-dp-l", functions: [] }],
  ["", { answer: "margin" }, { problem: undefined, functions: [] }],
  ["", {}, { problem: "cses-1097", functions: [], isByName: true }],
  ["def stoneGame(", {}, { problem: "leetcode-877", functions: ["stoneGame"] }],
  ["def best_lead(", { function: "bestLead" }, { problem: undefined, functions: ["best_lead"] }],
  ["def bestLead(", { function: "best_lead" }, { problem: undefined, functions: ["bestLead"] }],
  [
    "def bestLead( def best_lead(",
    { function: "best_lead" },
    { problem: undefined, functions: ["best_lead"] },
  ],
])("%j in RemovalGame.py, with %j", (code, options, target) => {
  const kind = target.functions.length > 0 ? "function" : "program";
  const source = { code, text: code, path: "RemovalGame.py" };
  expect(findTarget(source, options)).toEqual({ ...target, kind });
});

test.each([
  "from solution import stoneGame\nassert stoneGame([1, 2])",
  "if stoneGame(piles):\n    pass",
  "const { stoneGame } = require(path); expect(stoneGame([1, 2])).toBe(true);",
  "const stoneGame = require(path);",
  "void test() { if (new Solution().stoneGame(piles)) { pass(); } }",
  "func TestGame(t *testing.T) { if stoneGame(piles) { t.Fail() } }",
  "fn test() { if !Solution::stone_game(piles) { panic!() } }",
])("a file that only calls the function is not judged: %j", (code) => {
  expect(() => findTarget({ code, text: code, path: "a" }, {})).toThrow("no function that we know");
});
