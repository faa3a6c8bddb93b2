// A failure while a file loads is judged by what the file did, and not by its words.
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { judge } from "../../src/judge";
import { folderMaker, needFor, needPosix, QUICK } from "../support/judge.js";

const folderOf = folderMaker();
const JS = "function stoneGame(piles) { return true; }\n";
const PY = "def stoneGame(piles):\n    return True\n";
const RUNNER = 'exports.describe = () => { throw new Error("No suite is running"); };';

beforeEach(needPosix);

// Each is [what it has, the files with the solution first, the verdict, a part of the message].
const CASES = [
  ...[
    "// no stdin, argv or readFileSync needed",
    'const words = "process.stdin";',
    "const self = process.argv[1];",
    'require("fs").readFileSync(__filename);',
    'require("readline");',
  ].map((line) => [
    `a crash below ${line}`,
    { "a.js": `${line}\nnull.x;\n${JS}` },
    "runtime-error",
    "a.js:2",
  ]),
  ...["# no argv or open(0) needed", "name = sys.argv[0]", "input = sys.stdin.readline"].map(
    (line) => [
      `a crash below ${line}`,
      { "a.py": `${line}\nNone.x\n${PY}` },
      "runtime-error",
      "a.py:2",
    ],
  ),
  ...[
    'JSON.parse(require("fs").readFileSync("/dev/stdin"));',
    'require("fs").readFile(0, (error, text) => JSON.parse(text));',
    'import { readFile } from "node:fs/promises"; JSON.parse(await readFile("/dev/stdin"));',
    'import { readFileSync } from "node:fs"; JSON.parse(readFileSync(0));',
    'import { argv } from "node:process"; argv[2].split(",");',
    'process["ar" + "gv"].slice(2)[0].split(",");',
    'require("fs").readFileSync("input.txt");',
    'prompt("A row?");',
  ].map((line) => [`the driver ${line}`, { "a.js": JS + line }, "accepted"]),
  ...[
    "n = int(open(0).read())",
    'n = int(open("/dev/stdin").read())',
    "import os\nn = int(os.read(0, 9))",
    "_, row = sys.argv",
    "print(sys.argv.pop(1))",
    "import threading\nthreading.Thread(target=input).start()",
    'if len(sys.argv) < 2: raise ValueError("usage")',
  ].map((line) => [`the driver ${line}`, { "a.py": PY + line }, "accepted"]),

  [
    "a look at the arguments, and then a crash",
    { "a.js": `const isLoud = process.argv.includes("-v");\n${JS}null.x;` },
    "not-run",
    "a.js:3",
  ],
  [
    "a look at the arguments, and then a crash",
    { "a.py": `row = sys.argv[1:]\n${PY}None.x` },
    "not-run",
    "a.py:4",
  ],
  ["an exit in a timer", { "a.js": `${JS}setTimeout(() => process.exit(0));` }, "accepted"],
  [
    "CRLF, a comment and a strict mode",
    {
      "a.js":
        '// Mine\r\n"use strict";\r\nconst stoneGame = () => (function () { return !this; })();',
    },
    "accepted",
  ],
  [
    "a sibling by its full path",
    {
      "a.js":
        'const yes = require(require("path").join(__dirname, "b"));\nconst stoneGame = () => yes;',
      "b.js": "module.exports = true;",
    },
    "accepted",
  ],
  [
    "a method that no Node has",
    { "a.js": "const stoneGame = (piles) => new Set(piles).map(Number);" },
    "map" in [].values() ? "runtime-error" : "not-run",
    "map is not a function",
  ],
  ["describe", { "a.js": `${JS}describe("it", () => {});` }, "not-run", "describe is not defined"],
  ["Deno.test", { "a.ts": `export ${JS}Deno.test("it", () => {});` }, "not-run", "Deno is not"],
  ["an import for Deno", { "a.ts": `import "jsr:@std/assert";\n${JS}` }, "not-run", "jsr:"],
  [
    "a test runner that is not running",
    {
      "a.mjs": `import { describe } from "runner";\n${JS}describe();`,
      "node_modules/runner/index.js": RUNNER,
    },
    "not-run",
    "No suite is running",
  ],
  [
    "a misspelt name in the function, which it calls",
    { "a.js": "const stoneGame = (piles) => pils.length > 0;\nstoneGame([1, 2]);" },
    "runtime-error",
    "pils is not defined",
  ],
  [
    "a data file",
    {
      "a.js":
        'const yes = require("fs").readFileSync(__dirname + "/yes");\nconst stoneGame = () => yes.length;',
      yes: "1",
    },
    "not-run",
    "no such file or directory, open 'yes'",
  ],
  [
    "a data file that its function reads",
    { "a.js": 'const stoneGame = () => require("fs").readFileSync("yes").length;', yes: "1" },
    "not-run",
    "a file beside it",
  ],
  [
    "a data file",
    {
      "a.py":
        'with open("yes") as file:\n    yes = file.read()\nstoneGame = lambda piles: yes == "1"',
      yes: "1",
    },
    "not-run",
    "No such file or directory: 'yes'",
  ],
  [
    "a polyfill behind in",
    {
      "a.js":
        'if (!("union" in Set.prototype)) Set.prototype.union = () => 1;\nconst stoneGame = () => !!new Set().union(new Set());',
    },
    "accepted",
  ],
  [
    "a type that a helper passes on",
    {
      "a.ts": 'import { yes } from "./all";\nexport const stoneGame = () => yes;',
      "all.ts": 'export { Row, yes } from "./util";',
      "util.ts": "export type Row = number[];\nexport const yes = true;",
    },
    "not-run",
    "'Row' (line 1 of all.ts)",
  ],
  [
    "TypeScript that imports more",
    {
      "a.js": 'const { yes } = require("./all");\nconst stoneGame = () => yes;',
      "all.ts": 'export { Row, yes } from "./util.js";',
      "util.ts": "export type Row = number[];\nexport const yes: boolean = true;",
    },
    "accepted",
  ],
  [
    "an error on its first line",
    { "a.mjs": `import { nope } from "node:util";\n${JS}` },
    "runtime-error",
    "nope",
  ],
];

test.concurrent.for(CASES)("a file with %s", async ([, files, verdict, words = ""], { skip }) => {
  const [name] = Object.keys(files);
  needFor(name, skip);
  const judgement = await judge(join(folderOf(files), name), { ...QUICK, runs: 3 });
  expect(judgement.verdict, judgement.message).toBe(verdict);
  expect(judgement.message).toContain(words);
  expect(judgement.message).not.toMatch(/wrapper|Warning|solution\.js/i);
});
