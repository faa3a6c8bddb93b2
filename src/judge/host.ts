// Failures that are the host's doing, and no solution's.
import { Refusal } from "./refusal";

// How the system's errors are spelled: by their codes, as signals, and in the C library's words.
const SHORTAGES: readonly (readonly [sign: RegExp, cause: string])[] = [
  [/\bENOSPC\b|\bEDQUOT\b|no space left on|disk quota/i, "The temporary folder is full."],
  [
    /\bEFBIG\b|\bSIGXFSZ\b|file too large|file size limit/i,
    "The host allows only small files in the temporary folder (ulimit -f).",
  ],
  [
    /\bE[MN]FILE\b|too many open files|shared object file: Error 24/i,
    "The host allows too few open files. Raise ulimit -n, or lower --jobs.",
  ],
  [
    /spawn \S* ?(?:EAGAIN|ENOMEM)|fork: .*(?:unavailable|allocate)|cannot fork/i,
    "The host has no room for another process. Lower --jobs.",
  ],
];

/** The refusal for errors that show the host to be short of something, if they do. */
export function shortageIn(errors: string): Refusal | undefined {
  for (const [sign, cause] of SHORTAGES) {
    const line = errors.split("\n").find((text) => sign.test(text));
    if (line !== undefined) return new Refusal("not-run", cause, line);
  }
  return undefined;
}
