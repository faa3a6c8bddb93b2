// Makes one of the user's files ready for Node: strips its types, and tells a module from a script.
const { readFileSync } = require("node:fs");
const { compileFunction } = require("node:vm");
const { notRun } = require("./blame.cjs");
const { nonCode } = require("./job.json");

const SCRIPT_NAMES = ["exports", "require", "module", "__filename", "__dirname"];
// Sucrase would drop it without a word. One that is only declared has nothing to run.
const NAMESPACE = /(?<![\w$.]|declare\s+)(?:namespace|module)[ \t]+[\w$.]+\s*\{/;
// These are left to Node, which may know them.
const NEWER_SYNTAX = [
  ["a decorator", /@[\w$(]/],
  ["an accessor field", /\baccessor[ \t]+[#\w$[]/],
  ["a using declaration", /\busing[ \t]+[\w$]+\s*(?:[=:]|of\b)/],
];

const beyondTypes = (syntax) => notRun(`It has ${syntax}. Compile it with tsc first.`);

/** Whether a file is the user's own, and so ours to prepare. Packages are left to Node. */
const isUsers = (file) => /\.[cm]?ts$/.test(file) || /^(?!.*\/node_modules\/).*\.m?js$/.test(file);

function transformed(text, transform) {
  const options = { transforms: [transform], disableESTransforms: true };
  try {
    return require("./parsers.cjs").transform(text, options).code;
  } catch (error) {
    const message = error.message.replace(/ \(\d+:\d+\)$/, "");
    throw Object.assign(new SyntaxError(message), { line: error.loc?.line });
  }
}

// Each returns the syntax error of some code, with its `line`, if it has one.
function errorAsScript(code) {
  try {
    compileFunction(code, SCRIPT_NAMES);
  } catch (error) {
    return Object.assign(error, { line: /:(\d+)\n/.exec(error.stack)?.[1] });
  }
}

function errorAsModule(code) {
  const { spawnSync } = require("node:child_process");
  const flags = ["--input-type=module", "--check"];
  const { status, stderr } = spawnSync(process.execPath, flags, { input: code, encoding: "utf8" });
  if (status === 0) return undefined;
  const [, line, message = stderr] = /:(\d+)\n[^]*^SyntaxError: (.*)/m.exec(stderr) ?? [];
  return Object.assign(new SyntaxError(message), { line });
}

/**
 * A file's code, in which every line keeps its number, and its format. As in Node, it is a module
 * if its name says so, or if only a module could have its syntax. A module's syntax is checked only
 * if `isChecked`, since that takes a process.
 */
function prepare(file, isChecked = false) {
  const text = readFileSync(file, "utf8").replace(/^\ufeff?#!/, "//");
  const bare = text.replace(new RegExp(nonCode, "g"), " ");
  const isTyped = file.endsWith("ts");
  if (isTyped && NAMESPACE.test(bare)) throw beyondTypes("a namespace");
  const [newer] = NEWER_SYNTAX.find(([, pattern]) => pattern.test(bare)) ?? [];
  try {
    const code = isTyped ? transformed(text, "typescript") : text;
    const isNamedModule = /\.m[jt]s$/.test(file);
    const scriptError = isNamedModule ? undefined : errorAsScript(code);
    if (!isNamedModule && scriptError === undefined) return { code, format: "commonjs" };

    const moduleError = isChecked || newer ? errorAsModule(code) : undefined;
    if (moduleError === undefined) return { code, format: "module" };
    throw isNamedModule || /import|export|await/.test(scriptError.message)
      ? moduleError
      : scriptError;
  } catch (error) {
    if (newer) throw beyondTypes(newer);
    throw Object.assign(error, { stack: `${file}:${error.line}: ${error.message}` });
  }
}

/**
 * The same for a file that is required. No hook sees what a required module imports, so its imports
 * become requires, as with tsc. Only one that cannot be a script is left a module.
 */
function prepareToRequire(file) {
  const prepared = prepare(file);
  if (prepared.format === "commonjs") return prepared;
  const code = transformed(prepared.code, "imports");
  if (errorAsScript(code) === undefined) return { code, format: "commonjs" };
  if (process.features.require_module) return prepared;
  throw notRun("It requires a module, which needs Node 20.19 or 22.12.");
}

module.exports = { isUsers, prepare, prepareToRequire };
