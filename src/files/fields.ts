// The results that `batch` can print.
import type { OutcomeKind } from "../testing/answers";
import type { Integer } from "./row/value";
import type { Results } from "./solve";
import type { Words } from "./template";

/** One result. */
export interface Field {
  readonly title: string;
  readonly of: (results: Results) => ArrayLike<Integer>;
  readonly words?: Words;
}

const MARGIN: Field = { title: "margin", of: ({ outcomes }) => outcomes.margin };
const FIRST: Field = { title: "first", of: ({ outcomes }) => outcomes.first };
const SECOND: Field = { title: "second", of: ({ outcomes }) => outcomes.second };
const WINNER: Field = { ...MARGIN, title: "winner", words: ["second", "tie", "first"] };

/** What every game gets in a table, in CSV and in JSON. */
export const FIELDS: readonly Field[] = [WINNER, MARGIN, FIRST, SECOND];

/** The formats that print bare values. */
export const BARE_FIELDS = {
  move: [{ title: "move", of: ({ moves }) => moves, words: ["", "left", "right"] }],
  wins: [{ ...MARGIN, title: "wins", words: ["false", "true", "true"] }],
  margin: [MARGIN],
  first: [FIRST],
  totals: [FIRST, SECOND],
} satisfies Record<Exclude<OutcomeKind, "winning-total"> | "move", readonly Field[]>;
