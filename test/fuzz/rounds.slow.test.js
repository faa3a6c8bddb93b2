// A few seeded rounds of `npm run fuzz`, which throw on a wrong answer.
import { expect, test } from "vitest";
import { randomInts } from "../support/rows.js";
import { mixedFile, readBothWays } from "./readers.js";

test("lines that mix their notations read alike on both paths", async () => {
  const int = randomInts(20);
  let accepted = 0;
  for (let k = 0; k < 5000; k++) {
    const { text, options } = mixedFile(int);
    if ((await readBothWays(text, options, int)).error === undefined) accepted++;
  }
  expect(accepted).toBeGreaterThan(1000);
});
