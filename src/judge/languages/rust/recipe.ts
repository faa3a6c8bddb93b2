import { type Job, type Language, noSuchFunction } from "../language";
import { C_NON_CODE, findDefinition } from "../source-text";
import { compile, findTool, launch, launchNative, write } from "../toolchain";

const SCOPE = /.*\b(?:mod\s+(\w+)|impl\b.*?([\w:]+))\s*$/s;

/** Rust. The solution becomes a module of the wrapper, so its own `main` and attributes do no harm. */
export const rust: Language = {
  id: "rust",
  extensions: [".rs"],
  copy: "solution.rs",
  nonCode: C_NON_CODE,
  missingPackage:
    /(?:can't find crate for|undeclared crate or module|unlinked crate|missing crate) `(\w+)`|unresolved import `([\w:]+)`/,

  async build(job) {
    const isFunction = job.functions.length > 0;
    // A glob import gives way to a `struct Solution` of the file's own.
    write(
      job,
      this.copy,
      isFunction ? `${job.text}\nuse super::*; include!("wrapper_call.rs");\n` : job.text,
    );
    if (isFunction) {
      write(
        job,
        "wrapper_call.rs",
        `pub fn wrapper_call() { crate::wrapper::serve(${callee(job)}) }\n`,
      );
    }
    const flags = [
      "--edition=2021",
      "-O",
      "--cap-lints=allow",
      "--error-format=short",
      "-o",
      "solution",
    ];
    await compile(
      launch(job, [...findTool(["rustc"]), ...flags, isFunction ? "wrapper.rs" : this.copy]),
      this.copy,
    );
    return launchNative(job, { RUST_BACKTRACE: "0" });
  },
};

function callee(job: Job): string {
  const definition = findDefinition(
    job.code,
    job.functions,
    (name) => `\\bfn\\s+${name}\\s*(?:<[^(]*)?\\(([&\\s]*(?:mut\\s+)?self\\b)?`,
  );
  if (definition === undefined) throw noSuchFunction(job);
  const { name, match, scopes } = definition;
  const path = scopes.flatMap((scope) => SCOPE.exec(scope)?.slice(1).filter(Boolean) ?? []);
  return match[1] === undefined
    ? [...path, name].join("::")
    : `|row| (${path.join("::")} {}).${name}(row)`;
}
