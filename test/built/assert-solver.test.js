import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectPath, run, scratchFolder } from "../support/process.js";

const folder = scratchFolder();

test("vitest fails on a faulty solver, and prints the row, the answers and the seed", () => {
  symlinkSync(projectPath("node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(
    join(folder, "mine.test.js"),
    `import { test } from "vitest";
    import { assertSolver } from ${JSON.stringify(projectPath("dist/testing.js"))};
    test("short", () => assertSolver(() => true, { seed: 7 }));
    test("long", () => assertSolver((row) => row.length < 3000, { maxLength: 5000, max: 0, seed: 8 }), 60_000);`,
  );
  const vitest = projectPath("node_modules/vitest/vitest.mjs");
  const { status, stderr } = run(process.execPath, [vitest, "run", "--no-cache"], { cwd: folder });
  expect(status).toBe(1);
  expect(stderr).toMatch(/seed 7\b.*\nRow: +\[0, 1, 0\]\nExpected: false\nActual: +true\n/);
  expect(stderr).toContain("… 2,988 more …");
  expect(stderr.length).toBeLessThan(3000);
});
