// Runs before the solution, and before each of its workers. It lets the copy find what lies beside
// the original, and explains a crash that a limit of ours caused.
const Module = require("node:module");
const { isMainThread } = require("node:worker_threads");
const { copy, home, kind, source } = require("./job.json");
const { type } = require("./package.json");
const { isUsers, ourLimit, prepare } = require("./wrapperPrepare.cjs");

const solution = `${__dirname}/${copy}`;
const original = Object.assign(new Module(copy), {
  filename: `${home}/${copy}`,
  paths: Module._nodeModulePaths(home),
});

const resolve = Module._resolveFilename;
Module._resolveFilename = (request, parent, ...rest) => {
  const from = parent?.filename === solution ? original : parent;
  try {
    return resolve(request, from, ...rest);
  } catch (error) {
    // TypeScript imports game.ts as ./game.js.
    if (!/^\..*js$/.test(request)) throw error;
    return resolve(request.replace(/js$/, "ts"), from, ...rest);
  }
};

const asNodeDoes = Module._extensions[".js"];
for (const extension of [".js", ".mjs", ".ts", ".mts", ".cts"]) {
  Module._extensions[extension] = (module, file) => {
    if (file === solution || !isUsers(file)) return asNodeDoes(module, file);
    const { code, format } = prepare(file);
    if (format === "module" && !process.features.require_module) {
      throw ourLimit("It requires a module, which needs Node 20.19 or 22.12.");
    }
    module._compile(code, file, format);
  };
}

globalThis.wrapperIsMainThread = isMainThread;
// TypeScript is mostly compiled to a script, so people mix import with these. Only a name such as
// a.mjs rules that out.
if (type === "module" && !/\.m[jt]s$/.test(source)) {
  const module = { exports: {} };
  const require = Module.createRequire(solution);
  if (kind === "program") require.main = module;
  Object.assign(globalThis, {
    require,
    module,
    exports: module.exports,
    __filename: solution,
    __dirname,
  });
}

// What LeetCode's Node 22 has, and Node 20 lacks.
const NEWER_BUILT_INS = [
  ["Object", Object, "groupBy"],
  ["Map", Map, "groupBy"],
  ["Array", Array, "fromAsync"],
  ["Promise", Promise, "withResolvers"],
  ["ArrayBuffer.prototype", ArrayBuffer.prototype, "transfer transferToFixedLength"],
  ["Set.prototype", Set.prototype, "union intersection difference symmetricDifference"],
  ["Set.prototype", Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom"],
  [
    "Iterator.prototype",
    Object.getPrototypeOf(Object.getPrototypeOf([].values())),
    "map filter take drop flatMap reduce toArray forEach some every find",
  ],
];

// Those that the solution has looked for in vain. They stay undefined, and it may supply its own.
const missed = new Map();
for (const [label, owner, names] of NEWER_BUILT_INS) {
  for (const name of names.split(" ").filter((name) => !(name in owner))) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => void missed.set(name, `${label}.${name}`),
      set(value) {
        missed.delete(name);
        Object.defineProperty(this, name, { value, writable: true, configurable: true });
      },
    });
  }
}

/** The error as it should be reported: as a limit of ours, if it is one. */
function explained(error) {
  const message = String(error?.message);
  const [, used] = [...missed].find(([name]) => message.includes(`${name} is not a`)) ?? [];
  const lacking = used ?? /^(Iterator) is not defined/.exec(message)?.[1];
  if (lacking) return ourLimit(`It needs ${lacking}, which Node has from version 22 on.`);
  // tsc would have dropped a type, or made the import a require.
  const isUnlinked = /does not provide an export named|^Named export/.test(message);
  if (!isUnlinked || !source.endsWith("ts")) return error;
  return ourLimit("It imports a name that Node cannot find. Compile it with tsc first.");
}

function crash(error) {
  const reported = explained(error);
  console.error(reported?.stack ?? reported);
  process.exit(1);
}

if (isMainThread) process.on("uncaughtException", crash);

module.exports = { crash, explained };
