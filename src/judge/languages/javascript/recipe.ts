// Node runs the solution itself, as a module or as a script. The other files of this folder help it
// along, from the folder wrapper/ beside the copy. docs/architecture.md says what each does.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import parsers from "../../../../build/parsers.cjs?raw";
import type { Job, Language } from "../language";
import { lengthPlace } from "../source-text";
import { complaintsOf, launch, refusalFor } from "../toolchain";
import blame from "./blame.cjs?raw";
import compile from "./compile.cjs?raw";
import driver from "./driver.cjs?raw";
import hooks from "./hooks.mjs?raw";
import outline from "./outline.cjs?raw";
import prepare from "./prepare.cjs?raw";
import register from "./register.mjs?raw";
import serve from "./serve.cjs?raw";
import setup from "./setup.cjs?raw";

const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
// A slash starts a regular expression only where no value has just ended.
const REGEXP = /\/(?<=(?:[=(,:[!&|?;{>]|return) *\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//;
const NON_CODE = new RegExp(`//.*|/\\*[^]*?\\*/|${STRINGS.source}|${REGEXP.source}`, "g");

// Reports leave out the lines that name a wrapper.
const WRAPPERS = {
  "wrapper/blame.cjs": blame,
  "wrapper/compile.cjs": compile,
  "wrapper/driver.cjs": driver,
  "wrapper/hooks.mjs": hooks,
  "wrapper/outline.cjs": outline,
  "wrapper/parsers.cjs": parsers,
  "wrapper/prepare.cjs": prepare,
  "wrapper/register.mjs": register,
  "wrapper/serve.cjs": serve,
  "wrapper/setup.cjs": setup,
};

/** JavaScript and TypeScript, on the Node that runs us. Types are stripped, not checked. */
export const javascript: Language = {
  id: "javascript",
  extensions: [".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"],
  copy: "solution.js",
  nonCode: NON_CODE,
  coercesNumbers: true,
  missingPackage:
    /Cannot find module '(.+?)'|ReferenceError: (_|\w*PriorityQueue|Queue|Deque) is not/,
  ourLimit: /^(?:Error: )?Not run: (.*)/m,

  async build(job) {
    const { workspace, kind, home } = job;
    const { copy } = this;
    const source = `source${extname(job.file).toLowerCase()}`;
    const described = { copy, source, kind, home, nonCode: NON_CODE.source, ...functionOf(job) };
    workspace.write({
      ...WRAPPERS,
      [source]: job.text,
      "wrapper/job.json": JSON.stringify(described),
    });
    const compiler = launch(workspace, [process.execPath, "wrapper/compile.cjs"]);
    const complaints = await complaintsOf(workspace, compiler);
    if (complaints !== undefined) throw refusalFor(complaints, copy);

    // The hooks start a thread, which a script with no import can do without.
    const { type } = JSON.parse(readFileSync(workspace.path("package.json"), "utf8"));
    const needsHooks = type === "module" || /\bimport\s*\(/.test(job.code);
    return launch(workspace, [
      process.execPath,
      `--require=${workspace.path("wrapper/setup.cjs")}`,
      ...(needsHooks ? [`--import=${pathToFileURL(workspace.path("wrapper/register.mjs"))}`] : []),
      kind === "program" ? copy : "wrapper/serve.cjs",
    ]);
  },
};

// What serving a function takes.
function functionOf({ code, functions }: Job): Record<string, unknown> {
  const renamed = new RegExp(`[\\w$]+(?=\\s+as\\s+(?:${functions.join("|")})\\b)`, "g");
  return {
    names: functions,
    lengthAt: lengthPlace({ code, functions: [...functions, ...(code.match(renamed) ?? [])] }),
  };
}
