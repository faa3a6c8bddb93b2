// Loads the solution, and serves its function as runners/function.ts describes.
const { Socket } = require("node:net");
const { createInterface } = require("node:readline");
const { inspect } = require("node:util");
const { crash } = require("./blame.cjs");
const { loadPastDriver } = require("./driver.cjs");
const { copy, names, lengthAt } = require("./job.json");
const { type } = require("../package.json");

// If the file did not run to its end, this makes the error for a name that it never came to.
let errorForUnset;

// Runs the file, and returns what compile.cjs has it hand over.
async function load() {
  let topLevel;
  globalThis.wrapperTake = (given) => (topLevel = given);
  const path = `../${copy}`;
  errorForUnset = await loadPastDriver(() => (type === "module" ? import(path) : require(path)));
  if (errorForUnset === undefined) return topLevel;
  // A file that it imports stopped it.
  if (topLevel === undefined) throw errorForUnset(names[0]);
  for (const fill of topLevel.fills) attempt(() => fill(standIn));
  return topLevel;
}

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

function blamingDriver(error) {
  const [, name] = /^Cannot access '(.*)' before initialization/.exec(error?.message) ?? [];
  return errorForUnset && name !== undefined ? errorForUnset(name) : error;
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
  if (label === undefined && errorForUnset) throw errorForUnset(names[0]);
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
