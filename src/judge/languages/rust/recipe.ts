import type { Job, Language } from "../language";
import { C_NON_CODE, findDefinition, lengthPlace } from "../source-text";
import { complaintsOf, findTool, launch, launchNative, refusalFor } from "../toolchain";
import wrapper from "./wrapper.rs?raw";

const SCOPE = /^.*\b(?:mod\s+(\w+)|impl\b.*?([\w:]+))\s*$/s;

/**
 * Rust. The solution becomes a module of the wrapper, so its own `main` and attributes do no harm.
 */
export const rust: Language = {
  id: "rust",
  extensions: [".rs"],
  copy: "solution.rs",
  nonCode: C_NON_CODE,
  missingPackage:
    /(?:can't find crate for|undeclared crate or module|unlinked crate|missing crate) `(\w+)`|unresolved import `([\w:]+)`/,
  otherVersions: [[/E0658|unstable (?:library )?feature|Rust 2024/, "a newer Rust"]],

  async build(job) {
    const { workspace, text } = job;
    const isFunction = job.kind === "function";
    workspace.write({ [this.copy]: text });
    if (isFunction) {
      workspace.write({
        // A glob import gives way to a `struct Solution` of the file's own.
        [this.copy]: `${text}\nuse super::*; include!("wrapper_call.rs");\n`,
        "wrapper.rs": wrapper,
        "wrapper_call.rs": `pub fn wrapper_call() { crate::wrapper::serve(${callee(job)}) }\n`,
      });
    }
    const flags = ["-O", "--cap-lints=allow", "--error-format=short", "-o", "solution"];
    const command = [...findTool(["rustc"]), ...flags, isFunction ? "wrapper.rs" : this.copy];
    const build = (edition: number): Promise<string | undefined> =>
      complaintsOf(workspace, launch(workspace, [...command, `--edition=${edition}`]));

    // Each edition refuses some code that the other takes, and an old compiler has only the first.
    const complaints = await build(2021);
    const newer = complaints === undefined ? undefined : await build(2024);
    if (complaints === undefined || newer === undefined) return launchNative(workspace);
    const isNewer = complaints.includes("2024") && newer.includes(this.copy);
    throw refusalFor(isNewer ? newer : complaints, this.copy);
  },
};

function callee(job: Job): string {
  const { name, match, scopes } = findDefinition(
    job,
    (name) => `\\bfn\\s+${name}\\s*(?:<[^(]*)?\\(([&\\s]*(?:mut\\s+)?self\\b)?`,
  );
  const path = scopes.flatMap((scope) => SCOPE.exec(scope)?.slice(1).filter(Boolean) ?? []);
  const target =
    match[1] === undefined ? [...path, name].join("::") : `(${path.join("::")} {}).${name}`;
  const passed = ["row", "length as _, row", "row, length as _"][lengthPlace(job) + 1];
  return `|row, length| ${target}(${passed})`;
}
