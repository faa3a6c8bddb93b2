// The answer "line": a whole game.
import { expect, test } from "vitest";
import { optimalPlay } from "../../src/index";
import { assertBatchSolver, assertSolver, checkSolver } from "../../src/testing/index";
import { flawInLine } from "../../src/testing/line";
import { marginsAlong } from "../../src/testing/line-margins";
import { marginTable, treeMargin } from "../support/oracle.js";
import { allRows, arrayOf, randomInts, shapedRow, SHAPES } from "../support/rows.js";

const options = { answer: "line", seed: 1 };
const sidesOf = (row) => optimalPlay(row).map(({ side }) => side);

function isBestLine(row, [side, ...rest]) {
  if (row.length === 0) return true;
  const [value, left] = side === "left" ? [row[0], row.slice(1)] : [row.at(-1), row.slice(0, -1)];
  return value - Number(treeMargin(left)) === Number(treeMargin(row)) && isBestLine(left, rest);
}

test("a line passes just when the game tree finds every move a best one", () => {
  const lines = allRows(["left", "right"], 5);
  for (const row of allRows([-1, 0, 2], 5)) {
    const full = lines.filter(({ length }) => length === row.length);
    const passed = full.filter((line) => flawInLine(row, line) === undefined);
    expect(passed, `${row}`).toEqual(full.filter((line) => isBestLine(row, line)));
  }
});

test.each([
  { minLength: 0 },
  { min: -(2 ** 53 - 1), max: 2 ** 53 - 1, runs: 100 },
  { maxLength: 20_000, runs: 12 },
])("sides and moves pass, within %o", async (bounds) => {
  for (const solver of [sidesOf, optimalPlay]) {
    expect(await checkSolver(solver, { ...options, ...bounds })).toMatchObject({ ok: true });
  }
});

test.each(Object.keys(SHAPES))("any moves on a %s row have the table's margins", (shape) => {
  const int = randomInts(1);
  for (const top of [2, 1e7, 2 ** 53 - 1]) {
    const row = shapedRow(int, shape, int(0, 70), top);
    const sides = arrayOf(int(0, row.length), () => (int(0, 1) ? "left" : "right"));
    const table = marginTable(row);
    const startAfter = (moves) => sides.slice(0, moves).filter((side) => side === "left").length;
    expect(marginsAlong(row, sides).slice(0, sides.length + 1)).toEqual(
      arrayOf(sides.length + 1, (moves) => table[row.length - moves][startAfter(moves)]),
    );
  }
});

// In quadratic time, these would take many minutes.
test.each([4, 2 ** 30])("a line is checked on a long valley with steps of %d", (step) => {
  const row = arrayOf(200_000, (k) => Math.abs(step * (k - 100_000) + 1));
  const line = sidesOf(row);
  expect(flawInLine(row, line)).toBeUndefined();
  const swapped = line.with(150_000, line[150_001]).with(150_001, line[150_000]);
  expect(flawInLine(row, swapped)).toMatch(/^Move 150001 of 200000 is not a best one/);
});

test("a batch solver gives a line for each row", async () => {
  const check = (solver) => assertBatchSolver((rows) => rows.map(solver), { ...options, runs: 20 });
  await check(sidesOf);
  await expect(check((row) => row.map(() => "left"))).rejects.toThrow(
    "Move 1 of 2 is not a best one",
  );
});

test.each([
  [
    ["left", "left", "right", "left"],
    'Move 3 of 4 is not a best one. On [233, 7], "right" gives the mover a margin of -226, and the other end 226.',
  ],
  [["left", "left"], "The row needs 4 moves, and the line has 2."],
  [Array(5).fill("left"), "The row needs 4 moves, and the line has 5."],
  [
    ["left", { end: "left" }],
    'Move 2 of 4 is { end: "left" }, which is neither "left" nor "right".',
  ],
  ["LLLL", 'A line is an array of moves, and this is "LLLL".'],
])("the first flaw of %j is named", (line, words) => {
  expect(flawInLine([1, 5, 233, 7], line)).toBe(words);
});

test("a fault has one best line as what was expected, and the flaw in its message", async () => {
  const { message, report } = await assertSolver((row) => row.map(() => "left"), options).catch(
    (error) => error,
  );
  expect(report).toStrictEqual({
    ok: false,
    runs: expect.any(Number),
    seed: 1,
    row: [0, 1],
    expected: ["right", expect.any(String)],
    reason: "wrong",
    actual: ["left", "left"],
  });
  expect(message).toContain("Move 1 of 2 is not a best one");
});
