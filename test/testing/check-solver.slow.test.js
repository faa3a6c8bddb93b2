import { expect, test } from "vitest";
import { checkSolver } from "../../src/testing";

test("a filter that takes no long row is given up by the count of values", async () => {
  const options = { filter: () => false, minLength: 1e5, maxLength: 1e5 };
  await expect(checkSolver(() => true, options)).rejects.toMatchObject({
    code: "ERR_NO_ROWS",
    message: expect.stringContaining("the filter rejected 100 rows"),
  });
});
