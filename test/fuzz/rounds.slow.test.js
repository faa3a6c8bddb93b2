// A few seeded rounds of `npm run fuzz`, which throw on a wrong answer.
import { expect, test } from "vitest";
import { randomInts } from "../support/rows.js";
import { fuzzLanes } from "./lanes.js";
import { fuzzLibrary } from "./library.js";
import { fuzzVariants } from "./variants.js";

test("100 rounds of the fuzzer find no fault", () => {
  let games = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const int = randomInts(seed);
    games += fuzzLibrary(int) + fuzzLanes(int) + fuzzVariants(int);
  }
  expect(games).toBeGreaterThan(100_000);
});
