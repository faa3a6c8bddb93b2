import { expect, test } from "vitest";
import { InputError } from "../../src/text/input-error";
import { read } from "../support/read.js";

// Each would take minutes if some expression or scan were quadratic.
const LONG = 400_000;
test.each([" ", "\t", "Array", "1", "1,", "[1,", "[", '"', '""', "#", "np.a(", ", ", "a "])(
  "a long run of %j is read or refused",
  async (piece) => {
    const run = piece.repeat(LONG / piece.length);
    const cell = `"${run.replaceAll('"', '""')}x"`;
    for (const [text, options] of [
      [`${run}x\n1 ${run}x\n`, {}],
      [`a,${run}x\n`, { idColumn: true }],
      [`#${run}x\n1,2\n`, {}],
      [`{"nums":[1],"a":${run}`, { column: "nums" }],
      [`${cell},nums\n${cell},${cell}\n`, { column: "nums" }],
      [
        `[{"a":${JSON.stringify(run)},\n"nums":[1]},{"nums":${JSON.stringify(`${run}x`)}}]`,
        { column: "nums" },
      ],
    ]) {
      const { error } = await read(text, options);
      expect(error === undefined || error instanceof InputError, error?.stack).toBe(true);
    }
  },
);
