// The judges' versions of the game. Every tool reads this table.
import type { OutcomeKind } from "./answers";

/** How a row is written as a program's input. */
export interface Format {
  /** After a line with their count, how many values go on a line. "list" is a bare `[1,5,2]`. */
  readonly layout: number | "list";
  /** Where an input starts with its number of rows, the most that it may hold. */
  readonly mostRows?: number;
  /** The program may read this name's `.in` file, and write its `.out` file. */
  readonly file?: string;
}

/** One judge's version of the game. */
export interface Problem {
  readonly bounds: { minLength: number; maxLength: number; min: number; max: number };
  /** Every row has an even length. */
  readonly isEven?: true;
  /** It also has an odd total. */
  readonly noTies?: true;
  readonly answer: Exclude<OutcomeKind, "winning-total">;
  readonly format: Format;
  /** The time limit for one input, where the judge states one. */
  readonly seconds?: number;
  /** The memory limit, where the judge states one. */
  readonly megabytes?: number;
  /** The wider limits that the judge gives some languages. */
  readonly allowances?: Readonly<Record<string, (stated: Limits) => Limits>>;
  /** Where a solution is a function and not a program, the names that it goes by. */
  readonly functions?: readonly string[];
  /** Those of them that other problems have too, and that so prove nothing by themselves. */
  readonly commonNames?: readonly string[];
  /** The judge runs C and C++ under sanitizers. */
  readonly isSanitized?: true;
  /**
   * What people call their files, in lower-case words. A name that other problems share counts only
   * for a file that reads input, and has a sign of the problem in its path or its text.
   */
  readonly fileNames?: readonly (readonly [name: RegExp, inPath?: RegExp, inText?: RegExp])[];
}

/** What one input may use. */
export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

const BAEKJOON: Problem["allowances"] = {
  python: ({ seconds, megabytes }) => ({ seconds: 3 * seconds + 2, megabytes: 2 * megabytes + 32 }),
  javascript: ({ seconds, megabytes }) => ({ seconds: 3 * seconds + 2, megabytes: 2 * megabytes }),
  java: ({ seconds, megabytes }) => ({ seconds: 2 * seconds + 1, megabytes: 2 * megabytes + 16 }),
};
const NOT_ANOTHER_SITE = /^(?!.*\b(?:uva|swea|luogu|zerojudge)\b)/;

const TABLE = {
  "leetcode-486": {
    bounds: { minLength: 1, maxLength: 20, min: 0, max: 1e7 },
    answer: "wins",
    format: { layout: "list" },
    functions: ["predictTheWinner", "predict_the_winner", "PredictTheWinner"],
    isSanitized: true,
  },
  "leetcode-877": {
    bounds: { minLength: 2, maxLength: 500, min: 1, max: 500 },
    isEven: true,
    noTies: true,
    answer: "wins",
    format: { layout: "list" },
    functions: ["stoneGame", "stone_game", "StoneGame"],
    isSanitized: true,
  },
  "cses-1097": {
    bounds: { minLength: 1, maxLength: 5000, min: -1e9, max: 1e9 },
    answer: "first",
    format: { layout: Infinity },
    seconds: 1,
    megabytes: 512,
    fileNames: [
      // Other sites have a "Stone Removal Game" and a "Substring Removal Game".
      [/(?:^|\d |\b(?:cses|dp|programming|\w) )removal ?game\b/],
      [/\b1097\b/, /\bcses/, /cses/i],
    ],
  },
  "atcoder-dp-l": {
    bounds: { minLength: 1, maxLength: 3000, min: 1, max: 1e9 },
    answer: "margin",
    format: { layout: Infinity },
    seconds: 2,
    megabytes: 1024,
    fileNames: [
      [/\bl ?deque\b|\b(?:dp|edpc) ?l\b/],
      [/^l$/, /\b(?:dp|edpc?|educational\w*)\b/],
      [/\bdeque\b/, /\bedpc|^(?!.*\b(?:lib|template|snippet)).*\bat ?coder/, /\bdp_l\b/],
    ],
  },
  "usaco-game1": {
    bounds: { minLength: 2, maxLength: 100, min: 1, max: 200 },
    answer: "totals",
    format: { layout: 10, file: "game1" },
    seconds: 1,
    fileNames: [
      [/\bp 2734\b/],
      [/\bgame 1\b|\ba game\b/, /\busaco/, /\bgame1\.in\b|(?:TASK|PROG|PROB):\s*game1|usaco/i],
      [/\b1388\b/, /\bac ?wing/],
    ],
  },
  "baekjoon-5945": {
    bounds: { minLength: 1, maxLength: 5000, min: 1, max: 5000 },
    answer: "first",
    format: { layout: 1 },
    seconds: 1,
    megabytes: 128,
    allowances: BAEKJOON,
    fileNames: [[/\b0?5945\b/, NOT_ANOTHER_SITE]],
  },
  "baekjoon-11062": {
    bounds: { minLength: 1, maxLength: 1000, min: 1, max: 10_000 },
    answer: "first",
    format: { layout: Infinity, mostRows: 50 },
    seconds: 1,
    megabytes: 256,
    allowances: BAEKJOON,
    fileNames: [[/\b11062\b/, NOT_ANOTHER_SITE]],
  },
  "gfg-optimal-strategy": {
    bounds: { minLength: 2, maxLength: 1000, min: 1, max: 1e6 },
    isEven: true,
    answer: "first",
    format: { layout: Infinity },
    functions: ["maximumAmount", "optimalStrategyOfGame", "countMaximum", "maxAmount"],
    commonNames: ["maxAmount"],
  },
  "gfg-pots-of-gold": {
    bounds: { minLength: 1, maxLength: 500, min: 1, max: 1000 },
    answer: "first",
    format: { layout: Infinity },
    functions: ["maxCoins"],
    commonNames: ["maxCoins"],
    fileNames: [[/\bpots? ?of ?gold/]],
  },
  "interviewbit-coins": {
    bounds: { minLength: 2, maxLength: 500, min: 1, max: 1e5 },
    isEven: true,
    answer: "first",
    format: { layout: Infinity },
    functions: ["maxcoin"],
  },
} satisfies Record<string, Problem>;

/** The values of the `problem` option. */
export type ProblemName = keyof typeof TABLE;

/** Every problem by its name. */
export const PROBLEMS: Readonly<Record<ProblemName, Problem>> = TABLE;

/** The names, in the table's order. */
export const PROBLEM_NAMES = Object.keys(TABLE) as readonly ProblemName[];

/** The defaults where no problem is named. */
export const NO_PROBLEM: Problem = {
  bounds: TABLE["leetcode-486"].bounds,
  answer: "wins",
  format: { layout: Infinity },
};

/** The time limit where a problem states none. */
export const DEFAULT_SECONDS = 5;

/** The memory limit where a problem states none. With no problem, there is no limit. */
export const DEFAULT_MEGABYTES = 1024;
