// A number is played only where nothing in the file suggests that it is something else.
import { describe, expect, test } from "vitest";
import { readGames } from "../../src/files/read";
import { InputError } from "../../src/text/input-error";
import { bytesOf, read } from "../support/read.js";

const ROWS = [
  [4, 9, 2],
  [8, 1, 6],
];
const IDS = { idColumn: true };

/** The games, with a separator, and after some leading cells if there are any. */
const games = (mark = ",", leads = []) =>
  ROWS.map((row, k) => `${[...leads.slice(k, k + 1), ...row].join(mark)}\n`).join("");

// The options that the flags in a sentence of advice stand for.
function optionsOf(sentence) {
  const [column, skipLines, input] = ["column", "skip-lines", "input"].map((flag) =>
    new RegExp(`--${flag} ('.*'|\\S*[^\\s.,])`).exec(sentence)?.[1].replaceAll("'", ""),
  );
  const idColumn = /pass --id-column/.test(sentence);
  return { column, input, idColumn, skipLines: skipLines && Number(skipLines) };
}

/** Expects a stop before any result, and returns the rows that each piece of its advice gives. */
async function readingsOf(text, options) {
  const { rows, error } = await read(bytesOf(text), options);
  expect([rows, error instanceof InputError]).toEqual([[], true]);
  const advised = error.message.match(/pass --.*?\.(?= [A-Z]|$)/g).map(optionsOf);
  const keepsIds = (given) => ({
    ...given,
    idColumn: given.idColumn || (options?.idColumn && !given.column),
  });
  return Promise.all(advised.map(async (given) => (await read(text, keepsIds(given))).rows));
}

describe("it plays below", () => {
  test.each([
    "a,b,c",
    "x, y, z",
    "V1,V2,V3",
    "moneta 1,moneta 2,moneta 3,moneta 4",
    "а,б,в",
    "第1枚,第2枚,第3枚",
    "coinA,coinB,coinC",
    "t5_2026,t10_2026,t20_2026",
    '"V1","V2","V3"',
    "# a,b,c",
    "a b c",
    "# 0,1,2",
    "Spring games",
    "Spring games,,",
    "Games of March, by Ann",
    "# easy, then hard",
    "#7,7,7",
    "# what is it",
    "# seed=42,n=3",
    "# seed=42,n=3,kind=random",
    "# coins, shuffled",
    "# Copyright 2026, Ann Lee, all rights reserved",
    "sep=,",
    "values",
  ])("%j", async (above) => {
    expect(await read(`${above}\n${games()}`)).toMatchObject({ rows: ROWS, error: undefined });
  });

  test.each(["Spieler;Wert 1;Wert 2;Wert 3", "nom;valeurs", "#;a;b;c", "a;b;c", ";0;1;2"])(
    "%j, with ids",
    async (header) => {
      expect((await read(`${header}\n${games(";", ["7", "8"])}`, IDS)).rows).toEqual(ROWS);
    },
  );
});

