// Every output format, by the quick path and by the careful one.
import { describe, expect, test } from "vitest";
import { expectedOutcome } from "../support/oracle.js";
import { read, readCarefully } from "../support/read.js";
import { arrayOf, randomInts } from "../support/rows.js";

const NUMS = { column: "nums" };
const LINE_OF = {
  csv: ({ winner, margin, first, second }) => `${winner},${margin},${first},${second}`,
  jsonl: ({ winner, margin, first, second }) => JSON.stringify({ winner, margin, first, second }),
  wins: ({ margin }) => margin >= 0,
  margin: ({ margin }) => margin,
  first: ({ first }) => first,
  totals: ({ first, second }) => `${first} ${second}`,
};

describe.each([
  ["quick", read],
  ["careful", readCarefully],
])("the %s path", (_, run) => {
  const written = async (text, options) => (await run(text, options)).written;

  test.each(Object.keys(LINE_OF))("writes %s as the oracle has it", async (output) => {
    const int = randomInts(23);
    const rows = arrayOf(300, () => arrayOf(int(0, 4), () => int(-2, 2) * 10 ** int(0, 12) + 0));
    const lines = (await written(rows.map((row) => `[${row}]\n`).join(""), { output })).split("\n");
    expect(lines.slice(-301, -1)).toEqual(
      rows.map((row) => `${LINE_OF[output](expectedOutcome(row))}`),
    );
  });

  test("writes every digit of an integer of any length", async () => {
    const int = randomInts(24);
    const sizes = [
      ...arrayOf(10_000, (k) => k * 10_001),
      ...arrayOf(16, (k) => [10 ** k - 1, 10 ** k, 10 ** k + 1, int(0, 10 ** k)]).flat(),
      2 ** 32,
      2 ** 53 - 1,
    ];
    const text = sizes.map((size) => `${size}\n${-size}\n`).join("");
    expect(await written(text, { output: "margin", skipLines: 0 })).toBe(text);
    const big = "-9007199254740993\n0\n7\n";
    expect(await written(big, { output: "margin" })).toBe(big);
  });

  test.each([
    ["move", "\nright\n"],
    ["wins", "\ntrue\n"],
    ["totals", "\n5 1\n"],
    ["table", "game  winner  margin  first  second\n   1\n   2  first        4      5       1\n"],
  ])("leaves the %s of a record with no game blank", async (output, expected) =>
    expect(await written("nums\nNA\n1 5\n", { ...NUMS, output })).toBe(expected),
  );

  test("renames a field from the first record that has its name", async () => {
    const results = (margin) => `"winner":"first","${margin}":3,"first":3,"second":0}\n`;
    expect(await written('{"nums":[3]}\n{"nums":[3],"margin":0}\n{}\n{"nums":[3]}', NUMS)).toBe(
      `{"nums":[3],${results("margin")}{"nums":[3],"margin":0,${results("margin_2")}` +
        `{"winner":null,"margin_2":null,"first":null,"second":null}\n{"nums":[3],${results("margin_2")}`,
    );
  });

  test("copies a record of any length", async () => {
    const records = [
      ...arrayOf(20, (k) => `${"é".repeat(k >> 1)}${"b".repeat(k & 1)},1`),
      `${"b".repeat(2 ** 22)},1`,
    ];
    const lines = (await written(`id,nums\n${records.join("\n")}\n`, NUMS)).split("\n");
    expect(lines.slice(1, -1).map((line, k) => line === `${records[k]},first,1,1,0`)).toEqual(
      Array(21).fill(true),
    );
  });

  test.each([
    [
      "csv",
      "nums,winner,margin,first,second,move\n1 5,first,4,5,1,right\nNA,,,,,\n[],tie,0,0,0,\n",
    ],
    ["jsonl", /"move":"right"}\n.*"second":null,"move":null}\n.*"second":0,"move":null}\n$/],
    ["table", /second {2}move\n.* 1 {2}right\n +2\n.* 0\n$/],
    ["margin", /^4\n\n0\n$/],
  ])("adds the move to the fields of %s", async (output, expected) =>
    expect(await written("nums\n1 5\nNA\n[]\n", { ...NUMS, output, moves: true })).toMatch(
      expected,
    ),
  );

  test.each([2 ** 14, 2 ** 14 + 1])("writes %i games that end on one line", async (count) => {
    const options = { input: "judge", format: { mostRows: 50 }, output: "csv" };
    expect(await written(`${count}\n${"1 7 ".repeat(count)}\n`, options)).toBe(
      `winner,margin,first,second\n${"first,7,7,0\n".repeat(count)}`,
    );
  });
});
