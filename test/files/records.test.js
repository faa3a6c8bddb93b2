// --column, on CSV and JSON.
import { describe, expect, test } from "vitest";
import { bytesOf, read } from "../support/read.js";

const NUMS = { column: "nums" };
const written = async (text, options) => (await read(text, { ...NUMS, ...options })).written;

test.each([
  "[1, 5, 2]",
  "[1,5,2]",
  "[  1   5\n  2]",
  "[1. 5. 2.]",
  "{1,5,2}",
  "(1, 5, 2)",
  "c(1, 5, 2)",
  "array([1, 5, 2])",
  "[np.int64(1), np.int64(5), np.int64(2)]",
  "WrappedArray(1, 5, 2)",
  "['1', '5', '2']",
  '["1","5","2"]',
  "1,5,2",
  "1;5;2",
  "1|5|2",
  "1 5 2",
])("the list %j is read from a CSV cell and from a JSON string", async (list) => {
  const record = `1,"${list.replaceAll('"', '""')}"\n`;
  const twice = {
    rows: [
      [1, 5, 2],
      [1, 5, 2],
    ],
    error: undefined,
  };
  expect(await read(`id,nums\n${record}${record}`, NUMS)).toMatchObject(twice);
  expect(await read(JSON.stringify([{ nums: list }, { nums: list }]), NUMS)).toMatchObject(twice);
});

test.each(["[100,200,\n300,400]", "[100, 200,\r\n 300, 400]"])(
  "the wrapped list %j is not taken for grouped digits",
  async (list) => {
    const found = await read(`id,nums\n1,"${list}"\n`, NUMS);
    expect(found).toMatchObject({ rows: [[100, 200, 300, 400]], error: undefined });
  },
);

test.each([
  ['\ufeffnums,"a\r\nb"\r\n"[1, 5]","é ""x"",\r\n\r\ny"\r\n\r\n[],5" disk\r\n,\r\nNaN\r\n', "nums"],
  ["Games of 2026\n# note\nid; nums\n1;[1,5]\n# more\n2;[];;\n3;NA\n4;\n", "nums"],
  ["nums\tid\r[1, 5]\t1\r[]\t2\r\t3\rnull\t4", "nums"],
  ['nums\n[1, 5]\n[]\n""\n\n', "nums", 1],
  ['\ufeff{"a":"}\\"","nums":[1,"5"]}\r\n{"nums":[]}\n\n{"nums":null}\n{}', "nums"],
  ['[\n {\n  "a:b": [\n   1.0,\n   5\n  ]\n },\n{"a:b":"[]"},{"a:b":""},{"a":1}]', "a:b"],
])("%j has two games and then none, however it is cut", async (text, column, missing = 2) => {
  for (const chunks of [text, bytesOf(text)]) {
    const { rows, notices, error } = await read(chunks, { column });
    expect([error, rows]).toEqual([undefined, [[1, 5], [], ...Array(missing).fill(null)]]);
    expect(notices.at(-1)).toMatch(new RegExp(`^${missing} records? had no game`));
  }
});

test("a span has one value a cell, and may end early", async () => {
  const text =
    'id,0,1,2,x\n7,1,5.0,2,9\n8,"3",9007199254740993,,9\n9,,,,9\n10,4,NA,NA\n11,1,000,2,9\n';
  expect((await read(text, { column: "0:2" })).rows).toEqual([
    [1, 5, 2],
    [3, 9007199254740993n],
    null,
    [4],
    [1, 0, 2],
  ]);
});

test.each([
  ["Title\nid,label\n1,2\n", "nums", 'there is no column "nums". The names are "id", "label".'],
  ['{"id":1}\n{"b":2}', "nums", 'there is no column "nums". The names are "id", "b".'],
  ['// games\n{"id":1,"nums":[1]}', "nums", "line 2: this looks like JSON"],
  ["a,b\n", "a:c", 'no column "a:c"'],
  ["a,b\n", "b:a", '"b" comes after "a"'],
  ["a,a\n", "a", 'more than one column "a"'],
  ["a,b,c\n1,,2\n", "a:c", 'line 2: the cell under "b" is empty'],
  ["a,b\n1 2,3\n", "a:b", "line 2: "],
  ["a,b\n[1,3]\n", "a:b", 'line 2: "[1" is not a number'],
  ['id,nums\n"x\ny",[1]\n2,[1.5]\n', "nums", 'line 4: "1.5" is a fraction'],
  ['id,nums\n1,"[1,000]"\n', "nums", "grouped digits"],
  ["id,nums\n1,[1, 5]\n", "nums", "line 2: it has 3 cells, and the header has 2."],
  ['id,nums\n1,[1]\n"2,[1]\n3,[1]\n', "nums", "line 3: a quote is not closed."],
  ['id,nums\n"a"b",[1]\n', "nums", "line 2: a quote inside a quoted cell must be doubled"],
  [Buffer.from("id,nums\ncafé,[1]\n", "latin1"), "nums", "line 2: this is not UTF-8"],
  ['{"nums":[1]}\n{"nums":[1,null]}', "nums", 'line 2, value 2: "null" is not a number'],
  ['{"nums":[1]}\n{"nums":[1,}\n', "nums", "line 2: this is not valid JSON"],
  ['{"nums":{"0":[1]}}', "nums", 'orient="records"'],
  ['{"nums":[1]}\n[1]', "nums", "line 2: --column needs a record"],
])("%j with --column %s is refused", async (text, column, message) => {
  expect((await read(text, { column })).error.message).toContain(message);
});