describe("it stops, and one of the flags that it names gives the games", () => {
  test.each([
    ["N°;a;b;c", ";"],
    ["编号,甲,乙,丙", ","],
    ["#,a,b,c", ","],
    ["# nr,v1,v2,v3", ","],
    ["a,b,c", ","],
    ['"V1" "V2" "V3"', " "],
    ["Lp.\tAnia\tBasia\tCelina", "\t"],
    ["numero, valori", ", "],
    ["nr,values", ","],
    ["nr w1 w2 w3", " "],
    ["# id coins", " "],
    ["# nr a b c", ","],
    ["# Spiel erste zweite dritte", ","],
    ["対局の記録", ","],
    ["   0 1 2", " "],
    ["Title\n\nNr,a,b,c\n# units", ","],
  ])("at a column of numbered rows under %j", async (header, mark) => {
    expect(await readingsOf(`${header}\n${games(mark, [1, 2])}`)).toContainEqual(ROWS);
  });

  test.each([
    ["imię,a,b,c,Suma\nala,4,9,2,15\nola,8,1,6,15\n", IDS],
    ["a;b;c;Summe\n4;9;2;15\n8;1;6;15\n"],
    ["first,second,third\n4,9,2\n8,1,6\n"],
    [`0,1,2\n${games()}`],
    [`1,2,3\n${games()}`],
    [`10\t20\t30\n${games("\t")}`],
    [`Trial,7,14,21\n${games(",", [1, 2])}`, IDS],
    [`2\n${games()}`],
    ["0,1,2,total\n4,9,2,15\n8,1,6,15\n"],
    [",1,2,3,Summe\na,4,9,2,15\nb,8,1,6,15\n", IDS],
    [`2023;2024;2025\n${games(";")}`],
    [`2026\n${games()}`],
    [`0\n"[4, 9, 2]"\n"[8, 1, 6]"\n`],
    [`país,1990,2000,2005\n${games(",", ["a", "b"])}`, IDS],
    [`name,10,25,30\n${games(",", ["a", "b"])}`, IDS],
    [`Spieler,1,2,3\n${games(",", ["a", "b"])}`, IDS],
    [`Games 2026\n${games(",", ["a", "b"])}`, IDS],
    [`id,a,b,c\nann,,,\n${games(",", ["a", "b"])}`, IDS],
  ])("at %j", async (text, options) =>
    expect(await readingsOf(text, options)).toContainEqual(ROWS),
  );

  test.each([
    "   north  east  south\n0      4     9      2\n1      8     1      6\n",
    "    north  east  south\n3       4     9      2\n17      8     1      6\n",
    "   北  東  南\n5   4   9   2\n9   8   1   6\n",
    "      north  east  south\ngame                    \n5         4     9      2\n9         8     1      6\n",
    "   0  1  2\n0  4  9  2\n1  8  1  6\n",
    "   1  2  5\n7  4  9  2\n3  8  1  6\n",
    "  V1 V2 V3\n1  4  9  2\n2  8  1  6\n",
    "     [,1] [,2] [,3]\n[1,]    4    9    2\n[2,]    8    1    6\n",
  ])("at the printed frame %j, first of all", async (text) => {
    expect((await readingsOf(text))[0]).toEqual(ROWS);
  });

  test("at a column that counts up below a title, which may also be values", async () => {
    const [withIds, without] = await readingsOf("Games\n5,4\n6,9\n7,2\n1,1\n");
    expect([withIds.flat(), without.flat()]).toEqual([
      [4, 9, 2, 1],
      [5, 4, 6, 9, 7, 2, 1, 1],
    ]);
  });

  test.each(["", "0\n"])("at a count above each game, and %j at the end", async (end) => {
    const text = `3\n4 9 2\n2\n8 1\n${end}`;
    expect((await read(text)).error.message).toContain("If every other line is a count");
    expect((await readingsOf(text)).at(-1).slice(0, 4)).toEqual([[3], [4, 9, 2], [2], [8, 1]]);
  });

  test("at a first line of numbers that may also be a game", async () => {
    expect(await readingsOf(`0,1,2\n${games()}`)).toEqual([ROWS, [[0, 1, 2], ...ROWS]]);
  });

  test.each([
    ["3\n4 9\n2\n", [[3], [4, 9], [2]], ROWS[0]],
    ["8 1 2 3 4 5 6 7 9\n", [[8, 1, 2, 3, 4, 5, 6, 7, 9]], [1, 2, 3, 4, 5, 6, 7, 9]],
  ])("at the judge's file %j", async (text, asLines, row) => {
    expect(await readingsOf(text)).toEqual([[row], asLines]);
  });

  test("at a judge's file of several cases, or of thousands of lines", async () => {
    expect((await read("2\n1 7\n2\n4 9\n")).error.message).toContain("--problem baekjoon-11062");
    expect(await read(["5000\n", ...Array(5000).fill("7\n")])).toMatchObject({
      rows: [],
      error: expect.any(InputError),
    });
  });
});

test.each([
  "0,1,2\n",
  "1,2,3\n4,5,6\n",
  "7\n",
  "7 1 2 3 4 5 6 7\n",
  "3\n4 9\n",
  "2\n4 9\n8 1\n5 5\n",
  "2\n4 9\n3\n8 1\n",
  "1 2 3\n4 9 2\n",
  "10 20 30\n4 9 2\n",
  "1,2,3\n4,9\n",
  "[1,2,3]\n[4,9,2]\n",
  "1,5,2\n2,7,9\n3,1,1\n",
  " 1 5 9\n 4 9 2\n",
  "[0]\n[1,5]\n",
  "8 1 2 3 4 5 6 7 9\n1 5\n",
])("%j raises no doubt that lasts", async (text) => {
  const { rows, notices, error } = await read(bytesOf(text));
  expect([rows.length, notices, error]).toEqual([text.split("\n").length - 1, [], undefined]);
});

