// Loads a file whose function we call, and stops its driver where that reads input or exits.
// It only notes what happens. src/judge/loading.ts decides what that means.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { Readable } = require("node:stream");
const { setImmediate: nextTurn } = require("node:timers/promises");
const { crash, kindOf, notRun, reportOf, stopped } = require("./blame.cjs");

const STANDARD_INPUT = [0, "/dev/stdin", "/dev/fd/0"];
const READERS = ["readFileSync", "readSync", "openSync", "readFile", "read", "open"];

// The number of the top-level statement that is running, which the copy keeps up.
globalThis.wrapperAt = 0;
const seen = { isCalling: false };

function readOrStop(read, self, args) {
  if (!STANDARD_INPUT.includes(args[0])) return read.apply(self, args);
  seen.read ??= wrapperAt;
  throw stopped("It reads input.");
}

function withholdInput(onWaiting) {
  for (const owner of [fs, fs.promises]) {
    for (const name of READERS.filter((name) => name in owner)) {
      owner[name] = new Proxy(owner[name], { apply: readOrStop });
    }
  }
  process.argv = new Proxy(process.argv, {
    get(argv, key) {
      // The first two are Node and the file itself.
      if (key !== "0" && key !== "1") seen.look = wrapperAt;
      return argv[key];
    },
  });
  const { exit } = process;
  process.exit = (status = 0) => {
    if (seen.isCalling) exit(status);
    seen.stop ??= wrapperAt;
    throw stopped(`It exits with status ${status}.`, status === 0 ? "input" : "exit");
  };
  // A stream starts to read a turn after the statement that took it.
  let takenAt;
  function read() {
    seen.read ??= takenAt;
    setImmediate(onWaiting, stopped("It waits for input."));
  }
  const silence = Object.assign(new Readable({ read }), { fd: 0 });
  Object.defineProperty(process, "stdin", { get: () => ((takenAt = wrapperAt), silence) });
  syncBuiltinESMExports();
}

function failLater(error) {
  const kind = kindOf(error);
  const hasOwnHandler = process.listenerCount("uncaughtException") > 1;
  if (hasOwnHandler || kind === "input" || (kind === "exit" && "read" in seen)) return;
  const isClear = kind === "error" && !("read" in seen || "look" in seen);
  crash(isClear ? error : notRun("It failed in a callback, perhaps for want of input.", error));
}

/** Runs `load`, and writes down what the file did. */
async function loadPastDriver(load) {
  process.on("uncaughtException", failLater);
  try {
    await Promise.race([new Promise((_, reject) => withholdInput(reject)), load()]);
  } catch (error) {
    seen.stop ??= wrapperAt;
    Object.assign(seen, { kind: kindOf(error), error: reportOf(error) });
  }
  globalThis.wrapperAt = Number.MAX_SAFE_INTEGER;
  await nextTurn();
  fs.writeFileSync(`${__dirname}/../loading.json`, JSON.stringify(seen));
}

module.exports = { loadPastDriver, seen };
