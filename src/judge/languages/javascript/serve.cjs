// Loads the solution, and serves its function as runners/function.ts describes.
const { Socket } = require("node:net");
const { createInterface } = require("node:readline");
const { Readable } = require("node:stream");
const { inspect } = require("node:util");
const { copy, names, lengthAt, hasDriver } = require("./job.json");
const { type } = require("./package.json");
const { ourLimit } = require("./wrapperPrepare.cjs");
const { crash, explained } = require("./wrapperSetup.cjs");

// Whether the file's own driver kept it from running to its end.
let isCutShort = false;

// Runs the file, and returns what compile.cjs has it hand over. Its driver may wait, fail or exit.
async function load() {
  let topLevel;
  globalThis.wrapperTake = (given) => (topLevel = given);

  const { exit } = process;
  const exited = new Error("The file called process.exit as it loaded.");
  let isLoading = true;
  process.exit = (status) => {
    if (isLoading) throw exited;
    exit(status);
  };
  const waiting = new Promise((_, reject) => {
    const silence = new Readable({ read: () => setImmediate(reject, exited) });
    Object.defineProperty(process, "stdin", { value: Object.assign(silence, { fd: 0 }) });
  });
  if (hasDriver) process.on("unhandledRejection", () => {});

  try {
    await Promise.race([type === "module" ? import(`./${copy}`) : require(`./${copy}`), waiting]);
  } catch (error) {
    const mayBeDrivers = hasDriver && explained(error) === error && !isFromImport(error);
    if (topLevel === undefined || (error !== exited && !mayBeDrivers)) throw error;
    isCutShort = true;
    for (const fill of topLevel.fills) attempt(() => fill(standIn));
  } finally {
    isLoading = false;
  }
  return topLevel;
}

const isFromImport = (error) =>
  String(error?.code).endsWith("MODULE_NOT_FOUND") || String(error?.message).startsWith("Not run:");

// A var that was never set would pass for undefined. This fails as an unset const does.
function standIn(name) {
  const fail = () => {
    throw new ReferenceError(`Cannot access '${name}' before initialization`);
  };
  return new Proxy(function () {}, {
    get: fail,
    set: fail,
    has: fail,
    apply: fail,
    construct: fail,
  });
}

const driverAbove = (name) =>
  ourLimit(`Its driver reads input or exits before ${name} is set. Move the driver to the end.`);

function blamingDriver(error) {
  const [, name] = /^Cannot access '(.*)' before initialization/.exec(error?.message) ?? [];
  return isCutShort && name !== undefined ? driverAbove(name) : error;
}

// Reading a name throws if the file does not declare it, or has not come to it.
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const isClass = (value) => /^class\b/.test(Function.prototype.toString.call(value));

// The function's label, and a maker of the function, on a fresh instance if it is a method.
function find({ reads, exported }) {
  const topLevel = (name) => attempt(reads[name]);
  const members = (exports) => Object.keys(exports).map((key) => attempt(() => exports[key]));
  const owners = [
    topLevel("Solution"),
    ...exported().flatMap((exports) => (exports ? [exports, ...members(exports)] : [])),
  ];
  const inSolution = (name) => Number(attempt(() => name in owners[0].prototype) ?? false);
  for (const name of names.toSorted((a, b) => inSolution(b) - inSolution(a))) {
    const found = [topLevel(name), ...owners.map((owner) => attempt(() => owner[name]))].find(
      (value) => typeof value === "function" && !isClass(value),
    );
    const owner = owners.find((value) => attempt(() => value[name]) === found);
    if (found) return [name, () => found.bind(owner)];
    const Class = [topLevel(name), ...owners].find(
      (value) => typeof attempt(() => value.prototype[name]) === "function",
    );
    if (Class) return [`${Class.name}.${name}`, () => Class.prototype[name].bind(new Class())];
  }
  return [];
}

function spell(answer) {
  if (Array.isArray(answer) && answer.length === 2) return answer.map(spell).join(" ");
  const isNumber = typeof answer === "number" || typeof answer === "bigint";
  return isNumber ? String(answer) : inspect(answer).replaceAll("\n", " ");
}

async function serve() {
  const [label, make] = find(await load());
  const channel = new Socket({ fd: 3 });
  if (label === undefined && isCutShort) throw driverAbove(names[0]);
  if (label === undefined) return channel.end("missing\n");
  if (make().length > (lengthAt < 0 ? 1 : 2)) return channel.end("unfit\n");
  channel.write(`ready 64 ${label}\n`);
  for await (const line of createInterface({ input: channel })) {
    const [length, ...row] = line.split(" ").map(Number);
    const call = make();
    const passed = call.length < 2 ? [row] : [row].toSpliced(lengthAt, 0, length);
    channel.write(`${spell(await call(...passed))}\n`);
  }
}

serve().catch((error) => crash(blamingDriver(error)));
