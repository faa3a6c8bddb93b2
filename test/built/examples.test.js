import { expect, test } from "vitest";
import { needPosix } from "../support/judge.js";
import { node } from "../support/process.js";

test("the quick start solves its games on WASM", () => {
  const printed = node("examples/quick-start.js");
  expect(printed).toMatch(
    /margin: -2,[^]*margin: 222,[^]*Backend: wasm \(SIMD\)\nSolved 1,000,000 games .* games per second/,
  );
});

test("a file of candidates is graded", (context) => {
  needPosix(context);
  const printed = node("examples/grade-candidates.js", "examples/solutions/candidates.jsonl");
  expect(printed.split("\n").map((line) => JSON.parse(line))).toEqual([
    { id: "table", verdict: "accepted" },
    { id: "hopeful", verdict: "wrong-answer", row: [0, 1, 0] },
    { id: "cut short", verdict: "compile-error" },
  ]);
});

test("two threads solve Project Euler 477", () => {
  expect(node("examples/euler-477.js")).toBe("25044905874565165");
});