test.each([
  "# games\n1,5\n",
  "# games\n1,5\n2,7\n9,9\n",
  "values\n1\n2\n3\n7\n",
  "a,b\n1,5\n2,7\n3,1\n",
  "# games\n[1,5]\n[2,7]\n[3,1]\n",
])("the first column of %j is played", async (text) => {
  const { rows, error } = await read(text, { input: "lines" });
  expect([rows.length, error]).toEqual([text.split("\n").length - 2, undefined]);
});

describe("a first game is answered before more arrives", () => {
  const isAnswered = (line, options) => {
    const chunks = (async function* () {
      yield Buffer.from(line);
      throw new Error("It asked for more.");
    })();
    const first = readGames(chunks, { idColumn: false, notify() {}, ...options }).next();
    return first.then(
      () => true,
      () => false,
    );
  };

  test.each([["1,5,2\n"], ["1 2 3\n"], ["1,5,8\n"], ["[0,1,2]\n"], ["name,1,5,8\n", IDS]])(
    "if it raises no doubt: %j",
    async (line, options) => expect(await isAnswered(line, options)).toBe(true),
  );

  test.each(["1,2,3\n", "0 1 2\n", "7\n", "# games\n1 5 2\n"])(
    "if it is typed: %j",
    async (line) => {
      expect([await isAnswered(line), await isAnswered(line, { isTyped: true })]).toEqual([
        false,
        true,
      ]);
    },
  );
});

test("a later row that is wider than its header ends the run there", async () => {
  const { rows, error } = await read(`a,b,c\n${games()}1,4,9,2\n`);
  expect([rows, error.message]).toEqual([
    ROWS,
    expect.stringMatching(/^line 4: it has 4 .*--skip-lines 1\./),
  ]);
});

test.each(["#NV", "#WERT!", "#N/D", "#¡VALOR!", "#ЗНАЧ!", "#NOM?", "#DIV/0!"])(
  "the error cell %s is no comment",
  async (cell) => {
    for (const [text, options] of [
      [`1;5\n${cell};5\n`],
      [`1\t5\n${cell}\t${cell}\n`],
      [`${cell}\n1 5\n`],
      [`nums\n${cell}\n`, { column: "nums" }],
    ]) {
      expect((await read(text, options)).error.message).toContain(`"${cell}" is not a number`);
    }
  },
);

describe("--column", () => {
  test.each([
    ["id,a,b,c\n1,7,5,9\n2,3,4,5\n", "2:4"],
    ["id,a,b,c\n2,3,4,5\n", "2:4"],
    ["1,7,5,9\n2,8,4,6\n", "1:5"],
    ['1,"[1,5]"\n2,"[7]"\n', "1"],
    ["nums\n2\n5\n", "2"],
    ["1,[1]\nid,nums\n2,[7]\n", "nums"],
  ])("takes no record of %j for a header or a title", async (text, column) => {
    expect(await read(text, { column })).toMatchObject({
      rows: [],
      error: { message: expect.stringMatching(/may be a record.*--skip-lines/) },
    });
  });

  test.each([
    [`Games\n0,1,2\n${games()}`, { column: "0:2" }],
    [`land,1990,2000,2005\n${games(",", ["a", "b"])}`, { column: "1990:2005" }],
    [`1,7,5\n${games()}`, { column: "1:5", skipLines: 0 }],
    ['id, note, nums\n1, "a, b", "[4, 9, 2]"\n2,  "", 8 1 6\n', { column: "nums" }],
    ["a;b;c\n4,0;9,00;2\n8,0;1,0;6,0\n", { column: "a:c" }],
  ])("reads %j", async (text, options) => expect((await read(text, options)).rows).toEqual(ROWS));

  test("is advised by the header's series, whatever the first record holds", async () => {
    expect((await read("name,a,b,c\nann,1,5,NULL\n")).error.message).toContain("--column a:c");
  });
});

test.each(['5" disk', ' "a, b"', '"say ""hi"""'])(
  "the cell %j splits alike with and without --column",
  async (id) => {
    const text = `id,a,b,c\n${games(",", [id, id])}`;
    expect((await read(text, IDS)).rows).toEqual(ROWS);
    expect((await read(text, { column: "a:c" })).rows).toEqual(ROWS);
  },
);
