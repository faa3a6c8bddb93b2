// Writes the solution as a file that Node runs by itself, or says why it cannot.
const { writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { copy, source, kind, names } = require("./job.json");
const { outline } = require("./outline.cjs");
const { prepare } = require("./prepare.cjs");

// Hands the file's top level to serve.cjs. That comes first, since the file may not run to its end.
function opening(format) {
  const reads = [...names, "Solution"].map((name) => `${name}: () => ${name}`);
  const exported =
    format === "module" ? "wrapperSelf, globalThis.module?.exports" : "module.exports";
  const handOver = `globalThis.wrapperTake?.({ reads: { ${reads} }, exported: () => [${exported}] });`;
  // Node sets this itself from 22.18 on.
  return format === "module"
    ? `import.meta.main ??= globalThis.wrapperIsMain; ${handOver}`
    : handOver;
}

// Has each top-level statement note its number as it starts. Every line keeps its own number.
function withMarks(code, format) {
  const statements = outline(code, format);
  writeFileSync("outline.json", JSON.stringify(statements));
  const starts = statements.flatMap(({ start, isHoisted }, k) => (isHoisted ? [] : [[start, k]]));
  const self = `import * as wrapperSelf from ${JSON.stringify(pathToFileURL(copy))};`;
  const ending = `\n;${starts.length > 0 ? "" : opening(format)}${format === "module" ? self : ""}`;
  return starts.reduceRight((marked, [start, k], place) => {
    const mark = `;${place === 0 ? opening(format) : ""}globalThis.wrapperAt = ${k};`;
    return marked.slice(0, start) + mark + marked.slice(start);
  }, code + ending);
}

try {
  const { code, format } = prepare(source, true);
  writeFileSync(copy, kind === "program" && format !== "module" ? code : withMarks(code, format));
  writeFileSync("package.json", JSON.stringify({ type: format }));
} catch (error) {
  console.error(error instanceof SyntaxError ? error.stack.replace(source, copy) : error.message);
  process.exit(1);
}
