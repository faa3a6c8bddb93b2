import { expect, test } from "vitest";
import { assertBatchSolver, checkSolver } from "../../src/testing";
import { BATCH_GALLERY } from "../support/batch-gallery.js";

test("a filter that takes no long row is given up by the count of values", async () => {
  const options = { filter: () => false, minLength: 1e5, maxLength: 1e5 };
  await expect(checkSolver(() => true, options)).rejects.toMatchObject({
    code: "ERR_NO_ROWS",
    message: expect.stringContaining("the filter rejected 100 rows"),
  });
});

test.each(BATCH_GALLERY.filter(([, , most]) => most > 64))(
  "a batch solver that %s is caught",
  async (_, solver) => {
    const check = assertBatchSolver(solver, { answer: "margin", seed: 1 });
    await expect(check).rejects.toMatchObject({ code: "ERR_SOLVER_FAULT" });
  },
);
