// What the readers of all formats have in common.
import type { Format } from "../testing/problems";
import { counted } from "../text/wording";
import type { Games, RecordFormat } from "./games";

/** The values of --input. */
export const INPUT_FORMATS = ["lines", "json", "judge"] as const;

/** Takes a notice for the user. */
export type Notify = (message: string) => void;

/** What the flags ask of a reader, and where its notices go. */
export interface ReadOptions {
  /** If it is left out, the input is read as lines, unless it may be a judge's file. */
  readonly input?: (typeof INPUT_FORMATS)[number] | undefined;
  readonly column?: string | undefined;
  /** The format of the problem, if one is named. */
  readonly format?: Format | undefined;
  /** If it is given, the line after those is no header of numbers. */
  readonly skipLines?: number | undefined;
  readonly idColumn: boolean;
  /** Whether a person types the input at a terminal, and waits for each answer. */
  readonly isTyped?: boolean;
  readonly notify: Notify;
}

/** Reads one format. Both methods throw an InputError that names the place. */
export interface Reader {
  /** What its games' records look like, if it keeps any. */
  readonly records?: RecordFormat;
  /**
   * Whether the games so far may turn out to be something else, so that their results must wait.
   */
  isInDoubt?(): boolean;
  /**
   * Takes the next line or record, and adds its game if it has one. False if it is not all here.
   */
  next(games: Games): boolean;
  /** Takes the end of the input. */
  end(games: Games): void;
}

/** Counts lines of one kind, for one notice at the end. */
export class Tally {
  count: number = 0;
  firstLine: number = 0;

  add(line: number): void {
    if (this.count++ === 0) this.firstLine = line;
  }

  /**
   * If there were any, says for example "2 records had no game, from line 3 on", and the `rest`.
   */
  report(notify: Notify, noun: string, what: string, rest: string): void {
    if (this.count === 0) return;
    notify(`${counted(this.count, noun)} ${what}, from line ${this.firstLine} on. ${rest}`);
  }
}
