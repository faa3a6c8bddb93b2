// The problem that a file is named for.
import { parse, sep } from "node:path";
import { PROBLEM_NAMES, PROBLEMS, type ProblemName } from "../testing/problems";

// These say nothing of the problem, so the folder above has to.
const PLAIN_NAME =
  /^(?:(?:my )?(?:main|sol|soln|solution|solve|code|answer|prog|program|index)(?: \d)?|src|bin)$/;
const NOT_A_SOLUTION = /\b(?:tests?|gen|generator|checker|validator|stress)\b/;
// A library's class or a demonstration reads nothing.
const READS_INPUT = /input|stdin|\bcin\b|scan|System\.in|read|open|fstream|getchar/i;

// "RemovalGame_1097" as "removal game 1097".
function wordsOf(name: string): string {
  return name
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})|[^\p{L}\d]+/gu, " ")
    .trim()
    .toLowerCase();
}

/** The problem that a path names, by its file or, if that has a plain name, by its folder. */
export function problemByName(path: string, text: string): ProblemName | undefined {
  const { dir, name } = parse(path);
  const [file, ...folders] = [...dir.split(sep), name].map(wordsOf).reverse();
  if (NOT_A_SOLUTION.test(file)) return undefined;
  // "11062. 카드 게임/카드 게임.js" repeats a part of its folder's name.
  const needsFolder = PLAIN_NAME.test(file) || ` ${folders[0]} `.includes(` ${file} `);
  const folder = folders.find((words) => !PLAIN_NAME.test(words)) ?? "";
  const names = needsFolder ? [file, folder] : [file];
  const whole = [file, ...folders].join(" / ");
  return PROBLEM_NAMES.find((problem) =>
    PROBLEMS[problem].fileNames?.some(([pattern, inPath, inText]) => {
      if (!names.some((words) => pattern.test(words))) return false;
      if (inPath === undefined) return true;
      // A common name also needs a sign of the site.
      const hasSign = inPath.test(whole) || inText?.test(text) === true;
      return hasSign && READS_INPUT.test(text);
    }),
  );
}
