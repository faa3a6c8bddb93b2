// Compiles a solution, runs it as a program, or serves its function.
// Its arguments are "compile", "program" or "function", and the JSON that recipe.ts makes.
const { readFileSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { compileFunction } = require("node:vm");

const [mode, job] = process.argv.splice(2);
const { copy, home, names, lengthAt, hasDriver } = JSON.parse(job);

// A file as the body of a sloppy function, without its types. Every line keeps its number.
function plain(file) {
  const text = readFileSync(file, "utf8").replace(/^\ufeff?#!/, "//");
  const transforms = file.endsWith("ts") ? ["imports", "typescript"] : ["imports"];
  return require("./sucrase.cjs")
    .transform(text, { transforms, disableESTransforms: true })
    .code.replace(/^"use strict";/, "")
    .replace(/(?<=var _\w+ = )require(?=\()/g, "wrapperRequire")
    .replace(/\bimport\.meta\b/g, "wrapperMeta");
}

// Runs a file's code. It is in a function of its own, so that it may declare any of these names.
function run(code, file, module, isMain, show = undefined, kind = "") {
  const { pathToFileURL } = require("node:url");
  const path = require("node:path").resolve(file);
  const meta = { url: pathToFileURL(path).href, filename: path, dirname: __dirname, main: isMain };
  const load = Module.createRequire(file === copy ? `${home}/${copy}` : file);
  if (isMain) load.main = module;
  const given = { require: load, module, exports: module.exports, __filename: path, __dirname };
  Object.assign(given, { wrapperRequire: load, wrapperMeta: meta, wrapperShow: show });
  const body = `return (${kind} function () {${code}\n}).call(exports);`;
  return compileFunction(body, Object.keys(given), { filename: file })(...Object.values(given));
}

function compile() {
  let code = readFileSync(copy, "utf8");
  let complaint;
  try {
    code = plain(copy);
  } catch (error) {
    // Node takes some old JavaScript that Sucrase does not.
    complaint = `${copy}:${error.loc?.line}: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
  }
  try {
    compileFunction(`async function wrapper() {${code}\n}`, [], { filename: copy });
    writeFileSync("compiled.js", code);
  } catch (error) {
    console.error(complaint ?? `${error.stack.split("\n")[0]}: ${error.message}`);
    process.exit(1);
  }
}

// The user's other files are compiled as they are needed. Packages are left to Node.
const asNodeDoes = Module._extensions[".js"];
for (const extension of [".js", ".mjs", ".ts", ".mts", ".cts"]) {
  Module._extensions[extension] = (module, file) =>
    /\/node_modules\/.*js$|\.cjs$/.test(file)
      ? asNodeDoes(module, file)
      : run(plain(file), file, module, false);
}
// TypeScript imports game.ts as ./game.js.
const resolve = Module._resolveFilename;
Module._resolveFilename = (request, ...rest) => {
  try {
    return resolve(request, ...rest);
  } catch {
    return resolve(request.replace(/^(\..*\.[cm]?)js$/, "$1ts"), ...rest);
  }
};

// Runs the file, and returns a reader of its top level. Its driver may wait for input, fail or exit.
async function load(module) {
  const { exit } = process;
  const exited = new Error("The file called process.exit as it loaded.");
  process.exit = () => {
    throw exited;
  };
  const silence = new (require("node:stream").PassThrough)();
  const waiting = new Promise((resolve) => {
    const get = () => (setImmediate(resolve), Object.assign(silence, { fd: 0 }));
    Object.defineProperty(process, "stdin", { get });
  });
  // This comes first, so the file need not run to its end.
  const cases = [...names, "Solution"].map((name) => `if (name === "${name}") return ${name};`);
  const shown = `wrapperShow((name) => { try { ${cases.join("")} } catch {} });`;
  let topLevel;
  try {
    const code = shown + readFileSync("compiled.js", "utf8");
    await Promise.race([
      run(code, copy, module, false, (read) => (topLevel = read), "async"),
      waiting,
    ]);
  } catch (error) {
    if (error !== exited && (!hasDriver || error?.code === "MODULE_NOT_FOUND")) throw error;
  } finally {
    process.exit = exit;
  }
  return topLevel;
}

const isClass = (value) => typeof value === "function" && /^class\b/.test(String(value));

// The function's label, and a maker of the function, on a fresh instance if it is a method.
function find(topLevel, exported) {
  const owners = [
    topLevel("Solution"),
    exported,
    exported?.default,
    ...Object.values(exported ?? {}),
  ];
  const inSolution = (name) => Number(name in (owners[0]?.prototype ?? {}));
  for (const name of names.toSorted((a, b) => inSolution(b) - inSolution(a))) {
    const found = [topLevel(name), ...owners.map((owner) => owner?.[name])].find(
      (value) => typeof value === "function" && !isClass(value),
    );
    const owner = owners.find((value) => value?.[name] === found);
    if (found) return [name, () => found.bind(owner)];
    const Class = [topLevel(name), ...owners].find(
      (value) => typeof value?.prototype?.[name] === "function",
    );
    if (Class) return [`${Class.name}.${name}`, () => Class.prototype[name].bind(new Class())];
  }
  return [];
}

function spell(answer) {
  if (Array.isArray(answer) && answer.length === 2) return answer.map(spell).join(" ");
  const isNumber = typeof answer === "number" || typeof answer === "bigint";
  return isNumber ? String(answer) : require("node:util").inspect(answer).replaceAll("\n", " ");
}

async function serve(module) {
  const [label, make] = find(await load(module), module.exports);
  const channel = new (require("node:net").Socket)({ fd: 3 });
  if (label === undefined) return channel.end("missing\n");
  if (make().length > (lengthAt < 0 ? 1 : 2)) return channel.end("unfit\n");
  channel.write(`ready 64 ${label}\n`);
  for await (const line of require("node:readline").createInterface({ input: channel })) {
    const [length, ...row] = line.split(" ").map(Number);
    const call = make();
    const passed = call.length < 2 ? [row] : [row].toSpliced(lengthAt, 0, length);
    channel.write(`${spell(await call(...passed))}\n`);
  }
}

process.on("uncaughtException", (error) => {
  console.error(error?.stack ?? error);
  process.exit(1);
});
if (mode === "compile") compile();
else if (mode === "function") serve({ exports: {} });
else {
  process.argv[1] = `${__dirname}/${copy}`;
  run(readFileSync("compiled.js", "utf8"), copy, { exports: {} }, true, undefined, "async");
}
