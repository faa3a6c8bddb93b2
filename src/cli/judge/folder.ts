// The source files among some files and folders.
import { existsSync, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { quietly } from "../../errors";
import { languageOf } from "../../judge/languages";
import { counted } from "../../text/wording";

const OTHER_PEOPLES = /^(?:\..*|node_modules|site-packages|__MACOSX|__pycache__)$/;
// What Python's venv, virtualenv and conda put in an environment, whatever its name.
const IN_ENVIRONMENT = ["pyvenv.cfg", "bin/activate", "conda-meta"];
// What somebody may have handed in. It gets a record, although it cannot be judged.
const SUBMISSIONS = [
  /\.(?:kts?|scala|groovy|cs|fs|vb|swift|mm?|rb|php|pl|lua|r|jl|dart|hs|ml|exs?|erl)$/i,
  /\.(?:clj|rkt|scm|lisp|pas|nim|zig|f\d\d|[jt]sx|py[w23]|ipynb)$/i,
  /\.(?:zip|rar|7z|tar|t?gz)$/i,
  /\.(?:pdf|docx?|rtf|\w{1,4}\.txt)$/i,
];
const MOST_NAMED = 10;
const BY_NAME = new Intl.Collator("en", { numeric: true });

/** Whether a path is a folder. */
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/**
 * The files in a folder, at any depth, in the order of their names.
 * Links to folders are not followed.
 */
export function filesIn(folder: string): { path: string; isSource: boolean }[] {
  const entries = quietly(() => readdirSync(folder, { withFileTypes: true }));
  // A folder that cannot be read gets a verdict of its own.
  if (entries === undefined) return [{ path: folder, isSource: true }];
  return entries
    .filter(({ name }) => !OTHER_PEOPLES.test(name))
    .sort((a, b) => BY_NAME.compare(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      const isSubmission = SUBMISSIONS.some((pattern) => pattern.test(entry.name));
      const isSource = isSubmission || languageOf(path) !== undefined;
      if (!entry.isDirectory()) return [{ path, isSource }];
      return IN_ENVIRONMENT.some((name) => existsSync(join(path, name))) ? [] : filesIn(path);
    });
}

/** The notice for files that are no source: their names or, if they are many, their kinds. */
export function passedOver(paths: readonly string[]): string {
  const kinds = new Map<string, string[]>();
  for (const path of paths) {
    const kind = extname(path).toLowerCase() || "with no extension";
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(path);
  }
  const counts = [...kinds].map(([kind, all]) =>
    all.length === 1 ? all[0] : `${all.length} ${kind}`,
  );
  const listed = (paths.length > MOST_NAMED ? counts : paths).join(", ");
  return `passed over ${counted(paths.length, "file")} with no source: ${listed}.`;
}
