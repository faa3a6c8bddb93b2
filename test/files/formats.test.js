import { describe, expect, test } from "vitest";
import { InputError } from "../../src/text/input-error";
import { bytesOf, read } from "../support/read.js";

const ROWS = [
  [1, 5, 233, 7],
  [-4, 2],
];

async function expectRefused(text, message, options) {
  const { error } = await read(text, options);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
}

describe("lines", () => {
  test.each([
    "1 5 233 7\n-4 2\n",
    "  1   5 233  7  \n\t-4 2",
    "1\t5\t233\t7\n-4\t2\t\t\n",
    "1 5\t233 7\n-4\t2\n",
    "1,5,233,7\n-4,2,,\n",
    "1, 5, 233, 7\n-4 , 2,\n",
    "1;5;233;7\n-4;2;;\n",
    "[1,5,233,7],\n[ -4 2 ]\n",
    "{1, 5, 233, 7};\n(-4, 2)\n",
    '"1","5","233","7"\n"-4"," 2 ","",""\n',
    '"[1, 5, 233, 7]"\n"-4 2"\n',
    "\ufeff1,5,233,7\r\n\r\n-4,2\r\n",
    "nums = [1,5,233,7]\nInput: piles = [-4,2]\n",
    "[1, 5, 233, np.float64(np.int64(7))]\n[-4, 2]\n",
    "array([  1,   5, 233,   7], dtype=int32)\nc(-4, 2)\n",
    "1e0 5.0E+00 2.330000000000000000e+02 7.\n-4.000000000000000000e+00 20e-1\n",
    '# 1 5 2\n1,5,233,7\n#9,"\ufffd\n  # x\n-4,2\n#',
    '\ufeff"1";"5";"233";"7"\r-4;2\r',
    "+1,5.0,233.00,7.0\n−4,+2\n",
    "001 005 233 007\n-04\u00a02\n",
  ])("%j reads like the clean file", async (text) => {
    expect(await read(text)).toMatchObject({ rows: ROWS, notices: [], error: undefined });
    expect((await read([...text])).rows).toEqual(ROWS);
  });

  test.each(["\n", "\r\n", "\r"])("a last %j is followed by no game", async (lineBreak) => {
    for (const text of [`15 25${lineBreak}`.repeat(9), `7${lineBreak}`.repeat(9)]) {
      const { rows, error } = await read(text);
      expect([error, rows.length]).toEqual([undefined, 9]);
    }
  });

  test("a chunk may start with a blank line", async () =>
    expect((await read(["1 5 233 7\n-4 2\n", "\n\n"])).rows).toEqual(ROWS));

  test("large integers, −0 and the empty row are kept exactly", async () => {
    const { rows } = await read(
      "[]\n9007199254740993 -123456789012345678901.0 999999999999999\n-0 0",
    );
    expect(rows).toEqual([
      [],
      [9007199254740993n, -123456789012345678901n, 999999999999999],
      [0, 0],
    ]);
  });

  test.each([
    "a,b,c,d",
    "coin 1;coin 2;coin 3;coin 4;;",
    "Coin games of 2026",
    '"Coin games, March 2026",,,',
    "Exported: 2026-03-01 09:30",
    "sep=;",
  ])("the header %j is skipped with a notice", async (header) => {
    const { rows, notices } = await read(`Games\n\n${header}\n1,5,233,7\n-4,2\n`);
    expect(rows).toEqual(ROWS);
    expect(notices).toEqual([
      'line 1: skipped as a title or header: "Games"',
      `line 3: skipped as a title or header: "${header}"`,
    ]);
  });

  test.each([
    ["1,,2", "cell 2 is empty"],
    [",1,2", "cell 1 is empty"],
    ["1\t\t2", "cell 2 is empty"],
    ["[1,,2]", "cell 2 is empty"],
    ['"1,234",5', '"1,234" looks like grouped digits or a decimal comma'],
    ["1,5;2,5", '"1,5" looks like grouped'],
    ["1,5\t2", '"1,5" looks like grouped'],
    ["1,5 2,5", '"5 2" looks like grouped'],
    ["1 234;5", '"1 234" looks like grouped'],
    ["1 234\t5", '"1 234" looks like grouped'],
    ["1\u202f234 5", "looks like grouped"],
    ["1'234 5", "looks like grouped"],
    ["1,234, 5", '"1,234" looks like grouped'],
    ["1,000,000", '"1,000" looks like grouped'],
    ["5 12 050", '"12 050" looks like grouped'],
    ["1.000;5", '"1.000" looks like grouped'],
    ["1.234.567", "looks like grouped"],
    ["1.5 2", '"1.5" is a fraction. Scale'],
    [".5", "is a fraction"],
    ["1.23457E+15,2", '"1.23457E+15" has an exponent'],
    ["1e3", "has an exponent"],
    ["1,5,x", '"x" is not a number'],
    ["NaN,NaN", '"NaN" is not a number'],
    ["$5,$6", '"$5" is not a number'],
    ["0x10", "is not a number"],
    ["(1,234)", "is not a number"],
    ["1 - 5", '"-" is not a number'],
    ["[1,5", "is not a number"],
    ["[1,5],[2]", "is not a number"],
    ["nums = [1,5,x]", '"x" is not a number'],
    ["#N/A,5", '"#N/A" is not a number'],
    ["#REF!,5", "is not a number"],
    ["1E+06", "has an exponent"],
    ["2.335e+02", "is a fraction"],
    ["[1 2 ... 9]", "stands for values that were left out"],
    ['1,"5', "a quote is not closed"],
    ["1\0 \0", "this is not UTF-8"],
  ])("%j is refused, on the first line too", async (line, cause) => {
    for (const [before, place] of [
      ["", /^line 1: /],
      ["7 7\r\n", /^line 2: /],
    ]) {
      await expectRefused(`${before}${line}\n1 2\n`, cause);
      await expectRefused([...`${before}${line}\n`], place);
    }
  });

  test("a lone decimal comma is refused in a file with semicolons", () =>
    expectRefused("1;2\n1,5\n", 'line 2: "1,5" looks like grouped digits or a decimal comma'));

  test("text below a game is refused, and the games above it are kept", async () => {
    const { rows, error } = await read("1 5 233 7\n-4 2\nTotal\n");
    expect(rows).toEqual(ROWS);
    expect(error.message).toBe('line 3: "Total" is not a number.');
  });

  test.each([
    ["alice,1,5", /pass --id-column\.$/],
    ["2026-03-01,1,5", /pass --id-column\.$/],
    [",0,1,2", /pass --id-column\.$/],
    ["\nGames 2026", "--skip-lines 2."],
    ["1,5,x", /not a number\.$/],
    ["input:\n[1,5,2]\noutput:\nfalse\n", /line 3: "output:" is not a number\.$/],
    ['{"id":1,"nums":[1,5,2]}', /with --column\.$/],
    ['[{"nums":[]}]', /with --column\.$/],
    ['id,label,my nums\n1,a,"[1, 5, 2]"', /not a number\. To take .* pass --column 'my nums'\.$/],
    ["a,b,c,label\n1,5,2,x", /not a number\. To take .* pass --column a:c\.$/],
    ["NaN,5,2", /not a number\.$/],
    ["a,b,c\n#DIV/0!,5,2", /not a number\.$/],
    ["1.5,2", /round\(x \* 100\)\.$/],
    ["[[1,5],[2]]", "--input json"],
    ["a,b\n", "text, but no games"],
    ["words\n".repeat(101), "line 101: no game in 100 lines"],
  ])("refusal %# suggests what fits", (text, hint) => expectRefused(text, hint));

  test("a last row that sums each column gets a notice", async () =>
    expect((await read("a,1,5\nb,7,2\nSumme,8,7\n", { idColumn: true })).notices).toEqual([
      "line 3 was read as a game, but it may be a row of totals.",
    ]));

  test.each([
    'nums\n"[1, 5, 2]"\n""\n[3]\n',
    "nums\n1 5 2\n\n3\n",
    ...[...",;\t"].map((mark) => "a,b,c\n1,5,2\n,,\n3,,\n".replaceAll(",", mark)),
  ])("the record with no game in %j gets a notice", async (text) => {
    const { rows, notices } = await read(text);
    expect(rows).toEqual([[1, 5, 2], [3]]);
    expect(notices.at(-1)).toMatch(/^1 record had no game, from line 3 on.*--column/);
  });

  test("--skip-lines skips anything, and keeps the numbering", async () => {
    expect(await read("\ufffd 1,,\n0,1,2\n1 5 233 7\n-4 2", { skipLines: 2 })).toMatchObject({
      rows: ROWS,
      notices: [],
    });
    await expectRefused("a\n1.5", /^line 2/, { skipLines: 1 });
  });

  test.each([
    (values) => values.join(", "),
    (values) => `# a note\nnums = [${values}]`,
    (values) => `"${values.join('";"')}"`,
  ])("a very long first row is read whole: %#", async (spell) => {
    const values = Array.from({ length: 100_000 }, (_, k) => 7 * k - 50);
    expect((await read(spell(values))).rows).toEqual([values]);
    await expectRefused(spell(values.with(90_000, 0.5)), '"0.5"');
  });

  test("a very long header is still one series", async () => {
    const values = Array.from({ length: 30_000 }, (_, k) => k + 5);
    const text = `${values.map((k) => `coin ${k}`).join(", ")}\n${values.join(", ")}\n`;
    expect(await read(text)).toMatchObject({ rows: [values], error: undefined });
  });

  test("a line may have 2^24 bytes and no more", async () => {
    expect((await read(["7", " ".repeat(2 ** 24 - 1), "\n"])).rows).toEqual([[7]]);
    await expectRefused(
      ["1\n7", " ".repeat(2 ** 24 + 2)],
      "line 2: it is longer than the limit of 16777216 bytes.",
    );
  });
});

