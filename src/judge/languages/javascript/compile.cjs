// Writes the solution as a file that Node runs by itself, or says why it cannot.
const { writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { copy, source, kind, names, variables } = require("./job.json");
const { prepare } = require("./wrapperPrepare.cjs");

// A directive counts only at the very start.
const OWN_STRICT_MODE = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(["'])use strict\1/;

// Hands the file's top level to serve.cjs. That comes first, since the file may not run to its end.
function handOver(exported) {
  const reads = [...names, "Solution"].map((name) => `${name}: () => ${name}`);
  const fills = variables.map((name) => `(standIn) => ${name} ??= standIn("${name}")`);
  return `globalThis.wrapperTake?.({ reads: { ${reads} }, fills: [${fills}], exported: () => ${exported} });`;
}

// What goes before the file's first line.
function preamble(code, format) {
  if (format === "commonjs") {
    if (kind === "program") return "";
    return (OWN_STRICT_MODE.test(code) ? '"use strict";' : "") + handOver("[module.exports]");
  }
  // Node has this from 22.18 on.
  const main = `import.meta.main ??= ${kind === "program"} && globalThis.wrapperIsMainThread;`;
  if (kind === "program") return main;
  const self = `import * as wrapperSelf from ${JSON.stringify(pathToFileURL(copy))};`;
  return main + self + handOver("[wrapperSelf, globalThis.module?.exports]");
}

try {
  const { code, format } = prepare(source, true);
  writeFileSync(copy, preamble(code, format) + code);
  writeFileSync("package.json", JSON.stringify({ type: format }));
} catch (error) {
  console.error(error instanceof SyntaxError ? error.stack.replace(source, copy) : error.message);
  process.exit(1);
}
