// Judges the files of test/judge/solutions, which lie in PROBLEM/VERDICT/.
// A comment "says: TEXT" in one gives a part of its message. Only an accepted one may lack that.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { judge } from "../../src/judge";
import { needFor, QUICK } from "./judge.js";
import { projectPath } from "./process.js";

const ROOT = projectPath("test/judge/solutions");

/** Whether a file needs no compiler, and no time to fill the memory. */
export const isQuick = (path) => /\.(?:py|m?js|ts)$/.test(path) && !path.includes("memory-limit");

/** Makes a test of each sample that is `wanted`. */
export function testSamples(wanted) {
  const paths = readdirSync(ROOT, { recursive: true }).filter(
    (path) => path.split(sep).length === 3,
  );
  test.concurrent.for(paths.filter(wanted).sort())("%s", async (path, { skip }) => {
    needFor(path, skip);
    const [problem, verdict] = path.split(sep);
    // The name alone must tell the problem, so the folders above are left out.
    const source = readFileSync(join(ROOT, path), "utf8");
    const judgement = await judge({ name: path.split(sep)[2], source }, QUICK);
    expect([judgement.verdict, judgement.problem ?? "none"], judgement.message).toEqual([
      verdict,
      problem,
    ]);
    const [, says] = /says: (.*)/.exec(source) ?? [];
    // Any other verdict has many causes, so its sample must say which it is about.
    if (verdict === "accepted" && says === undefined) expect(judgement.rows).toBe(QUICK.runs);
    else expect(judgement.message).toContain(says);
    expect(judgement.message).not.toContain("keeps state");
  });
}