describe("ids", () => {
  const withIds = { idColumn: true };

  test.each([
    ['id,a,b\nann,1,5,233,7\n"b, ""c""",-4,2,,\n', ["ann", 'b, "c"']],
    [",0,1,2,3\n0,1,5,233.0,7.0\n1,-4,2,,\n", ["0", "1"]],
    ["a,1;1;5;233;7\n;-4;2\n", ["a,1", ""]],
    ['ann;bo,1,5,233,7\n" b ",-4,2\n', ["ann;bo", " b "]],
    ["# a note\n#1,1,5,233,7\n#2,-4,2\n", ["#1", "#2"]],
    ["ann 1 5 233 7\nbo [-4,2]\n", ["ann", "bo"]],
    ['ann 1e0 5e0 "2.33e2" "7e0"\nbo -4 2\n', ["ann", "bo"]],
    ['ann,"[1, 5, 233, 7]"\nbo,-4 2\n', ["ann", "bo"]],
  ])("%j", async (text, ids) => {
    expect(await read(text, withIds)).toMatchObject({ rows: ROWS, ids, error: undefined });
  });

  test.each([
    ["ann,1\nbo,,\n", 'line 2: the id "bo" has no values'],
    ["ann;1,5\n", "decimal comma"],
    ["ann;1;2\n1,5\n", 'line 2: "1,5" looks like grouped digits or a decimal comma'],
    ["ann 1\u00a0234 5\n", "grouped digits"],
    ["ann, 1,234, 5\n", "grouped digits"],
    ['"two\nlines",1,5\n', "line 1: a quote is not closed"],
  ])("%j is refused", (text, message) => expectRefused(text, message, withIds));
});

