// The default command: one game, explained.
import { at, excerpt, InputError } from "../../text/input-error";
import { describePlay } from "../play";
import { isList, readRow } from "../../files/row/row";
import { print } from "../terminal";

const FLAG = /^-+[a-z]/i;
const WORD_OR_FLAG = /^-*[a-z]/i;

/** Solves the row that the arguments spell. */
export async function runGame(values: string[]): Promise<void> {
  const text = values.join(" ");
  const word = values.find((value, k) =>
    (k === 0 && !isList(text) ? WORD_OR_FLAG : FLAG).test(value),
  );
  if (word !== undefined) {
    throw new InputError(`${excerpt(word)} is not a number, a command or an option. See --help.`);
  }
  const row = at("the row", () => readRow(text));
  if (row === undefined) throw new InputError("the row has no values. The empty row is [].");
  await print(`Row:     ${row.join(" ")}\n${describePlay(row)}`);
}
