import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectedOutcome } from "../../support/oracle.js";
import { cli, scratchFolder } from "../../support/process.js";

const folder = scratchFolder();

function cases(name, problem, ...flags) {
  const out = join(folder, name, "nested");
  expect(cli(["cases", "--problem", problem, "--out", out, ...flags]).status).toBe(0);
  return Object.fromEntries(
    readdirSync(out).map((file) => [file, readFileSync(join(out, file), "utf8")]),
  );
}
const numbers = (line) => line.split(" ").map(Number);

test("it writes 20 right pairs, the same for the same seed", () => {
  const files = cases("a", "cses-1097", "--seed", "1");
  expect(Object.keys(files).length).toBe(40);
  for (let k = 1; k <= 20; k++) {
    const stem = String(k).padStart(2, "0");
    const [[count], row] = files[`${stem}.in`].trim().split("\n").map(numbers);
    expect([row.length, files[`${stem}.out`]]).toEqual([count, `${expectedOutcome(row).first}\n`]);
  }
  expect(cases("b", "cses-1097", "--seed", "1")).toEqual(files);
  expect(cases("c", "cses-1097", "--seed", "2")).not.toEqual(files);
});

test("LeetCode's cases are lists, and a file may hold several rows", () => {
  const files = cases("d", "leetcode-486", "--count", "100", "--seed", "1");
  expect(files["003.out"]).toBe("false\n");
  expect(expectedOutcome(JSON.parse(files["003.in"])).margin).toBe(-1);

  const several = cases("e", "baekjoon-11062", "--count", "1", "--seed", "1");
  const [[count], ...lines] = several["01.in"].trim().split("\n").map(numbers);
  const rows = lines.filter((_, k) => k % 2 === 1);
  expect([count, count > 1]).toEqual([rows.length, true]);
  expect(several["01.out"]).toBe(rows.map((row) => `${expectedOutcome(row).first}\n`).join(""));
});

test("it writes nothing if one name is taken", () => {
  const out = join(folder, "taken");
  mkdirSync(out);
  writeFileSync(join(out, "07.out"), "mine");
  expect(cli(["cases", "--problem", "cses-1097", "--out", out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("07.out exists"),
  });
  expect(readdirSync(out)).toEqual(["07.out"]);
});

test("it needs no problem, and follows the bounds, the answer and a filter", () => {
  const out = join(folder, "own");
  const flags = "--answer margin --max-length 7 --min -5 --max 5 --filter row.length>2".split(" ");
  expect(cli(["cases", ...flags, "--out", out]).stdout).toMatch(/^Wrote 20 cases to /);
  for (const file of readdirSync(out).filter((name) => name.endsWith(".in"))) {
    const [[count], row] = readFileSync(join(out, file), "utf8").trim().split("\n").map(numbers);
    expect([count > 2 && count <= 7, Math.max(...row.map(Math.abs)) <= 5]).toEqual([true, true]);
    expect(readFileSync(join(out, file.replace(".in", ".out")), "utf8")).toBe(
      `${expectedOutcome(row).margin}\n`,
    );
  }
});

test("the answer may be the winner's total, and not a move", () => {
  const files = cases("w", "leetcode-486", "--answer", "winning-total", "--seed", "1");
  const { first, second } = expectedOutcome(JSON.parse(files["03.in"]));
  expect([files["03.out"], second > first]).toEqual([`${second}\n`, true]);
  expect(cli(["cases", "--answer", "move", "--out", join(folder, "m")]).status).toBe(2);
});
