import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { PROBLEM_NAMES } from "../../../src/testing/problems";
import { need } from "../../support/judge.js";
import { cli, projectPath, run, scratchFolder } from "../../support/process.js";
import { STATEMENTS } from "../../support/statements.js";

const folder = scratchFolder();

describe("batch", () => {
  const GAMES = "1 5 2\n9007199254740993\n1 1\n";
  const BIG = "9007199254740993";

  test.each([
    ["wins", "false\ntrue\ntrue\n"],
    ["margin", `-2\n${BIG}\n0\n`],
    ["first", `3\n${BIG}\n1\n`],
    ["csv", `winner,margin,first,second\nsecond,-2,3,5\nfirst,${BIG},${BIG},0\ntie,0,1,1\n`],
    [
      "jsonl",
      `{"winner":"second","margin":-2,"first":3,"second":5}\n{"winner":"first","margin":${BIG},"first":${BIG},"second":0}\n{"winner":"tie","margin":0,"first":1,"second":1}\n`,
    ],
  ])("--output %s", (format, stdout) => {
    expect(cli(["batch", "--output", format], GAMES)).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("--output move has a blank line where there is no game or no move", () => {
    const moves = (last) =>
      cli(["batch", "--column", "a", "--output", "move"], `a\n[]\n1 5 233 7\n""\n1 5\n${last}\n`)
        .stdout;
    for (const last of ["9 2\n2 9", `${BIG} 2\n2 ${BIG}`]) {
      expect(moves(last)).toBe("\nleft\n\nright\nleft\nright\n");
    }
  });

  test("the table is the default, and shows control characters as text", () => {
    expect(cli(["batch"], "1 5 2\n").stdout).toBe(
      "game  winner  margin  first  second\n   1  second      -2      3       5\n",
    );
    expect(cli(["batch", "--id-column"], "a\x1b[2J,7\n").stdout).toContain("a\\x1b[2J  first ");
  });

  function throughCsv(ids) {
    const input = ids.map((id) => `"${id.replaceAll('"', '""')}",7\n`).join("");
    const flags = ["--id-column", "--skip-lines", "0", "--output", "csv"];
    const { stdout, stderr } = cli(["batch", ...flags], input);
    return [parse(stdout, { columns: true }).map(({ id }) => id), stderr];
  }

  test("ids that a spreadsheet leaves alone come back as they were", () => {
    const ids = [
      " ann ",
      'a,"b"',
      "17",
      "-1",
      "0",
      "99999999999",
      "3rd",
      "_x",
      "#1",
      "(x)",
      "'a",
      "甲",
      "7b",
      "9f86d081",
      "1e",
      "dec0de",
      "mark1",
      "May",
      "2024_run_1",
      "123-456-789",
      "10.0.0.1",
      "12345678-1234-4123-8123-123456789012",
      "00e1f0aa-9c3d-4e5f-8a7b-6c5d4e3f2a1b",
    ];
    expect(throughCsv(ids)).toEqual([ids, ""]);
  });

  test("the others stay text, and one notice counts them", () => {
    const ids = [
      "=1+1",
      "+1",
      "-x",
      "@A1",
      " =A1",
      "	=A1",
      "＝A1",
      "007",
      " 7",
      "-0",
      "1E5",
      "1.50",
      "1,000",
      "123456789012",
      "5%",
      "$5",
      "(5)",
      "1 1/2",
      "3-4",
      "1/2/2024",
      "2024-01-02",
      "2.1.2024",
      "MAR1",
      "1-Sept",
      "June 5, 2024",
      "1:30",
      "3 PM",
      "2024-01-02T10:00:00",
      "TRUE",
      "false",
    ];
    const [written, notices] = throughCsv([...ids, "ann"]);
    expect(written).toEqual([...ids.map((id) => `'${id}`), "ann"]);
    expect(notices).toMatch(new RegExp(`^.* ${ids.length} ids .*JSON Lines.*\\n$`));
    expect(
      JSON.parse(cli(["batch", "--id-column", "--output", "jsonl"], '"=""é""",7').stdout).id,
    ).toBe('="é"');
  });

  test("a .json file is read as JSON, and a judge's file on request", () => {
    writeFileSync(join(folder, "games.JSON"), "[[1,5,2],\n[7]]");
    expect(cli(["batch", join(folder, "games.JSON"), "--output", "margin"]).stdout).toBe("-2\n7\n");
    expect(
      cli(["batch", "-", "--input", "judge", "--output", "first"], "4\n4 5 1 3\n").stdout,
    ).toBe("8\n");
  });

  test("a bad line ends it with 2, after the results above it", () => {
    expect(cli(["batch", "--output", "margin"], "a,b,c\n1,5,2\n1,,2\n7\n")).toEqual({
      status: 2,
      stdout: "-2\n",
      stderr:
        'predict-the-winner: line 1: skipped as a title or header: "a,b,c"\npredict-the-winner: line 3: cell 2 is empty, and values follow it.\n',
    });
  });

  test.each([
    [Buffer.from("1 2\ncafé\n", "latin1"), "line 2: this is not UTF-8"],
    [Buffer.from("\ufeff1,5,2\r\n", "utf16le"), "line 1: this is not UTF-8"],
    [Buffer.from("1,5,2\r\n", "utf16le"), "line 1: this is not UTF-8"],
  ])("encoding %# is refused", (bytes, message) => {
    expect(cli(["batch"], bytes)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test.each([
    ["gzip", gzipSync("1,5,2\n"), "Unpack"],
    [
      "Parquet",
      Buffer.from("PAR1\x15\x04\x15\n\x15\x8c\x01L\x15\0", "latin1"),
      "A Parquet.*data.md",
    ],
    [
      "Feather",
      Buffer.from("ARROW1\0\0\xff\xff\xff\xff\xb8\0\0\0\x10\0", "latin1"),
      "A Parquet or Arrow.*data.md",
    ],
    ["Excel", Buffer.from("PK\x03\x04\x14\0\x06\0", "latin1"), "Unpack.*as CSV"],
  ])("a %s file is not text", (_, bytes, advice) => {
    expect(cli(["batch", "--column", "nums"], bytes)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(`the input is not text. ${advice}`),
    });
  });

  test("empty input gets a notice", () => {
    expect(cli(["batch", "--output", "wins"], "")).toEqual({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining("no games"),
    });
  });

  test.each(PROBLEM_NAMES)("--problem %s answers its statement's example", (problem) => {
    const { input, output } = STATEMENTS[problem];
    expect(cli(["batch", "--problem", problem], input)).toEqual({
      status: 0,
      stdout: output,
      stderr: "",
    });
  });

  test("--problem enforces no bounds, and other flags win", () => {
    expect(cli(["batch", "--problem", "usaco-game1"], "1\n-1000\n").stdout).toBe("-1000 0\n");
    expect(cli(["batch", "--problem", "cses-1097", "--output", "margin"], "3\n1 5 2").stdout).toBe(
      "-2\n",
    );
  });

  test("totals beyond the safe integers stay exact, with or without WASM", () => {
    const input = `1 2\n${"999999999999999 0 ".repeat(11)}\n-2147483648\n2147483647\n`;
    for (const flags of [[], ["--jitless"]]) {
      const { stdout } = run(
        process.execPath,
        [...flags, "dist/cli.js", "batch", "--output", "first"],
        { input },
      );
      expect(stdout).toBe("2\n10999999999999989\n-2147483648\n2147483647\n");
    }
  });

  test("it reads by the quick path", () => {
    const spy = join(folder, "spy.cjs");
    writeFileSync(
      spy,
      `const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...args) {
        const exports = { ...new Instance(...args).exports };
        const { readRow } = exports;
        exports.readRow = (...args) => (console.error(readRow(...args)), readRow(...args));
        return { exports };
      };`,
    );
    const args = ["--require", spy, "dist/cli.js", "batch", "--column", "nums"];
    expect(run(process.execPath, args, { input: "nums\n[7]\n" })).toMatchObject({
      stdout: "nums,winner,margin,first,second\n[7],first,7,7,0\n",
      stderr: "1\n",
    });
  });

  test("the table of a file of some thousand games has one width", () => {
    const file = join(folder, "wide.txt");
    writeFileSync(file, `${`${"1 ".repeat(99)}\n`.repeat(4000)}123456789\n`);
    const lines = cli(["batch", file]).stdout.trimEnd().split("\n");
    expect(new Set(lines.map(({ length }) => length))).toEqual(new Set([lines[0].length]));
  });

  test("it ends quietly when the pipe closes", async () => {
    writeFileSync(join(folder, "many.txt"), "1 5 2\n".repeat(500_000));
    const child = spawn(process.execPath, [
      projectPath("dist/cli.js"),
      "batch",
      join(folder, "many.txt"),
    ]);
    const complaints = child.stderr.toArray();
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "close")).toEqual([0, null]);
    expect(await complaints).toEqual([]);
  });

  test("a notice that cannot be written costs no output", ({ skip }) => {
    need("bash", skip);
    writeFileSync(join(folder, "titled.txt"), `Games\n${"1 5 2\n".repeat(100_000)}`);
    const batch = (redirection) =>
      run("bash", [
        "-o",
        "pipefail",
        "-c",
        `"$@" ${redirection}`,
        "-",
        process.execPath,
        "dist/cli.js",
        "batch",
        join(folder, "titled.txt"),
        "--output",
        "margin",
      ]);
    // Standard error is open for reading only, so every write to it fails.
    expect(batch("2</dev/null")).toMatchObject({ status: 0, stdout: "-2\n".repeat(100_000) });
    expect(batch("2>&1 | head -1").status).toBe(0);
  });

  test("the table lines up ids by their width on the screen", () => {
    const { stdout } = cli(["batch", "--id-column"], "abcde,7\n张三,7\n👍🏽,7\ne\u0301,7\n");
    expect(stdout.match(/^.*?(?=first  )/gm).slice(1)).toEqual([
      "abcde  ",
      "张三   ",
      "👍🏽     ",
      "e\u0301      ",
    ]);
  });

  test("it shows progress where standard error is a terminal, and clears it", () => {
    const asTerminal = [
      "--import",
      "data:text/javascript,process.stderr.isTTY=true",
      projectPath("dist/cli.js"),
    ];
    const { stderr } = run(process.execPath, [...asTerminal, "batch"], { input: GAMES });
    expect(stderr).toBe("\r\x1b[K3 games solved\r\x1b[K");
  });
});
