// Ways in which some of a file's numbers could be counts, and not values.
import { PROBLEM_NAMES, PROBLEMS } from "../../testing/problems";
import { quietly } from "../../errors";
import type { Values } from "../games";
import { Counts } from "./counted";

const SEVERAL_CASES = PROBLEM_NAMES.filter((name) => PROBLEMS[name].format.mostRows !== undefined);
// A shorter row starts with its count too often by chance.
const SHORTEST_COUNTED = 8;

/** One way to read the lines, with the advice for a file that fits it. */
export interface CountReading {
  /** Takes the next line, and says whether the file still fits. */
  take(row: Values): boolean;
  /** Whether it fits, now that it has ended. */
  end(): boolean;
  readonly advice: string;
}

/** The readings of a file that starts with this row, the likeliest first. */
export function countReadings(first: Values, line: number): CountReading[] {
  if (first.length !== 1) return [countOnEachLine()];
  return [
    judgesFile(false, "--problem or --input judge"),
    judgesFile(true, `--problem ${SEVERAL_CASES.join(" or ")}`),
    countAboveEachLine(),
    countOfLines(Number(first[0]), line),
  ];
}

function judgesFile(hasSeveral: boolean, flags: string): CountReading {
  const counts = new Counts(hasSeveral);
  const holds = (step: () => void): boolean => quietly(() => (step(), true)) ?? false;
  return {
    take: (row) => holds(() => counts.take(row, 0)),
    end: () => holds(() => counts.end()),
    advice: `For a judge's file, pass ${flags}.`,
  };
}

function countOnEachLine(): CountReading {
  return {
    take: (row) => row.length > SHORTEST_COUNTED && row[0] === row.length - 1,
    end: () => true,
    advice:
      "For a judge's file, pass --problem or --input judge, or --id-column if it has several.",
  };
}

function countOfLines(count: number, line: number): CountReading {
  let linesLeft = count + 1;
  return {
    take: () => --linesLeft >= 0,
    end: () => linesLeft === 0,
    advice: `If it counts the games, pass --skip-lines ${line}.`,
  };
}

function countAboveEachLine(): CountReading {
  // The count that the next line has to meet, or undefined if that line has to be a count.
  let count: number | undefined;
  return {
    take(row) {
      const fits = row.length === (count ?? 1);
      count = count === undefined ? Number(row[0]) : undefined;
      return fits;
    },
    // Some judges end a file with a count of 0.
    end: () => !count,
    advice: "If every other line is a count, remove those lines.",
  };
}
