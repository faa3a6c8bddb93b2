// The package as users get it, installed outside the checkout.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { need } from "../support/judge.js";
import { output, projectPath, scratchFolder } from "../support/process.js";
import { SOLUTIONS } from "../support/solutions.js";

const scratch = scratchFolder();

// The suite runs on the build that is there.
const [{ filename }] = JSON.parse(
  output("npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", scratch]),
);
const tarball = join(scratch, filename);

test("publint and attw find nothing wrong with the tarball", () => {
  expect(output("npx", ["publint", "--strict", tarball])).toContain("All good");
  expect(output("npx", ["attw", tarball])).toContain("No problems found");
});

// A git install builds the last commit, not the working tree.
const SOURCES = { tarball: () => tarball, git: () => `git+${pathToFileURL(projectPath())}` };

const USE = `
  const { margin } = solve([1, 5, 233, 7], { backend: "wasm" });
  checkSolver(() => true, { seed: 1 }).then(async (report) => {
    const { verdict } = await judge({ name: "a.ts", source: "const stoneGame = (piles: number[]) => true;" }, { runs: 5 });
    console.log(getBackend().name, margin, report.row.length, crossCheck([[1, 5, 2]]).compared, solveRing([1, 5, 2]).index, verdict);
  });`;

const TYPES = `
  import { bestMove, bestMoveBatch, optimalPlay, solve, solveBatch, StreamSolver, type Move, type Outcome } from "predict-the-winner";
  import { checkSolver } from "predict-the-winner/testing";
  import { solveRing } from "predict-the-winner/variants";
  import { judge } from "predict-the-winner/judge";
  judge("a.py").then((judgement) => judgement.verdict === "wrong-answer" && judgement.row.length);
  const ring: bigint = solveRing([1], { bigint: true }).margin;
  declare const flag: boolean;
  const small: Outcome<number> = solve([1, 2n] as const, { method: "memo" });
  const big: Outcome<bigint> = new StreamSolver().solve({ bigint: true });
  const either: number | bigint = solve(new Int8Array(1), { bigint: flag }).margin;
  const floats: Float64Array = solveBatch([[1]]).margin;
  const ints: BigInt64Array = solveBatch({ values: [1], offsets: [0, 1] }, { bigint: true }).first;
  const moves: Move<bigint>[] = optimalPlay([1], { bigint: true });
  const value: number = bestMove([1], { backend: "js" }).value;
  new Blob([solveBatch([[1]]).margin, bestMoveBatch([[1]]).index]);
  // @ts-expect-error: the results have a type
  const word: string = solveBatch([[1]]).margin[0];
  // @ts-expect-error: a boolean may be true
  const wrong: number = solve([1], { bigint: flag }).margin;
  // @ts-expect-error: no such method
  solve([1], { method: "dp" });
  checkSolver((row) => row.length > 0).then((report) => report.ok || report.reason === "threw" || report.actual);`;

// A new project that has installed the tarball and one other package.
function projectWith(other) {
  const cwd = join(scratch, other);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  output("npm", ["install", "--prefer-offline", "--no-audit", tarball, other], { cwd });
  return cwd;
}

test.each(["17", "latest"])("the Arrow entry works with apache-arrow@%s", (version) => {
  const cwd = projectWith(`apache-arrow@${version}`);
  const use = `
    const type = new arrow.List(new arrow.Field("item", new arrow.Int32(), true));
    const table = new arrow.Table({ nums: arrow.vectorFromArray([[7], [1, 5, 2], null, [1, 5]], type) }).slice(1);
    const solved = solveTable(table, "nums", { moves: true });
    const records = arrow.tableFromIPC(arrow.tableToIPC(solved)).toArray();
    console.log(JSON.stringify(records.map(({ winner, margin, move }) => [winner, margin, move])));`;
  const starts = {
    module: `import * as arrow from "apache-arrow"; import { solveTable } from "predict-the-winner/arrow";`,
    commonjs: `const arrow = require("apache-arrow"), { solveTable } = require("predict-the-winner/arrow");`,
  };
  for (const [type, start] of Object.entries(starts)) {
    expect(output(process.execPath, [`--input-type=${type}`, "-e", start + use], { cwd })).toBe(
      '[["second",-2,"left"],[null,null,null],["first",4,"right"]]',
    );
  }
});

// Version 5 needs Node 22.
test.for(["4.0.0", "4", "5"])(
  "the fast-check entry works with fast-check@%s",
  (version, { skip }) => {
    const node = version === "5" ? nodeFrom22(skip) : process.execPath;
    const cwd = projectWith(`fast-check@${version}`);
    const use = `
    const isShort = fc.property(rowArbitrary({ min: 3 }), (row) => row.length < 4);
    (async () => fc.assert(isShort, { seed: 1 }))().catch(({ message }) => console.log(message));`;
    const starts = {
      module: `import * as fc from "fast-check"; import { rowArbitrary } from "predict-the-winner/fast-check";`,
      commonjs: `const fc = require("fast-check"), { rowArbitrary } = require("predict-the-winner/fast-check");`,
    };
    for (const [type, start] of Object.entries(starts)) {
      const printed = output(node, [`--input-type=${type}`, "-e", start + use], { cwd });
      expect(printed).toContain("Counterexample: [[3,3,3,3]]");
    }
  },
);

