import { extname } from "node:path";
import type { Language } from "./language";
import { c } from "./c/recipe";
import { cpp } from "./cpp/recipe";
import { go } from "./go/recipe";
import { java } from "./java/recipe";
import { javascript } from "./javascript/recipe";
import { python } from "./python/recipe";
import { rust } from "./rust/recipe";

const LANGUAGES: readonly Language[] = [python, cpp, c, java, go, rust, javascript];

/** The extensions of every language. */
export const EXTENSIONS: readonly string[] = LANGUAGES.flatMap(({ extensions }) => extensions);

/** The language that a file's extension names. */
export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
}
