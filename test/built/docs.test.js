// Runs the examples in the README and docs/.
// In a `js` block, `expression; // → value` is an assertion.
// In a `console` block, the lines that start with `$` must print the rest.
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { need } from "../support/judge.js";
import { treeMargin } from "../support/oracle.js";
import { allRows } from "../support/rows.js";
import { node, projectPath, run, scratchFolder } from "../support/process.js";

const docs = readdirSync(projectPath("docs")).filter((name) => name.endsWith(".md"));
const read = (path) => readFileSync(projectPath(path), "utf8");
const folder = scratchFolder();
symlinkSync(projectPath("examples"), join(folder, "examples"), "junction");

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const pages = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"];

describe.each([...pages, ...docs.map((name) => `docs/${name}`)])("%s", (page) => {
  const blocks = (language) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(
      ([, code]) => code,
    );

  test.for(blocks("js"))("js example %#", (code, { skip }) => {
    // A block that starts with a file's name shows that file, which another example runs.
    const file = /^\/\/ (examples\/\S+)\n/.exec(code)?.[1];
    if (file) return expect(code).toBe(`// ${file}\n${read(file)}`);
    if (code.includes("/judge")) need("sh", skip);
    const checked = code.replace(/^(.+);\s+\/\/ → (.+)$/gm, "assert.deepEqual($1, $2); checks++;");
    const program = `import assert from "node:assert/strict"; let checks = 0;\n${checked}\nconsole.log(checks);`;
    expect(node("--input-type=module", "-e", program)).toBe(String(code.split("→").length - 1));
  });

  test.for(blocks("console"))("console example %#", (session, { skip }) => {
    need("sh", skip);
    if (session.includes("$ cc ")) need("cc", skip);
    if (session.includes(".py")) need("python3", skip);
    const commands = session
      .match(/^\$ .*/gm)
      .map((line) => line.slice(2).replace(/(?:npx )?predict-the-winner/, '"$0" "$1"'));
    const { stdout, stderr } = run(
      "sh",
      ["-c", commands.join("\n"), process.execPath, projectPath("dist/cli.js")],
      { cwd: folder },
    );
    const withoutUsage = (text) => text.replace(/[\d.]+ (s|MB)\b/g, "$1");
    expect(withoutUsage(stdout + stderr)).toBe(withoutUsage(session.replace(/^\$ .*\n/gm, "")));
  });

  test("its links lead somewhere, anchors included", () => {
    const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
      ([, file, anchor]) => {
        const target = file === "" ? page : join(dirname(page), file);
        return !existsSync(projectPath(target)) || (anchor && !anchorsOf(target).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test("the API page lists every error code", () => {
  const codes = (path) => new Set(read(path).match(/ERR_\w+/g));
  expect(codes("docs/api.md")).toEqual(codes("src/types.ts"));
});

test("the plain scan of the algorithms page leaves a valley with its row's margin", () => {
  const [code] = /^function wall[^]*?(?=^scan\()/m.exec(read("docs/algorithms.md"));
  const scan = new Function(`${code} return scan;`)();
  for (const row of allRows([-1, 0, 1, 3], 6).slice(1)) {
    const residue = scan(row);
    expect(treeMargin(residue), `${row}`).toBe(treeMargin(row));
    expect(
      residue.some((y, k) => residue[k - 1] <= y && y >= residue[k + 1]),
      `${row}`,
    ).toBe(false);
  }
});
