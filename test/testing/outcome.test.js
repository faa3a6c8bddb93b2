// Answers that are objects, as the library's own functions give them.
import { expect, test } from "vitest";
import { bestMove, solve } from "../../src/index";
import { assertBatchSolver, assertSolver, checkSolver } from "../../src/testing/index";

const options = { answer: "outcome", seed: 1, runs: 200 };

class Lazy {
  #row;
  constructor(row) {
    this.#row = row;
  }
  get margin() {
    return solve(this.#row).margin + Number(this.#row.length > 30);
  }
}

test.each([
  ["numbers", solve],
  ["bigints", (row) => solve(row, { bigint: true })],
  ["one field, beside others", (row) => ({ winner: solve(row).winner, note: "mine" })],
  ["a getter", (row) => new Lazy(row)],
])("an outcome of %s passes", async (_, solver) => {
  expect((await checkSolver(solver, { ...options, minLength: 0 })).ok).toBe(true);
  expect(
    await assertBatchSolver((rows) => rows.map((row) => solver(row)), { ...options, runs: 20 }),
  ).toBeUndefined();
});

test.each(["winner", "margin", "first", "second"])("a wrong %s is named", async (field) => {
  for (const wrong of [-7, undefined, "0"]) {
    const check = assertSolver((row) => ({ ...solve(row), [field]: wrong }), options);
    await expect(check).rejects.toThrow(`The field ${field} is wrong.`);
  }
});

test.each([{}, 0, null, "tie", [0, 0]])("%o is no outcome", async (answer) => {
  await expect(assertSolver(() => answer, options)).rejects.toThrow("An outcome is an object");
});

test("a report expects the whole outcome", async () => {
  const neverTies = (row) => ({ winner: solve(row).margin >= 0 ? "first" : "second" });
  const { row, expected, actual } = await checkSolver(neverTies, options);
  expect({ row, expected, actual }).toEqual({
    row: [0],
    expected: { winner: "tie", margin: 0, first: 0, second: 0 },
    actual: { winner: "first" },
  });
  const report = await checkSolver((row) => new Lazy(row), { ...options, maxLength: 31 });
  expect([report.expected.margin, report.actual.margin]).toEqual([0, 1]);
});

test("a move may be an object with a side", async () => {
  const move = { ...options, answer: "move" };
  expect((await checkSolver(bestMove, move)).ok).toBe(true);
  expect((await checkSolver(() => ({ side: "left" }), move)).row).toEqual([0, 1]);
});
