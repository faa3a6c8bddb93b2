// Numbers that may be no values: a header, a column of ids, or counts. The evidence is the numbers
// themselves and how they are laid out, so it holds in any language.
import { type InputError, onLine } from "../../text/input-error";
import type { ReadOptions } from "../reader";
import { isList } from "../row/row";
import { firstColumnAdvice } from "./advice";
import { type CountReading, countReadings } from "./counts";
import { type GameLine, type HeaderTest, headerTestFor } from "./number-header";
import type { Opening } from "./opening";

// Past this many values, results are printed although a doubt remains.
const MOST_HELD = 2 ** 22;
// A first column that counts up on this many lines, or on all, may be ids.
const LINES_OF_IDS = 3;

/** Weighs each game against the other readings of the input, and throws if one of those holds. */
export class Doubts {
  /** Whether results must wait, since the games so far may be something else. */
  areOpen: boolean = false;
  private firstLine: number = 0;
  private gamesSeen: number = 0;
  private valuesSeen: number = 0;
  private headerTest: HeaderTest | undefined;
  // What the next line starts with, if the first column holds ids.
  private nextId: number | undefined;
  private readings: CountReading[] = [];

  constructor(
    private readonly options: ReadOptions,
    private readonly opening: Opening,
  ) {}

  /** Whether no later game can matter. Whoever types games means every number as a value. */
  get areSettled(): boolean {
    if (this.options.isTyped) return true;
    return this.gamesSeen > 0 && !this.areOpen && this.readings.length === 0;
  }

  weigh(game: GameLine): void {
    const { row } = game;
    if (this.gamesSeen++ === 0) {
      this.raise(game);
    } else {
      this.headerTest?.(game);
      this.headerTest = undefined;
    }
    this.nextId = row.length > 1 && row[0] === this.nextId ? Number(row[0]) + 1 : undefined;
    if (this.nextId !== undefined && this.gamesSeen === LINES_OF_IDS) throw this.mayBeIds();
    this.readings = this.readings.filter((reading) => reading.take(row));

    const mayBeCounted = this.readings.length > 0 && this.valuesSeen < MOST_HELD;
    this.areOpen = this.headerTest !== undefined || this.nextId !== undefined || mayBeCounted;
    this.valuesSeen += row.length;
  }

  end(): void {
    if (this.nextId !== undefined && this.gamesSeen > 1) throw this.mayBeIds();
    // A number on its own is a game.
    const fitting = this.valuesSeen > 1 ? this.readings.filter((reading) => reading.end()) : [];
    if (fitting.length > 0) {
      const plain = "If every number is a value, pass --input lines.";
      throw onLine(
        this.firstLine,
        "its first number may count what follows.",
        ...fitting.map(({ advice }) => advice),
        plain,
      );
    }
    this.areOpen = false;
  }

  private raise(first: GameLine): void {
    const { options, opening } = this;
    this.firstLine = first.line;
    if (options.skipLines === undefined) this.headerTest = headerTestFor(first);
    if (first.id !== undefined) return;
    if (options.input === undefined) this.readings = countReadings(first.row, first.line);
    // A header that got this far shows that every column holds values.
    const isBelowText = opening.hasText && opening.header === undefined;
    if (isBelowText && !isList(first.text)) this.nextId = Number(first.row[0]);
  }

  private mayBeIds(): InputError {
    const { firstLine } = this;
    return onLine(firstLine, "the first column counts up from here.", firstColumnAdvice(firstLine));
  }
}
