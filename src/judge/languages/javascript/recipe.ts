import sucrase from "../../../../build/sucrase.cjs?raw";
import { Refusal } from "../../refusal";
import type { Language } from "../language";
import { lengthPlace } from "../source-text";
import { complaintsOf, launch, refusalFor } from "../toolchain";
import wrapper from "./wrapper.cjs?raw";

const STRINGS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/;
// A slash starts a regular expression only where no value has just ended.
const REGEXP = /\/(?<=(?:[=(,:[!&|?;{>]|return) *\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//;
const NON_CODE = new RegExp(`//.*|/\\*[^]*?\\*/|${STRINGS.source}|${REGEXP.source}`, "g");
const DRIVER = /\b(?:stdin|readFileSync|readline|argv)\b|\bprompt\(/;
// Sucrase would drop a namespace, and leave a decorator to Node.
const BEYOND_TYPES = /^\s*(?:(?:export\s+)?namespace\s+[\w.]+\s*\{|@\w)/m;

/** JavaScript, in sloppy mode. It runs on the Node that runs us. */
export const javascript: Language = {
  id: "javascript",
  extensions: [".js", ".mjs", ".cjs"],
  copy: "solution.js",
  nonCode: NON_CODE,
  coercesNumbers: true,
  missingPackage:
    /Cannot find module '(.+?)'|ReferenceError: (_|\w*PriorityQueue|Queue|Deque) is not/,

  async build({ workspace, ...job }) {
    const { copy } = this;
    if (BEYOND_TYPES.test(job.code)) {
      throw new Refusal("not-run", "It has a namespace or a decorator. Compile it with tsc first.");
    }
    workspace.write({ [copy]: job.text, "wrapper.cjs": wrapper, "sucrase.cjs": sucrase });
    const [home, names, hasDriver] = [job.home, job.functions, DRIVER.test(job.text)];
    const served = JSON.stringify({ copy, home, names, hasDriver, lengthAt: lengthPlace(job) });
    const command = (mode: string): string[] => [process.execPath, "wrapper.cjs", mode, served];
    const complaints = await complaintsOf(workspace, launch(workspace, command("compile")));
    if (complaints !== undefined) throw refusalFor(complaints, copy);
    return launch(workspace, command(job.kind));
  },
};

/** TypeScript. Its types are stripped, not checked. */
export const typescript: Language = {
  ...javascript,
  extensions: [".ts", ".mts", ".cts"],
  copy: "solution.ts",
};
