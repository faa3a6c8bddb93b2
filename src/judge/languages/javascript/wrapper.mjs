// Serves a solution's function. Arguments: the bundled solution, then the function's names.
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { inspect } from "node:util";

const [bundle, ...names] = process.argv.slice(2);

process.on("uncaughtException", (error) => {
  console.error(error?.stack ?? error);
  process.exit(1);
});

const isClass = (value) => typeof value === "function" && /^class\b/.test(String(value));

// The function's label, and a maker of the function, on a fresh instance if it is a method.
function find(topLevel, exported) {
  const owners = [topLevel.Solution, exported, exported?.default, ...Object.values(exported ?? {})];
  for (const name of names) {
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
  const isNumber = typeof answer === "number" || typeof answer === "bigint";
  return isNumber ? String(answer) : inspect(answer).replaceAll("\n", " ");
}

const loaded = await import(`./${bundle}`);
const [label, make] = find(globalThis.wrapperTopLevel ?? {}, loaded.default ?? loaded);
const channel = new Socket({ fd: 3 });
if (label === undefined || make().length > 1) {
  channel.end(label === undefined ? "missing\n" : "unfit\n");
} else {
  channel.write(`ready 64 ${label}\n`);
  for await (const line of createInterface({ input: channel })) {
    channel.write(`${spell(await make()(line.split(" ").slice(1).map(Number)))}\n`);
  }
}
