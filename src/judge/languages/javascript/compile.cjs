// Writes the solution as a file that Node runs by itself, or says why it cannot.
const { writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { copy, source, kind, names, variables } = require("./job.json");
const { prepare } = require("./prepare.cjs");

// A directive counts only at the very start.
const OWN_STRICT_MODE = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(["'])use strict\1/;

// Hands the file's top level to serve.cjs. That comes first, since the file may not run to its end.
function handOver(exported) {
  const reads = [...names, "Solution"].map((name) => `${name}: () => ${name}`);
  const fills = variables.map((name) => `(standIn) => ${name} ??= standIn("${name}")`);
  return `globalThis.wrapperTake?.({ reads: { ${reads} }, fills: [${fills}], exported: () => ${exported} });`;
}

// Only a statement before a script's first line is sure to run.
function asScript(code) {
  if (kind === "program") return code;
  const strict = OWN_STRICT_MODE.test(code) ? '"use strict";' : "";
  return strict + handOver("[module.exports]") + code;
}

// Node quotes a module's lines in errors, so these go after its last. start.mjs runs them first.
// Node sets import.meta.main itself from 22.18 on.
function asModule(code) {
  return `${code}
    ;import ${JSON.stringify(pathToFileURL(`${__dirname}/start.mjs`))};
    export function wrapperStart(wrapperSelf, wrapperIsMainThread) {
      import.meta.main ??= ${kind === "program"} && wrapperIsMainThread;
      ${handOver("[wrapperSelf, globalThis.module?.exports]")}
    }`;
}

try {
  const { code, format } = prepare(source, true);
  writeFileSync(copy, format === "module" ? asModule(code) : asScript(code));
  writeFileSync("package.json", JSON.stringify({ type: format }));
} catch (error) {
  console.error(error instanceof SyntaxError ? error.stack.replace(source, copy) : error.message);
  process.exit(1);
}