describe("judge", () => {
  const judge = { input: "judge" };

  test.each(["4\n1 5 233 7\n", "4 1 5 233 7", "\ufeff4\r\n1\r\n5 233\r\n\r\n7\r\n"])(
    "%j is one row",
    async (text) => {
      expect(await read(text, judge)).toMatchObject({ rows: [ROWS[0]], notices: [] });
    },
  );

  test.each([
    ["2\n1 7\n3\n1\n", "line 3: the count is 3, but the values after it number 1."],
    ["3\n1 7\n", "the input ends with 2 of its cases still to come."],
    ["1\n1 7\n1 7\n", "line 3: there are more values than line 1's number of cases, 1, allows."],
  ])("%j, as several cases, is refused after the first", async (text, message) => {
    const { rows, error } = await read(text, { ...judge, format: { mostRows: 50 } });
    expect([rows, error.message]).toEqual([[[7]], message]);
  });

  test("a long line is read in pieces, and still refused for what is wrong in it", async () => {
    const chunks = (last) => [
      "9002\n",
      ...Array(90).fill(`7${" ".repeat(2000)}`.repeat(100)),
      last,
    ];
    const { written } = await read(chunks("-7 9007199254740993"), { ...judge, output: "margin" });
    expect(written).toBe("9007199254741000\n");
    await expectRefused(["3\n", `1${" ".repeat(1e5)}2 `, "#3\n"], 'line 2: "#3" is not', judge);
  });

  test("a count of 0 is the empty row", async () =>
    expect((await read("0\n", judge)).rows).toEqual([[]]));

  test.each([
    ["3\n1 5\n", "line 1: the count is 3, but the values after it number 2."],
    ["2\n1 5\n2\n", "line 3: there are more values than the count of 2 on line 1."],
    ["-1\n", "line 1: the count is -1, and must be from 0 to 67108864."],
    ["67108865\n", "must be from 0"],
    ["67108864\n", "but the values after it number 0"],
    ["2\n1 x\n", 'line 2: "x" is not a number.'],
    ["\n", "expected a count"],
  ])("%j is refused", (text, message) => expectRefused(text, message, judge));
});

