// Tells whose fault an error is, and reports it.
const { existsSync } = require("node:fs");
const { basename, dirname, join, relative } = require("node:path");
const { copy, home, names, source } = require("./job.json");

const workspace = dirname(__dirname);

/** The error for what is no fault of the solution, or may be none. recipe.ts reads its message. */
const notRun = (sentence) => new Error(`Not run: ${sentence}`);

// What LeetCode's Node 22 has and Node 20 lacks: the owner's name, the owner, and what an error
// says of a call. Arrays have most of an iterator's methods too, so those count only after a call.
const NEWER_BUILT_INS = [
  ["Object", Object, /Object\.(groupBy)/],
  ["Map", Map, /Map\.(groupBy)/],
  ["Array", Array, /Array\.(fromAsync)/],
  ["Promise", Promise, /Promise\.(withResolvers)/],
  ["ArrayBuffer.prototype", ArrayBuffer.prototype, /\.(transfer|transferToFixedLength)/],
  ["Set.prototype", Set.prototype, /\.(union|intersection|difference|symmetricDifference)/],
  ["Set.prototype", Set.prototype, /\.(isSubsetOf|isSupersetOf|isDisjointFrom)/],
  ["Iterator.prototype", [].values(), /\.(take|drop|toArray)/],
  ["Iterator.prototype", [].values(), /\)\.(map|filter|flatMap|reduce|forEach|some|every|find)/],
];

function missingBuiltIn(message) {
  for (const [label, owner, call] of NEWER_BUILT_INS) {
    const [, name] = new RegExp(`${call.source} is not a function`).exec(message) ?? [];
    if (name !== undefined && !(name in owner)) return `${label}.${name}`;
  }
  return /^(Iterator) is not defined/.exec(message)?.[1];
}

// The innermost place in an error's stack that is neither Node's nor ours.
function placeOf(error) {
  const places = String(error?.stack).matchAll(/(?:^|at |\()(?:file:\/\/)?(\/[^\n]*?):(\d+)\b/gm);
  const [, file, line] = [...places].find(([, file]) => dirname(file) !== __dirname) ?? [];
  return { file, line };
}

/** An error on one line, with its place. */
function summaryOf(error) {
  const { file, line } = placeOf(error);
  const [text] = String(error).replaceAll(`${workspace}/`, "").split("\n");
  if (file === undefined) return text;
  return `${text} (line ${line}${file === join(workspace, copy) ? "" : ` of ${basename(file)}`})`;
}

/** The error as it should be reported: as `notRun`, if a limit of ours caused it. */
function explained(error) {
  const message = String(error?.message);
  const lacking = missingBuiltIn(message);
  if (lacking) return notRun(`It needs ${lacking}, which Node has from version 22 on.`);

  const isAbsent = error?.code === "ENOENT" && typeof error.path === "string";
  if (isAbsent && existsSync(join(home, relative(workspace, error.path)))) {
    return notRun(`It needs a file beside it, but runs as a copy elsewhere. ${summaryOf(error)}`);
  }
  // tsc would have dropped a type, or made the import a require.
  const isUnlinked = /does not provide an export named|^Named export/.test(message);
  if (isUnlinked && [source, placeOf(error).file].some((file) => file?.endsWith("ts"))) {
    return notRun(`${summaryOf(error)}. If that is a type, mark it with "type", or use tsc first.`);
  }
  return error;
}

/**
 * Whether an error that a file threw as it loaded may come from what it was written to run in. A
 * test runner or a browser supplies names, and a package or Node's loader may refuse us.
 */
function mayBeHosts(error) {
  if (!(error instanceof Error)) return false;
  if (names.some((name) => error.stack.includes(`${name} (`))) return false;
  const { file = "/node_modules/" } = placeOf(error);
  const isLoaders = /^ERR_.*(?:ESM|MODULE|PACKAGE|EXTENSION)/.test(error.code);
  return error.message.endsWith(" is not defined") || file.includes("/node_modules/") || isLoaders;
}

/** Reports an error, and ends the process. */
function crash(error) {
  const reported = explained(error);
  // What goes before a script's first line shifts its columns.
  console.error(reported?.stack?.replaceAll?.(/(?<=\.\w+:1):\d+/g, "") ?? reported);
  process.exit(1);
}

module.exports = { crash, explained, mayBeHosts, notRun, summaryOf };