describe("the output", () => {
  test("is each CSV record as it came, with the results under their names", async () => {
    const text =
      '\ufeffid;nums;note\r\n007;"[1, 5, 2]";" =é\n""x"""\r\n8;\r\n9;[9007199254740993];a;;\r\n';
    expect(await written(text)).toBe(
      '\ufeffid;nums;note;winner;margin;first;second\r\n007;"[1, 5, 2]";" =é\n""x""";second;-2;3;5\r\n8;;;;;;\r\n' +
        "9;[9007199254740993];a;first;9007199254740993;9007199254740993;0\r\n",
    );
  });

  test("is each JSON record as it came, on one line", async () => {
    expect(
      await written('[{\n  "id": 12345678901234567891,\n  "x": 1.50,\n  "nums": [1, 1]\n}, {}]'),
    ).toBe(
      '{"id": 12345678901234567891,"x": 1.50,"nums": [1, 1],"winner":"tie","margin":0,"first":1,"second":1}\n' +
        '{"winner":null,"margin":null,"first":null,"second":null}\n',
    );
  });

  test("overwrites no field", async () => {
    expect(await read("winner,winner_2,nums\na,b,[3]\n", NUMS)).toMatchObject({
      written: "winner,winner_2,nums,winner_3,margin,first,second\na,b,[3],first,3,3,0\n",
      notices: [expect.stringContaining('ours is called "winner_3"')],
    });
    expect(JSON.parse(await written('{"first":"Ann","nums":[3]}'))).toMatchObject({
      first: "Ann",
      first_2: 3,
    });
  });

  test("has a line for each record when it is bare, and the records above an error", async () => {
    expect(await written('nums\n"[1, 5, 2]"\n""\n[3]\n', { output: "margin" })).toBe("-2\n\n3\n");
    expect(await read("nums\n[3]\nx\n", NUMS)).toMatchObject({
      error: { message: 'line 3: "x" is not a number.' },
      written: "nums,winner,margin,first,second\n[3],first,3,3,0\n",
    });
    expect(await written("nums\n")).toBe("nums,winner,margin,first,second\n");
  });
});

describe("a line that starts with #", () => {
  const around = (line) => `id,nums,note\n${line}\n2,[7],x\n`;

  test.each([
    ['#1,"[1,5,2]"', [1, 5, 2]],
    ['#ann lee,"[1,5,2]"', [1, 5, 2]],
    ['#1,"[1,5,2]","a\nb"', [1, 5, 2]],
    ['# 1,"[1,5,2]",x', [1, 5, 2]],
    ["#1,", null],
  ])("%j is taken for a record, with a notice", async (line, row) => {
    const { rows, notices } = await read(around(line), NUMS);
    expect(rows).toEqual([row, [7]]);
    expect(notices[0]).toMatch(/from line 2 on\. Each was taken for a record/);
  });

  test.each(["# by Ann, 2026", "# made by Ann, Bo, Cy", "#todo, later", '# she said,"hi', "#1"])(
    "%j is taken for a comment, with a notice",
    async (line) => {
      const { rows, notices } = await read(bytesOf(around(line)), NUMS);
      expect(rows).toEqual([[7]]);
      expect(notices).toEqual([expect.stringMatching(/line 2 on\. Each was taken for a comment/)]);
    },
  );

  test("a short one that goes on to another line is a record", async () =>
    expect((await read('id,note,nums\n#ann,"a\nb"\n2,,[7]\n', NUMS)).rows).toEqual([null, [7]]));

  test.each(["# a note", "#", "####"])("%j can only be a comment", async (line) =>
    expect(await read(around(line), NUMS)).toMatchObject({ rows: [[7]], notices: [] }),
  );

  test.each(['#1,"[1,x]"', '#ann,"[1,x]",y', '#1,[1],"open', '#ann,"[1,x]","a\nb'])(
    "the damaged record %j is refused, with a notice that it was taken for one",
    async (line) => {
      const { error, notices } = await read(around(line), NUMS);
      expect(error.message).toMatch(/^line 2: /);
      expect(notices).toEqual([expect.stringMatching(/^line 2 was taken for a record\./)]);
    },
  );
});

