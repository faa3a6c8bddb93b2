// Loads a file whose function we call, and sees by what it does whether it has a driver of its own.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { Readable } = require("node:stream");
const { crash, explained, mayBeHosts, notRun, summaryOf } = require("./blame.cjs");

const STANDARD_INPUT = [0, "/dev/stdin", "/dev/fd/0"];
const READERS = ["readFileSync", "readSync", "openSync", "readFile", "read", "open"];
// Browsers and some contests give a script these to read with.
const ASKS_FOR_INPUT = /^(?:prompt|readline) is not defined/;

// Whether the file has read its input, used its arguments or exited. We give it nothing to read, so
// a failure after that is no fault.
let hasDriven = false;

function watchReading() {
  for (const owner of [fs, fs.promises]) {
    for (const name of READERS.filter((name) => name in owner)) {
      owner[name] = new Proxy(owner[name], {
        apply(read, self, args) {
          hasDriven ||= STANDARD_INPUT.includes(args[0]);
          return read.apply(self, args);
        },
      });
    }
  }
  process.argv = new Proxy(process.argv, {
    get(argv, key) {
      // The first two are Node and the file itself.
      hasDriven ||= key !== "0" && key !== "1";
      return argv[key];
    },
  });
  syncBuiltinESMExports();
}

// Settles as `load` does, unless the file exits or waits for input first.
async function untilItStops(load) {
  const { exit } = process;
  const stopped = new Error("The file exited or waited for input as it loaded.");
  let isLoading = true;
  process.exit = (status) => {
    if (!isLoading) exit(status);
    hasDriven = true;
    throw stopped;
  };
  const waiting = new Promise((_, reject) => {
    function read() {
      hasDriven = true;
      setImmediate(reject, stopped);
    }
    const silence = Object.assign(new Readable({ read }), { fd: 0 });
    Object.defineProperty(process, "stdin", { value: silence });
  });
  watchReading();
  try {
    await Promise.race([load(), waiting]);
  } finally {
    isLoading = false;
  }
}

// Whether the cause is plain without us: a missing import, or a limit of ours.
const isKnown = (error) =>
  explained(error) !== error || /^(?:Not run:|Cannot find module)/.test(error?.message);

// A missing file may be a driver's input.
const isExcused = (error) =>
  error?.code === "ENOENT" || ASKS_FOR_INPUT.test(error?.message) || (hasDriven && !isKnown(error));

function withDoubt(error) {
  if (isKnown(error) || !mayBeHosts(error)) return error;
  return notRun(`It may be written for a test runner or another host. ${summaryOf(error)}`);
}

/**
 * Runs `load`. If the file's driver stops it, this returns a function that makes the error for a
 * name that was left unset. It throws any other failure.
 */
async function loadPastDriver(load) {
  // A driver or a test may also fail later, in a callback.
  process.off("uncaughtException", crash);
  process.on("uncaughtException", (error) => isExcused(error) || crash(withDoubt(error)));
  try {
    await untilItStops(load);
    return undefined;
  } catch (error) {
    if (!isExcused(error)) throw withDoubt(error);
    if (!hasDriven && error.code === "ENOENT") {
      return (name) =>
        notRun(`It could not open a file before ${name} was set. ${summaryOf(error)}`);
    }
    return (name) =>
      notRun(`Its driver reads input or exits before ${name} is set. Move the driver to the end.`);
  }
}

module.exports = { loadPastDriver };
