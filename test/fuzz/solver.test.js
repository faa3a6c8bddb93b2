// Some seconds of `npm run fuzz`. A round throws on a wrong answer, or a wrong or missing error.
import { expect, test } from "vitest";
import { randomInts } from "../support/rows.js";
import { fuzzSolver } from "./solver.js";
import { fuzzVariants } from "./variants.js";

const ROUNDS = 50;

test.each([1, 51, 101, 151, 201])("the fuzzer finds no fault from seed %d on", (first) => {
  let games = 0;
  for (let seed = first; seed < first + ROUNDS; seed++) games += fuzzSolver(randomInts(seed));
  expect(games).toBeGreaterThan(1000);
});

test("it finds none in the variants", () => {
  let games = 0;
  for (let seed = 1; seed <= ROUNDS; seed++) games += fuzzVariants(randomInts(seed));
  expect(games).toBeGreaterThan(1000);
});
