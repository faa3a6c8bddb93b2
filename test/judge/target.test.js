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
  ["usaco-game1", ["game1.cpp", "P2734.cpp", "acwing/1388.cpp"]],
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
  expect(paths.filter((path) => problemByName(path) !== problem)).toEqual([]);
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
  expect(findTarget(code, "RemovalGame.py", options)).toEqual(target);
});
