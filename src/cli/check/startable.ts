// Why a program cannot start. The system's own errors blame the wrong file, or look like a crash.
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import which from "which";
import { quietly } from "../../errors";
import { InputError } from "../../text/input-error";
import { languageOf } from "../../judge/languages";
import { shellWords } from "../../text/shell";

/** Throws an error that names the cause, unless `file` can be started. */
export function checkStartable(file: string): void {
  const cause = whyNot(file);
  if (cause !== undefined) throw new InputError(`cannot start ${file}: ${cause}`);
}

function whyNot(file: string): string | undefined {
  const path = which.sync(file, { nothrow: true });
  if (path === null && !existsSync(file)) return "there is no such program.";
  if (path === null && statSync(file).isDirectory()) return "it is a folder.";
  // A binary can be run without the right to read it.
  const line = path === null ? "" : (quietly(() => firstLine(path)) ?? "");
  // A compiled program may have any name, but a source file has no NUL and would be run by sh.
  if (languageOf(file) !== undefined && !line.startsWith("#!") && !line.includes("\0")) {
    return `it is a source file. To test it, run: ${shellWords(["predict-the-winner", "judge", file])}`;
  }
  if (path === null) {
    return file.includes("/")
      ? "it is not executable."
      : `it is not on PATH. For the file here, write ./${file}`;
  }
  if (process.platform === "win32") {
    return /\.(?:cmd|bat)$/i.test(path) ? `it needs a shell. Write cmd /c ${file}` : undefined;
  }

  if (!line.startsWith("#!")) return undefined;
  if (line.endsWith("\r")) return "its #! line ends in CRLF. Save it with LF line endings.";
  const [interpreter, argument = ""] = line.slice(2).trim().split(/\s+/);
  const needed =
    interpreter.endsWith("/env") && /^\w[^=]*$/.test(argument)
      ? [interpreter, argument]
      : [interpreter];
  const missing = needed.find(
    (name) => name !== "" && which.sync(name, { nothrow: true }) === null,
  );
  return missing === undefined
    ? undefined
    : `its #! line names ${missing}, which is not installed.`;
}

function firstLine(path: string): string {
  const start = Buffer.alloc(256);
  const descriptor = openSync(path, "r");
  const length = readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString("utf8", 0, length).split("\n")[0];
}
