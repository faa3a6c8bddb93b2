// The `lines` format: one game a line.
import { onLine } from "../../text/input-error";
import type { Games } from "../games";
import { type Input, LONGEST_LINE } from "../input";
import type { Reader, ReadOptions } from "../reader";
import { splitLine } from "../row/line";
import { Totals } from "../totals";
import { headerAdvice } from "./advice";
import { Doubts } from "./doubts";
import { isComment } from "./header";
import type { Opening } from "./opening";
import { LineRows } from "./rows";

/** Reads one game a line, from the first on. */
export function linesReader(input: Input, options: ReadOptions, opening: Opening): Reader {
  const { idColumn, notify } = options;
  const { header, title, missing, separator } = opening;
  const rows = new LineRows(input, idColumn, separator);
  const doubts = new Doubts(options, opening);
  // A blank line is how a spreadsheet saves an empty cell, if it has only one column.
  const emptyRecord = title && splitLine(title.text).cells.length === 1 ? /^/ : /[,;\t"]/;
  const most = idColumn || header === undefined ? LONGEST_LINE : header.names.length;
  const totals = new Totals();

  function next(games: Games): boolean {
    if (doubts.areSettled && rows.readMany(games, most)) return true;
    const { line } = input;
    const end = input.lineEnd();
    if (end === undefined) return false;
    const row = rows.read(end);
    if (row === undefined) {
      const text = input.text(input.at, end);
      if (emptyRecord.test(text) && !isComment(text, idColumn)) missing.add(line);
    } else if (header !== undefined && row.length > most) {
      const why = `it has ${row.length} numbers, and the header names only ${most}.`;
      const game = { line, text: input.text(input.at, end) };
      throw onLine(line, why, ...headerAdvice(header, game, false, header.line));
    } else {
      if (!doubts.areSettled) {
        const { id, separator } = rows;
        doubts.weigh({ line, text: input.text(input.at, end), id, separator, row });
      }
      games.add(row);
      games.end(idColumn ? { id: rows.id } : undefined);
      if (idColumn) totals.add(row, line);
    }
    input.passBreakAt(end);
    return true;
  }

  function end(): void {
    doubts.end();
    const keep = title === undefined ? "" : " With --column, such a record keeps its place.";
    missing.report(notify, "record", "had no game", `Nothing was printed there.${keep}`);
    totals.report(notify);
  }

  return { next, end, isInDoubt: () => doubts.areOpen };
}
