import { expect, test } from "vitest";
import { cli, run } from "../../support/process.js";

const BIG = "9007199254740993";

test("a JSON row may not have more than 2^28 bytes", () => {
  const input = Buffer.alloc(2 ** 28 + 3, " ")
    .fill("[", 0, 2)
    .fill("]", 2 ** 28 + 1);
  expect(cli(["batch", "--input", "json"], input).stderr).toContain("limit of 268435456 bytes");
});

test.each([
  ["lines", "", "ROW\n", "", []],
  ["CSV", "id,nums\n", 'a,"ROW"\n', "", ["--column", "nums"]],
  ["JSON Lines", "", '{"nums":[ROW]}\n', "", ["--column", "nums"]],
  ["JSON", "[", "[ROW],", "[]]", ["--input", "json"]],
])("%s streams through a heap far smaller than it is", (_, head, line, tail, flags) => {
  const args = ["--max-old-space-size=32", "dist/cli.js", "batch", "--output", "margin", ...flags];
  const input = head + line.replace("ROW", "1000001,5000005,2330233,7000007").repeat(1.2e6) + tail;
  const { status, stdout } = run(process.execPath, args, { input });
  expect(status).toBe(0);
  expect(stdout === "8669778\n".repeat(1.2e6) + (tail ? "0\n" : "")).toBe(true);
});

test("values beyond the safe integers stay off the heap", () => {
  const count = 2 ** 22 + 1;
  const input = `${count}\n${"1 ".repeat(count - 1)}${BIG}\n`;
  const args = ["--max-old-space-size=32", "dist/cli.js", "batch", "--input", "judge"];
  expect(run(process.execPath, [...args, "--output", "margin"], { input }).stdout).toBe(`${BIG}\n`);
});

test.each([
  ["7000001\n", ",", "judge"],
  ["1 1\n", ";", "lines"],
  ["1,1\n", "\t", "lines"],
])(
  "a long line after %j may change the separator to %j, under a small heap",
  (above, mark, format) => {
    const input = `${above}${`1${mark}`.repeat(7e6)}1\n`;
    const args = ["--max-old-space-size=64", "dist/cli.js", "batch", "--input", format];
    expect(run(process.execPath, [...args, "--output", "margin"], { input }).stdout).toMatch(
      /^(?:0\n)?1\n$/,
    );
  },
);