function nodeFrom22(skip) {
  if (parseInt(process.versions.node) >= 22) return process.execPath;
  if (!process.env.CI && !process.env.NEWER_NODE) skip("It needs Node 22, here or in NEWER_NODE.");
  return process.env.NEWER_NODE;
}

// The oldest that is supported, and both sides of the change that made typed arrays generic.
test.each(["5.4", "5.6", "5.9", "6"])("the types compile with TypeScript %s", (version) => {
  const cwd = projectWith(`typescript@${version}`);
  const files = ["types.mts", "types.cts"];
  for (const name of files) writeFileSync(join(cwd, name), TYPES);
  const flags = "--noEmit --strict --module node16 --target es2022 --lib es2022,dom".split(" ");
  expect(output("npx", ["tsc", ...flags, ...files], { cwd })).toBe("");
});

describe.each(Object.keys(SOURCES))("installed from a %s", (source) => {
  const cwd = join(scratch, source);
  const inside = (file, ...args) => output(file, args, { cwd });

  function runFile(name, text) {
    writeFileSync(join(cwd, name), text);
    return inside(process.execPath, name);
  }

  beforeAll(() => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), "{}");
    inside(
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      "--allow-git=root",
      SOURCES[source](),
    );
  });

  test("every entry runs on WASM by import", () => {
    const imports = `import { getBackend, solve } from "predict-the-winner";
      import { checkSolver, crossCheck } from "predict-the-winner/testing";
      import { judge } from "predict-the-winner/judge";
      import { solveRing } from "predict-the-winner/variants";`;
    expect(runFile("use.mjs", imports + USE)).toBe("wasm 222 3 8 1 accepted");
  });

  test("every entry runs on WASM by require, and the main one loads nothing else", () => {
    const requires = `const { getBackend, solve } = require("predict-the-winner");
      console.log(Object.keys(require.cache).filter((path) => path.includes("node_modules")).length);
      const { checkSolver, crossCheck } = require("predict-the-winner/testing");
      const { judge } = require("predict-the-winner/judge");
      const { solveRing } = require("predict-the-winner/variants");`;
    expect(runFile("use.cjs", requires + USE)).toBe("1\nwasm 222 3 8 1 accepted");
  });

  test("it takes at most 3,300 kB, and no dependency has an install script or native code", () => {
    const { packages } = JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8"));
    const unwelcome = Object.entries(packages).filter(
      ([, { hasInstallScript, cpu }]) => hasInstallScript || cpu,
    );
    expect(unwelcome).toEqual([]);
    // The lock file does not mark a `prepare`, but npm warns of that too.
    const manifest = join(cwd, "node_modules/predict-the-winner/package.json");
    expect(JSON.parse(readFileSync(manifest, "utf8")).scripts).not.toHaveProperty("prepare");
    expect(parseInt(inside("du", "-sk", "node_modules"))).toBeLessThanOrEqual(3300);
  });

  test.each(["apache-arrow", "fast-check"])("%s is not installed with it", (peer) => {
    expect(existsSync(join(cwd, "node_modules", peer))).toBe(false);
  });

  test("the command line runs", () => {
    const bin = join(cwd, "node_modules/.bin/predict-the-winner");
    expect(inside(bin, "1", "5", "233", "7")).toContain("first player, by 222");
    expect(
      output(bin, ["batch", "--input", "json", "--output", "wins"], { input: "[[1,5,2]]" }),
    ).toBe("false");
    expect(inside(bin, "check", "--max-length", "2", "--runs", "5", "--", "echo", "true")).toMatch(
      /^ok/,
    );
  });

  test("cases and batch run", () => {
    const bin = join(cwd, "node_modules/.bin/predict-the-winner");
    expect(inside(bin, "cases", "--problem", "cses-1097", "--out", "cases")).toMatch(/^Wrote 20/);
    expect(inside(bin, "batch", "cases/09.in", "--problem", "cses-1097")).toBe(
      inside("cat", "cases/09.out"),
    );
    expect(
      output(bin, ["batch", "--column", "nums", "--output", "margin"], {
        input: 'nums\n"[1, 5, 2]"',
      }),
    ).toBe("-2");
  });

  test.for(Object.entries(SOLUTIONS))(
    "judge has its wrapper for .%s",
    ([extension, { tool, source }], { skip }) => {
      need(tool, skip);
      writeFileSync(join(cwd, `solution.${extension}`), source);
      expect(
        inside("npx", "predict-the-winner", "judge", `solution.${extension}`, "--runs", "25"),
      ).toContain("accepted");
    },
  );

  test("whatever the manual links to ships", () => {
    const root = join(cwd, "node_modules/predict-the-winner");
    const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
    const targets = [
      "README.md",
      "CHANGELOG.md",
      "CONTRIBUTING.md",
      ...docs.map((name) => `docs/${name}`),
    ].flatMap((page) =>
      [...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https:)([^)#]+)/g)].map(
        ([, file]) => join(dirname(page), file),
      ),
    );
    expect([
      targets.length > 30,
      targets.filter((target) => !existsSync(join(root, target))),
    ]).toEqual([true, []]);
  });

  test("the licences ship", () => {
    const shipped = (file) => existsSync(join(cwd, "node_modules/predict-the-winner", file));
    expect(["LICENSE", "THIRD_PARTY_NOTICES.md"].map(shipped)).toEqual([true, true]);
  });
});