describe("json", () => {
  const json = { input: "json" };

  test.each([
    ["[[1,5,233,7],[-4,2]]", ROWS],
    ['\ufeff[\r\n [1, "5", 233.0, 7],\r\n [-4, 2]\r\n]\r\n', ROWS],
    ["[1,5,233,7]", [ROWS[0]]],
    ["[1.000,5,2.33e2,7]", [ROWS[0]]],
    ["[[],[9007199254740993]]", [[], [9007199254740993n]]],
    ["[]", []],
  ])("%j is read", async (text, rows) =>
    expect(await read(text, json)).toMatchObject({ rows, error: undefined }),
  );

  test.each([
    ["[[1],[2,1.5]]", 'row 2, value 2: "1.5" is a fraction'],
    ["[1e21]", 'row 1, value 1: "1e21" has an exponent'],
    ["[1,null]", 'row 1, value 2: "null" is not a number'],
    ["[1,[2]]", '"[…]" is not a number'],
    ["[1,{}]", '"{…}" is not a number'],
    ["[[1],\n[1E+06]]", 'line 2, row 2, value 1: "1E+06" has an exponent'],
    ["[1.0000000000000000001]", "is a fraction"],
    ['["1.000"]', "grouped digits"],
    [
      "[1,5]\n[2]\n",
      "line 2: this is not valid JSON: another array follows. For one game a line, pass --input lines.",
    ],
    ["[[1],]", "not valid JSON"],
    ["[[1 5 2]]", "not valid JSON"],
    ["[[1;5;2]]", "not valid JSON"],
    ["[[1,5,2,]]", "not valid JSON"],
    ["[[1] [2]]", "not valid JSON"],
    ["[[1]", "ends too early"],
    ['[{"a":1}]', 'pass --column with one of "a"'],
    ["[[1],2]", "row 2: expected an array"],
    ['{"rows":[]}', "one row or an array of rows"],
    ["[1,\n,2]", "line 2: this is not valid JSON"],
    [Buffer.from("\ufeff[1]", "utf16le"), "line 1: this is not UTF-8"],
    ["[".repeat(100_000), "not valid JSON"],
  ])("refusal %#", (text, message) => expectRefused(text, message, json));

  test.each(["é", "−", "😀"])("a stray %s is named, wherever the input is cut", async (char) => {
    for (const text of [`[[1]${char}]`, `[[1]]${char}`, `[[1 ${char}]]`]) {
      await expectRefused(bytesOf(text), `"${char}" is out of place`, json);
    }
  });
});
