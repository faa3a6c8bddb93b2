// Reads what a compiler or a crash wrote.
import { shortageIn } from "../host";
import { lacksVersion, notInstalled, Refusal } from "../refusal";
import type { Job, Language } from "./language";

const SANITIZERS_REPORT = /^(?:={9}|AddressSanitizer:DEADLYSIGNAL|.*:\d+:\d+: runtime error: )/m;
const SANITIZERS_FINDING =
  /(?:runtime error|ERROR: AddressSanitizer): (.*?)(?: on (?:unknown )?address.*)?$/m;
const NOT_THE_USERS =
  /\bwrapper\/?\w*\.\w+:\d|\bnode:internal|^Node\.js v|^# command-line-arguments/i;

/**
 * The refusal for errors that show something to be missing here. The site may well have it, so it is
 * no fault. That may be a guess, so the refusal keeps the errors.
 */
export function missingIn(
  errors: string,
  { missingPackage, otherVersions = [], ourLimit }: Language,
): Refusal | undefined {
  const [line, sentence] = ourLimit?.exec(errors) ?? [];
  const name = missingPackage.exec(errors)?.slice(1).find(Boolean);
  const [, version] = otherVersions.find(([error]) => error.test(errors)) ?? [];
  const shortage = shortageIn(errors);
  if (shortage !== undefined) return shortage;
  if (line !== undefined) return new Refusal("not-run", sentence, errors.replace(line, ""));
  if (name !== undefined) return notInstalled(name, errors);
  // Many programs read standard input on Linux, as judges have it, and input.txt elsewhere.
  if (process.platform !== "linux" && /\bENOENT\b|\bFileNotFound/.test(errors)) {
    return new Refusal("not-run", "Away from Linux, it may read its input from a file.", errors);
  }
  return version === undefined ? undefined : lacksVersion(version, errors);
}

/** A sanitizer's report as one line, with the innermost place in the solution. */
export function sanitizersBlame(errors: string, { copy }: Language): string | undefined {
  const start = errors.search(SANITIZERS_REPORT);
  const report = start < 0 ? "" : errors.slice(start);
  const [place = copy] = new RegExp(`${copy}:\\d+`).exec(report) ?? [];
  const [, what] = SANITIZERS_FINDING.exec(report) ?? [];
  return what === undefined ? undefined : `${place}: ${what}`;
}

/** Puts the user's path for the copy's, and drops what is about a wrapper or the runtime. */
export function inUsersTerms(errors: string, { file, workspace }: Job, language: Language): string {
  const blame = sanitizersBlame(errors, language);
  const copy = new RegExp(`(?:\\.\\.?/)*\\b${language.copy.replace(".", "\\.")}\\b`, "g");
  const abridged =
    blame === undefined ? errors : errors.slice(0, errors.search(SANITIZERS_REPORT)) + blame;
  return abridged
    .replaceAll(`file://${workspace.folder}/`, "")
    .replaceAll(`${workspace.folder}/`, "")
    .split("\n")
    .filter((line) => !NOT_THE_USERS.test(line))
    .join("\n")
    .replace(copy, () => file);
}
