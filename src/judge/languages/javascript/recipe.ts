import { closeSync, openSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { doesNotCompile } from "../../refusal";
import type { Workspace } from "../../runners/workspace";
import type { Job, Language } from "../language";
import { blankOut, lengthPlace } from "../source-text";
import { complaintsOf, launch, toolFailed } from "../toolchain";
// oxlint-disable-next-line import/default -- The suffix makes it text.
import wrapper from "./wrapper.mjs?raw";

const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const NON_CODE = new RegExp(`//.*|/\\*[^]*?\\*/|${STRINGS.source}|\`[^\`]*\``, "g");
// esbuild leaves no template, and few comments. A regular expression can then mislead for one line only.
const NON_CODE_OF_PARSED = new RegExp(`^ *(?://|/?\\*).*|${STRINGS.source}`, "gm");
const DRIVER = /\bstdin\b|\breadFileSync\b|\breadline\b|\bprompt\(/;

/** JavaScript, in sloppy mode unless it says otherwise. It runs on the Node that runs us. */
export const javascript: Language = dialect("js", [".js", ".mjs", ".cjs"]);

/** TypeScript. Its types are stripped, not checked. */
export const typescript: Language = dialect("ts", [".ts", ".mts", ".cts"]);

function dialect(loader: "js" | "ts", extensions: string[]): Language {
  const copy = `solution.${loader}`;

  // The program, and not the library, which would leave a process of its own in our host.
  async function esbuild(
    workspace: Workspace,
    text: string,
    home: string,
    flags: string[],
  ): Promise<string | undefined> {
    workspace.write({ [copy]: text });
    const command = [
      createRequire(import.meta.url).resolve("esbuild/bin/esbuild"),
      "--tsconfig-raw={}",
      "--log-level=error",
      "--color=false",
      ...flags,
    ];
    // Until its install script has run, it is itself a script for Node.
    const env = { PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}` };
    const input = openSync(workspace.path(copy), "r");
    const tool = { ...launch(workspace, command, env), cwd: home };
    return complaintsOf(workspace, tool, input).finally(() => closeSync(input));
  }

  // Only a module can await at its top level, and only a script can be sloppy.
  async function bundle(job: Job, text: string, format: "cjs" | "esm" = "cjs"): Promise<string> {
    const { workspace, home } = job;
    const name = format === "cjs" ? "bundle.cjs" : "bundle.mjs";
    const path = workspace.path(name);
    const meta = { url: pathToFileURL(path).href, filename: path, dirname: workspace.folder };
    const complaints = await esbuild(workspace, text, home, [
      "--bundle",
      "--platform=node",
      `--target=node${process.versions.node}`,
      `--format=${format}`,
      // From standard input, its imports are sought in the folder where esbuild runs.
      `--loader=${loader}`,
      `--sourcefile=${workspace.path(copy)}`,
      "--tree-shaking=false",
      "--sourcemap=inline",
      `--outfile=${path}`,
      ...Object.entries(meta).map(
        ([key, value]) => `--define:import.meta.${key}=${JSON.stringify(value)}`,
      ),
    ]);
    if (complaints === undefined) return name;
    if (format === "cjs" && /Top-level await/.test(complaints)) return bundle(job, text, "esm");
    const errors = [...complaints.matchAll(/\[ERROR\] (.*)\n\n +(.+:\d+):\d+:/g)];
    if (errors.length === 0) throw toolFailed(complaints);
    const lines = errors.map(
      ([, what, place]) => `${place.replace(/.*\/(?=solution\.\w+:)/, "")}: ${what}`,
    );
    throw doesNotCompile(lines.join("\n"));
  }

  return {
    id: "javascript",
    extensions,
    copy,
    nonCode: NON_CODE,
    missingPackage:
      /Could not resolve "(.+?)"|Cannot find module '(.+?)'|ReferenceError: (_|\w*PriorityQueue|Queue|Deque) is not/,

    async parse(text, workspace) {
      const parsed = workspace.path("parsed.js");
      const flags = [
        copy,
        "--supported:template-literal=false",
        "--legal-comments=none",
        `--outfile=${parsed}`,
      ];
      if ((await esbuild(workspace, text, workspace.folder, flags)) !== undefined) return undefined;
      return blankOut(readFileSync(parsed, "utf8"), NON_CODE_OF_PARSED);
    },

    async build(job) {
      const { workspace, functions, text } = job;
      const node = [process.execPath, "--enable-source-maps"];
      if (functions.length === 0) return launch(workspace, [...node, await bundle(job, text)]);
      // An error at the file's end would blame our last line, so the file alone gets to fail first.
      const name = await bundle(job, text + lookUp(job)).catch((error: unknown) =>
        bundle(job, text).then(() => Promise.reject(error)),
      );
      const shown = readFileSync(workspace.path(name), "utf8").replace(
        /^(?:#!.*\n)?(?:"use strict";)?/,
        "$&globalThis.wrapperTopLevel = wrapperTopLevel;",
      );
      workspace.write({ [name]: shown, "wrapper.mjs": wrapper });
      const { answer, problem } = job.settings;
      const served = JSON.stringify({
        bundle: name,
        names: functions,
        lengthAt: lengthPlace(job),
        hasDriver: DRIVER.test(text),
        // LeetCode accepts a number for its truth.
        takesTruthy: answer === "wins" && problem.functions !== undefined && !job.isOwnFunction,
      });
      return launch(workspace, [...node, "wrapper.mjs", served]);
    },
  };
}

// Shows the wrapper the names of the file's top level. It is hoisted, so the file need not run to its end.
function lookUp({ functions }: Job): string {
  const fields = [...new Set([...functions, "Solution"])].map(
    (name) => `${name}: typeof ${name} === "undefined" ? null : ${name}`,
  );
  return `\n;function wrapperTopLevel() { return { ${fields.join(", ")} }; }`;
}
