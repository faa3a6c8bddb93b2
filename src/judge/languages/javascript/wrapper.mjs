// Serves a solution's function. Its argument is the JSON that recipe.ts makes.
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { inspect } from "node:util";

const { bundle, names, lengthAt, hasDriver, takesTruthy } = JSON.parse(process.argv[2]);

process.on("uncaughtException", (error) => {
  console.error(error?.stack ?? error);
  process.exit(1);
});

// Runs the file, and returns its exports. Its own driver may wait for input, fail on none, or exit.
async function load() {
  const { exit } = process;
  const exited = new Error("The file called process.exit as it loaded.");
  process.exit = () => {
    throw exited;
  };
  const silence = new PassThrough();
  const waiting = new Promise((resolve) => {
    const get = () => (setImmediate(resolve), Object.assign(silence, { fd: 0 }));
    Object.defineProperty(process, "stdin", { get });
  });
  try {
    const loaded = await Promise.race([import(`./${bundle}`), waiting]);
    return loaded?.default ?? loaded;
  } catch (error) {
    if (error !== exited && !hasDriver) throw error;
  } finally {
    process.exit = exit;
  }
}

const isClass = (value) => typeof value === "function" && /^class\b/.test(String(value));

// The function's label, and a maker of the function, on a fresh instance if it is a method.
function find(topLevel, exported) {
  const owners = [topLevel.Solution, exported, exported?.default, ...Object.values(exported ?? {})];
  const inSolution = (name) => Number(name in (topLevel.Solution?.prototype ?? {}));
  for (const name of names.toSorted((a, b) => inSolution(b) - inSolution(a))) {
    const found = [topLevel[name], ...owners.map((owner) => owner?.[name])].find(
      (value) => typeof value === "function" && !isClass(value),
    );
    const owner = owners.find((value) => value?.[name] === found);
    if (found) return [name, () => found.bind(owner)];
    const Class = [topLevel[name], ...owners].find(
      (value) => typeof value?.prototype?.[name] === "function",
    );
    if (Class) return [`${Class.name}.${name}`, () => Class.prototype[name].bind(new Class())];
  }
  return [];
}

function spell(answer) {
  if (Array.isArray(answer) && answer.length === 2) return answer.map(spell).join(" ");
  if (takesTruthy && typeof answer === "number") return String(Boolean(answer));
  const isNumber = typeof answer === "number" || typeof answer === "bigint";
  return isNumber ? String(answer) : inspect(answer).replaceAll("\n", " ");
}

const exported = await load();
const [label, make] = find(globalThis.wrapperTopLevel?.() ?? {}, exported);
const channel = new Socket({ fd: 3 });
if (label === undefined || make().length > (lengthAt < 0 ? 1 : 2)) {
  channel.end(label === undefined ? "missing\n" : "unfit\n");
} else {
  channel.write(`ready 64 ${label}\n`);
  for await (const line of createInterface({ input: channel })) {
    const [length, ...row] = line.split(" ").map(Number);
    const call = make();
    const passed = call.length < 2 ? [row] : [row].toSpliced(lengthAt, 0, length);
    channel.write(`${spell(await call(...passed))}\n`);
  }
}
