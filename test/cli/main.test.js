import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { need } from "../support/judge.js";
import { cli } from "../support/process.js";

describe("one game", () => {
  test("it prints the winner, the totals and the line of play", () => {
    expect(cli(["1", "5", "2"])).toEqual({
      status: 0,
      stderr: "",
      stdout: `Row:     1 5 2
Winner:  second player, by 2
Totals:  first 3, second 5

move  player  side  takes  first  second
   1  first   left      1      1       0
   2  second  left      5      1       5
   3  first   left      2      3       5
`,
    });
  });

  test.each([
    [["[1,5,233,7]"], "first player, by 222"],
    [["[1,", "5,", "233,", "7]"], "first player, by 222"],
    [["-3", "8", "-1"], "second player, by 12"],
    [["-3,8,-1"], "second player, by 12"],
    [["nums = [1,5,233,7]"], "first player, by 222"],
    [["Input:", "nums", "=", "[1,5,2]"], "second player, by 2"],
    [["[]"], "a tie, which counts as a win"],
    [["9007199254740993", "0"], "by 9007199254740993"],
  ])("%j", (args, verdict) => expect(cli(args).stdout).toContain(verdict));
});

describe("usage", () => {
  test("--version and --help", () => {
    expect(cli(["--version"]).stdout).toBe(`${version}\n`);
    for (const command of [[], ["batch"], ["check"], ["cases"], ["judge"]]) {
      expect(cli([...command, "--help"])).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("Examples:"),
      });
    }
  });

  test.for([
    [[], "Usage:"],
    [["bach"], '"bach" is not a number, a command or an option'],
    [["1", "--fast"], '"--fast" is not'],
    [["1", "2.5"], 'the row: "2.5" is a fraction'],
    [[","], "the row has no values"],
    [["batch", "--output", "xml"], "Allowed choices"],
    [["batch", "--skip-lines", "-1"], "It must be at least 0"],
    [["batch", "--input", "json", "--id-column"], "--id-column needs --input lines"],
    [["batch", "missing.txt"], "cannot read missing.txt"],
    [["batch", "src"], "cannot read src"],
    [["check"], "missing required argument"],
    [
      ["check", "--", "./no-such-program"],
      "cannot start ./no-such-program: there is no such program",
    ],
    [["check", "--", "README.md/x"], "cannot start README.md/x: there is no such program"],
    [["check", "--", "./README.md"], "it is not executable"],
    [["check", "--", "./src"], "it is a folder"],
    [["check", "--problem", "cses", "--", "true"], "Allowed choices are leetcode-486"],
    [["cases", "--answer", "margin"], "--out"],
    [
      ["cases", "--problem", "cses-1097", "--out", "x", "--count", "0"],
      "It must be from 1 to 10000",
    ],
    [["check", "--min", "5", "--max", "4", "--", "true"], "admit no row"],
    [["check", "--filter", "false", "--max-length", "1", "--", "true"], "admit no row"],
    [["check", "--filter", "row.(", "--", "true"], "--filter failed: SyntaxError"],
    [["check", "--timeout", "0", "--", "true"], "must be above 0"],
  ])("%j exits with 2", ([args, message], { skip }) => {
    if (args[0] === "check") need("sh", skip);
    expect(cli(args, "")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
