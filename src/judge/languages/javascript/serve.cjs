// Loads the solution, and serves its function as runners/function.ts describes.
const { Socket } = require("node:net");
const { createInterface } = require("node:readline");
const { inspect } = require("node:util");
const { crash } = require("./blame.cjs");
const { loadPastDriver, seen } = require("./driver.cjs");
const { copy, names, lengthAt } = require("./job.json");
const { type } = require("../package.json");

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
  // The copy hands its top level over, unless a file that it imports stops it first.
  let topLevel = { reads: {}, exported: () => [] };
  globalThis.wrapperTake = (given) => (topLevel = given);
  const file = `../${copy}`;
  await loadPastDriver(async () => (type === "module" ? import(file) : require(file)));
  const [label, make] = find(topLevel);
  const channel = new Socket({ fd: 3 });
  if (label === undefined) return channel.end("missing\n");
  if (make().length > (lengthAt < 0 ? 1 : 2)) return channel.end("unfit\n");
  channel.write(`ready 64 ${label}\n`);
  for await (const line of createInterface({ input: channel })) {
    const [length, ...row] = line.split(" ").map(Number);
    const call = make();
    const passed = call.length < 2 ? [row] : [row].toSpliced(lengthAt, 0, length);
    seen.isCalling = true;
    const answer = call(...passed);
    seen.isCalling = false;
    channel.write(`${spell(await answer)}\n`);
  }
}

serve().catch(crash);
