// Node runs the solution itself, as a module or as a script. A few small files help it along:
// compile.cjs writes the copy, setup.cjs and hooks.mjs find the files beside the original, and
// serve.cjs calls its function. prepare.cjs strips types for them all.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import sucrase from "../../../../build/sucrase.cjs?raw";
import type { Job, Language } from "../language";
import { lengthPlace } from "../source-text";
import { complaintsOf, launch, refusalFor } from "../toolchain";
import compile from "./compile.cjs?raw";
// oxlint-disable-next-line import/default -- It is the text of the module.
import hooks from "./hooks.mjs?raw";
import prepare from "./prepare.cjs?raw";
import serve from "./serve.cjs?raw";
import setup from "./setup.cjs?raw";

const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
// A slash starts a regular expression only where no value has just ended.
const REGEXP = /\/(?<=(?:[=(,:[!&|?;{>]|return) *\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//;
const NON_CODE = new RegExp(`//.*|/\\*[^]*?\\*/|${STRINGS.source}|${REGEXP.source}`, "g");
const DRIVER = /\b(?:stdin|readFileSync|readline|argv)\b|\bprompt\(/;
// A name that a var statement may give a value.
const VARIABLE =
  /\b([a-z_$][\w$]*)(?=\s*(?::[^=;,\n]+)?=[^=>])(?<=\bvar\s+(?:[^;]{0,500},\s*)?\1)/gi;

// Reports leave out the lines that name a wrapper.
const WRAPPERS = {
  "wrapperCompile.cjs": compile,
  "wrapperHooks.mjs": hooks,
  "wrapperPrepare.cjs": prepare,
  "wrapperRegister.mjs": `import * as module from "node:module";
    if (!module.register) throw new Error("Not run: A module needs Node 20.6 or later.");
    module.register("./wrapperHooks.mjs", import.meta.url);`,
  "wrapperServe.cjs": serve,
  "wrapperSetup.cjs": setup,
  "wrapperSucrase.cjs": sucrase,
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
    workspace.write({ ...WRAPPERS, [source]: job.text, "job.json": JSON.stringify(described) });
    const compiler = launch(workspace, [process.execPath, "wrapperCompile.cjs"]);
    const complaints = await complaintsOf(workspace, compiler);
    if (complaints !== undefined) throw refusalFor(complaints, copy);

    // The hooks start a thread, which a script with no import can do without.
    const { type } = JSON.parse(readFileSync(workspace.path("package.json"), "utf8"));
    const needsHooks = type === "module" || /\bimport\s*\(/.test(job.code);
    return launch(workspace, [
      process.execPath,
      `--require=${workspace.path("wrapperSetup.cjs")}`,
      ...(needsHooks ? [`--import=${pathToFileURL(workspace.path("wrapperRegister.mjs"))}`] : []),
      kind === "program" ? copy : "wrapperServe.cjs",
    ]);
  },
};

// What serving a function takes.
function functionOf({ code, text, functions }: Job): Record<string, unknown> {
  const renamed = new RegExp(`[\\w$]+(?=\\s+as\\s+(?:${functions.join("|")})\\b)`, "g");
  return {
    names: functions,
    lengthAt: lengthPlace({ code, functions: [...functions, ...(code.match(renamed) ?? [])] }),
    hasDriver: DRIVER.test(text),
    variables: [...new Set(code.match(VARIABLE))],
  };
}
