import { expect, test } from "vitest";
import { answerText, inputText } from "../../src/judge/problem-format";
import { rightAnswer } from "../../src/testing/answers";
import { isWithin } from "../../src/testing/bounds";
import { PROBLEM_NAMES, PROBLEMS } from "../../src/testing/problems";
import { readRowOptions } from "../../src/testing/settings";
import { STATEMENTS } from "../support/statements.js";

test.each(PROBLEM_NAMES)("%s has its statement's example", (problem) => {
  const { rows, input, output } = STATEMENTS[problem];
  const { format, answer } = PROBLEMS[problem];
  expect(rows.every((row) => isWithin(row, readRowOptions({ problem })))).toBe(true);
  expect(inputText(rows, format)).toBe(input);
  expect(rows.map((row) => `${answerText(rightAnswer(row, answer))}\n`).join("")).toBe(output);
});

test("USACO's values are wrapped", () => {
  expect(inputText([Array(12).fill(1)], PROBLEMS["usaco-game1"].format)).toBe(
    "12\n1 1 1 1 1 1 1 1 1 1\n1 1\n",
  );
});
