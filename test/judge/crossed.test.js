// Files made by crossing parts in random order, so that the truth about each is known.
import { expect, test } from "vitest";
import { judge } from "../../src/judge";
import { needFor } from "../support/judge.js";
import { picker, randomInts } from "../support/rows.js";

// A setting is its lines, and a test that is true only once they have all run.
const PARTS = {
  js: {
    solution: (answer) => `function stoneGame(piles) { return ${answer}; }`,
    not: "!",
    settings: [
      ["var offset = 0;", "offset === 0"],
      ["let mode; mode = 'exact';", "mode === 'exact'"],
      ["const table = []; table.push(1);", "table.length === 1"],
      ["const cache = {}; function fill() { cache.top = 1; } fill();", "cache.top === 1"],
      ["Array.prototype.last = () => 1;", "'last' in [] && [].last() === 1"],
      ["var low = 1; eval('low = 0');", "low === 0"],
      ["globalThis.depth = 3;", "globalThis.depth === 3"],
    ],
    plainDrivers: [
      'console.log(require("fs").readFileSync("/dev/stdin", "utf8").split(" ").length);',
      'require("readline").createInterface({ input: process.stdin }).on("line", console.log);',
      "console.log(process.argv[2].split(','));",
      "process.exit();",
    ],
    oddDrivers: [
      "setImmediate(() => process.exit(0));",
      'try { require("fs").readFileSync(0); } catch { process.exit(2); }',
      "const [, , given] = process.argv; given.trim();",
    ],
    looks: ["const isQuiet = process.argv.length > 5;"],
    crashes: ["BigInt(0.5);", "[].reduce((a, b) => a + b);"],
  },
  py: {
    solution: (answer) => `def stoneGame(piles): return ${answer}`,
    not: "not ",
    settings: [
      ["offset = 1\noffset = 0", "offset == 0"],
      ["table = []\ntable.append(1)", "len(table) == 1"],
      ["mode = 0\ndef choose():\n    global mode\n    mode = 1\nchoose()", "mode == 1"],
      ["class Rules: exact = False\nRules.exact = True", "Rules.exact"],
    ],
    plainDrivers: [
      "print(sys.stdin.readline().split())",
      "row = eval(input())",
      "print(open(0).read().split())",
      "print(int(sys.argv[1]))",
      "sys.exit(0)",
    ],
    oddDrivers: [
      "import threading\nthreading.Thread(target=sys.stdin.read).start()",
      "try: input()\nexcept EOFError: sys.exit(2)",
      "given = sys.argv[1:]\nprint(given[0])",
    ],
    looks: ['is_quiet = "-q" in sys.argv'],
    crashes: ['int("x")', "max([])"],
  },
};

const int = randomInts(7);
const pick = picker(int);
const perhaps = (list) => (int(0, 2) === 0 ? [pick(list)] : []);

function crossed({ solution, not, settings, plainDrivers, oddDrivers, looks, crashes }) {
  const [setting, isSet] = pick(settings);
  const isRight = int(0, 1) === 1;
  const [look, crash] = [perhaps(looks), perhaps(crashes)];
  const driver = pick([...plainDrivers, ...oddDrivers, ""]);
  // The first player always wins this problem. Without its setting, a function does the opposite.
  const parts = [];
  for (const part of [setting, solution(`${isRight ? "" : not}(${isSet})`), ...look, ...crash]) {
    parts.splice(int(0, parts.length), 0, part);
  }
  const place = pick([parts.length, int(0, parts.length)]);

  const ofFunction = isRight ? "accepted" : "wrong-answer";
  const allowed = [crash.length > 0 ? "runtime-error" : ofFunction];
  const isPlain = driver === "" || (plainDrivers.includes(driver) && place === parts.length);
  if (!isPlain || (look.length > 0 && crash.length > 0)) allowed.push("not-run");
  // A crash below a driver is never reached.
  if (driver !== "" && parts.indexOf(crash[0]) >= place) allowed.push(ofFunction);
  return { source: parts.toSpliced(place, 0, driver).join("\n"), allowed };
}

const files = Object.entries(PARTS).flatMap(([extension, parts]) =>
  Array.from({ length: 60 }, (_, k) => ({ name: `file${k}.${extension}`, ...crossed(parts) })),
);

test.concurrent.for(files)("$name gets no false verdict", async (file, { skip }) => {
  const { name, source, allowed } = file;
  needFor(name, skip);
  const { verdict, message } = await judge({ name, source }, { seed: 1, runs: 2, maxLength: 2 });
  expect(allowed, `${source}\n\n${message}`).toContain(verdict);
});
