// Runs before the solution, and before each of its workers. It lets the copy find what lies beside
// the original.
const Module = require("node:module");
const { dirname, isAbsolute, join, relative } = require("node:path");
const { isMainThread } = require("node:worker_threads");
const { crash } = require("./blame.cjs");
const { copy, home, kind, source } = require("./job.json");
const { isUsers, prepareToRequire } = require("./prepare.cjs");
const { type } = require("../package.json");

const solution = require.resolve(`../${copy}`);
const original = Object.assign(new Module(copy), {
  filename: `${home}/${copy}`,
  paths: Module._nodeModulePaths(home),
});

const resolve = Module._resolveFilename;
Module._resolveFilename = (request, parent, ...rest) => {
  const from = parent?.filename === solution ? original : parent;
  const choices = [
    request,
    // TypeScript imports game.ts as ./game.js.
    request.replace(/(?<=^\..*)js$/, "ts"),
    // A full path from __dirname leads to the copy's folder.
    isAbsolute(request) ? join(home, relative(dirname(solution), request)) : request,
  ];
  for (const choice of choices) {
    try {
      return resolve(choice, from, ...rest);
    } catch {}
  }
  return resolve(request, from, ...rest);
};

const asNodeDoes = Module._extensions[".js"];
for (const extension of [".js", ".mjs", ".ts", ".mts", ".cts"]) {
  Module._extensions[extension] = (module, file) => {
    if (file === solution || !isUsers(file)) return asNodeDoes(module, file);
    const { code, format } = prepareToRequire(file);
    module._compile(code, file, format);
  };
}

// TypeScript is mostly compiled to a script, so people mix import with these. Only a name such as
// a.mjs rules that out.
if (type === "module" && !/\.m[jt]s$/.test(source)) {
  const module = { exports: {} };
  const require = Module.createRequire(solution);
  if (kind === "program") require.main = module;
  Object.assign(globalThis, { require, module, exports: module.exports });
  Object.assign(globalThis, { __filename: solution, __dirname: dirname(solution) });
}

globalThis.wrapperIsMain = kind === "program" && isMainThread;

process.on("uncaughtExceptionMonitor", (error) => {
  const isHandled =
    process.listenerCount("uncaughtException") > 0 || process.hasUncaughtExceptionCaptureCallback();
  if (isMainThread && !isHandled) crash(error);
});