test.each(['\ufeff{"nums":[1]}\n\ufeff{"nums":[2]}\n', '\n\ufeff[{"nums":[1]},{"nums":[2]}]'])(
  "the BOMs of joined JSON files are passed over in %j",
  async (text) =>
    expect(await read(bytesOf(text), NUMS)).toMatchObject({ rows: [[1], [2]], error: undefined }),
);

test.each(['\ufeff"a,b","[1,5,2]"', '"a,b"\u00a0,"[1,5,2]" '])(
  "a BOM or a space beside a quoted cell is kept in %j",
  async (line) =>
    expect(await written(`id,nums\n${line}\n`)).toBe(
      `id,nums,winner,margin,first,second\n${line},second,-2,3,5\n`,
    ),
);

test.each(['id,"a;",nums', 'id,"|x|",nums', 'id,"a;nums;b;c",nums', 'id,"\t""",nums'])(
  "the header %j quotes another delimiter",
  async (header) =>
    expect(await written(`${header}\n1,x,"[1,5,2]"\n`)).toBe(
      `${header},winner,margin,first,second\n1,x,"[1,5,2]",second,-2,3,5\n`,
    ),
);

test.each([
  ["ID,NUMS\n1,[7]\n", "nums"],
  ["Nums\nid,nums\n1,[7]\n", "nums"],
  ["NUMS,nums\n[1],[7]\n", "nums"],
  ["id,A,B\n1,7,\n", "a:b"],
  ['{"Nums":[7]}', "nums"],
  ["name,nums\nRen\ufffde,[7]\n", "nums"],
  ['{"name":"Ren\ufffde","nums":[7]}', "nums"],
  ['{"score": NaN, "best": -Infinity, "n\\u0075ms": [7]}', "nums"],
])("%j has its game under %s", async (text, column) =>
  expect(await read(bytesOf(text), { column })).toMatchObject({ rows: [[7]], error: undefined }),
);

test("two names that differ from the column only in case are refused", async () => {
  expect((await read("NUMS,Nums\n1,2\n", NUMS)).error.message).toMatch("more than one column");
  expect((await read('{"NUMS":[],"Nums":[]}', NUMS)).error.message).toMatch("no column");
});

test("Python's NaN is a missing game", async () =>
  expect((await read('{"nums": NaN}\n{"nums": [7]}\n', NUMS)).rows).toEqual([null, [7]]));

test("blank lines at the end of a lone column get a notice", async () =>
  expect(await read("nums\n\n[7]\n\n\n", NUMS)).toMatchObject({
    rows: [null, [7]],
    notices: [
      expect.stringMatching(/^2 blank lines ended the input, from line 4/),
      expect.any(String),
    ],
  }));

test("a last record that sums each column gets a notice", async () => {
  expect((await read("id,a,b\nann,1,5\nbo,7,\n合計,8,5\n", { column: "a:b" })).notices).toEqual([
    "line 4 was read as a game, but it may be a row of totals.",
  ]);
});

describe("a header after a #, as numpy writes it", () => {
  test.each([
    ["# a,b,c,note\n1,5,2,9\n", "a:c"],
    ["# a,b,c,note\n1,5,2,9\n", "A:C"],
    ["# a,b,c,note\n1,5,2,9\n", "# a:c"],
    ["\ufeff# made today\r\n#a;b;c\r\n1.0e+00;5.0e+00;2.0e+00\r\n", "a:c"],
    ["# 1,2,3,4\n1,5,2,3\n", "1:3"],
    ['# nums,id\n"[1,5,2]",nums\n', "nums"],
    ['# nums\n"[1,5,2]"\n', "nums"],
    ['"# a","b","c"\n"1","5","2"\n', "a:c"],
    // These are only comments.
    ['# nums, as lists\nid,nums\n7,"[1,5,2]"\n', "nums"],
    ['# Nums\nid,NUMS\n7,"[1,5,2]"\n', "nums"],
    ["# a,b,c\na,b,c\n1,5,2\n", "a:c"],
  ])("%j is read with --column %s", async (text, column) => {
    expect((await read(text, { column })).rows).toEqual([[1, 5, 2]]);
  });

  test.each([
    ["a:d", 'The names are "a", "b", "c", "b"'],
    ["a:b", 'more than one column "b"'],
  ])("is named in the error for %s", async (column, words) => {
    expect((await read("# a,b,c,b\n1,5,2,9\n", { column })).error.message).toContain(words);
  });
});
