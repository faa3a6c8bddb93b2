// The results that `batch` can print.
import type { OutcomeKind } from "../testing/answers";
import { type SignWords, WINNERS } from "../sign-words";
import type { Integer } from "./row/value";
import type { Results } from "./solve";

/** One result. */
export interface Field {
  readonly title: string;
  readonly of: (results: Results) => ArrayLike<Integer>;
  /** What to print in place of a value below zero, of zero, and of one above. */
  readonly words?: SignWords;
}

const MARGIN: Field = { title: "margin", of: ({ outcomes }) => outcomes.margin };
const FIRST: Field = { title: "first", of: ({ outcomes }) => outcomes.first };
const SECOND: Field = { title: "second", of: ({ outcomes }) => outcomes.second };
const WINNER: Field = { ...MARGIN, title: "winner", words: WINNERS };
const MOVE: Field = { title: "move", of: ({ moves }) => moves, words: ["", "left", "right"] };

/** What every game gets in a table, in CSV and in JSON, and with --moves what it gets too. */
export function fieldsOf(hasMoves: boolean): readonly Field[] {
  return [WINNER, MARGIN, FIRST, SECOND, ...(hasMoves ? [MOVE] : [])];
}

/** The formats that print bare values. */
export const BARE_FIELDS = {
  move: [MOVE],
  wins: [{ ...MARGIN, title: "wins", words: ["false", "true", "true"] }],
  margin: [MARGIN],
  first: [FIRST],
  totals: [FIRST, SECOND],
} satisfies Record<Exclude<OutcomeKind, "winning-total"> | "move", readonly Field[]>;
