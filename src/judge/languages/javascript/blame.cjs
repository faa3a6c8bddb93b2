// Tells whose fault an error is, and reports it.
const { existsSync } = require("node:fs");
const { basename, dirname, join, relative } = require("node:path");
const { format } = require("node:util");
const { copy, home, names, source } = require("./job.json");

const { exit } = process;
const workspace = dirname(__dirname);

/** The error for what is no fault of the solution, or may be none. recipe.ts reads its message. */
const notRun = (sentence, real) => new Error(`Not run: ${sentence} ${real ? summaryOf(real) : ""}`);

/** The error with which we stop a driver. */
const stopped = (message, kind = "input") =>
  Object.assign(new Error(message), { driverStop: kind });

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

// An error on one line, with its place.
function summaryOf(error) {
  const { file, line } = placeOf(error);
  const [text] = String(error).replaceAll(`${workspace}/`, "").split("\n");
  if (file === undefined) return text;
  return `${text} (line ${line}${file === join(workspace, copy) ? "" : ` of ${basename(file)}`})`;
}

// The error as it should be reported: as `notRun`, if a limit of ours may have caused it.
function explained(error) {
  const lacking = missingBuiltIn(String(error?.message));
  if (lacking) return notRun(`It may need ${lacking}, which came with Node 22.`, error);

  const isAbsent = error?.code === "ENOENT" && typeof error.path === "string";
  if (isAbsent && existsSync(join(home, relative(workspace, error.path)))) {
    return notRun("It needs a file beside it, but runs as a copy elsewhere.", error);
  }
  // tsc would have dropped a type, or made the import a require.
  const isUnlinked = /does not provide an export named|^Named export/.test(error?.message);
  if (isUnlinked && [source, placeOf(error).file].some((file) => file?.endsWith("ts"))) {
    return notRun('If this is a type, mark it with "type", or use tsc first.', error);
  }
  return error;
}

/** Why a file stopped, as src/judge/loading.ts names it. */
function kindOf(error) {
  if (!(error instanceof Error)) return "error";
  // A missing file may be a driver's input, and browsers and contests give a script these to read.
  const wantsInput =
    error.code === "ENOENT" || /^(?:prompt|readline) is not def/.test(error.message);
  if (error.driverStop || wantsInput) return error.driverStop ?? "input";
  if (explained(error) !== error) return "host";
  if (names.some((name) => error.stack.includes(`${name} (`))) return "error";
  // A test runner or a browser supplies names, and a package or Node's loader may refuse us.
  const { file = "/node_modules/" } = placeOf(error);
  const isLoaders = /^ERR_.*(?:ESM|MODULE|PACKAGE|EXTENSION)/.test(error.code);
  const isUnknown = error.message.endsWith(" is not defined");
  return isUnknown || isLoaders || file.includes("/node_modules/") ? "host" : "error";
}

/** An error as text. It has no columns, since what compile.cjs adds to a line shifts them. */
const reportOf = (error) =>
  format("%s", explained(error)?.stack ?? error).replaceAll(/(?<=\.\w+:\d+):\d+/g, "");

/** Reports an error, and ends the process. */
function crash(error) {
  const shown = error?.driverStop ? notRun("Its function acts as a driver.", error) : error;
  console.error(reportOf(shown));
  exit(1);
}

module.exports = { crash, kindOf, notRun, reportOf, stopped };
