// Text with one game a line, below any titles and headers.
import { excerpt, InputError } from "../../text/input-error";
import { adviceOn, idComplaint, skipAdvice } from "./advice";
import { splitCells } from "../row/cells";
import type { Games } from "../games";
import { isComment, isHeader } from "./header";
import { PlainRows } from "../plain-rows";
import type { Reader, ReadOptions } from "../reader";
import { MissingGames } from "../columns";
import { readRow, readRowWithId } from "../row/row";
import { checkUtf8, isUtf8, type Line, lineReader, type Place, textOf } from "../input";
import { groupedDigits } from "../row/value";

const MOST_HEADERS = 100;
const LONG_LINE = 64;
const DECIMAL_COMMA = /^\s*[-+−]?\d+,\d+\s*$/;
const LONE_NUMBER = /^[\s"]*\d+[\s",;]*$/;

/** Reads each line into `games`, and then calls `onGame`. */
export function gameLines(
  games: Games,
  { skipLines, idColumn, notify }: ReadOptions,
  onGame: () => void,
): Reader {
  let gamesRead = 0;
  let headers = 0;
  let header: string | undefined;
  let firstGame = "";
  // A file with semicolons may well have decimal commas.
  let hasSemicolons = false;
  const plain = PlainRows.into(games);
  const missing = new MissingGames();

  function readQuickly(bytes: Buffer, from: Place): Place {
    // The first game, and the first semicolon, have much to tell the careful path.
    if (plain === undefined || gamesRead === 0 || (plain.separator === ";") !== hasSemicolons) {
      return from;
    }
    const to = plain.readLines(bytes, from, idColumn, onGame);
    gamesRead += to.number - from.number;
    return to;
  }

  // A long line is worth a second try, with its own separator. It may be the first, or lack a line break.
  function readLongLine({ bytes, start, end, number }: Line, content: string): boolean {
    const isUnderHeader = gamesRead === 0 && header !== undefined;
    if (plain === undefined || end - start < LONG_LINE || idColumn || isUnderHeader) return false;
    plain.learn(content);
    if (!plain.readRow(bytes, start, end)) return false;
    hasSemicolons ||= content.includes(";");
    games.end({ line: number });
    return true;
  }

  function readCarefully(content: string, line: number): boolean {
    checkUtf8(content);
    if (gamesRead === 0 && isHeader(content, idColumn)) {
      if (++headers > MOST_HEADERS) {
        throw new InputError(`no game in ${MOST_HEADERS} lines of text.`);
      }
      notify(`line ${line}: skipped as a title or header: ${excerpt(content.trim())}`);
      header = content;
      return false;
    }
    if (hasSemicolons && DECIMAL_COMMA.test(content)) {
      throw new InputError(groupedDigits(content.trim()));
    }
    const { id, row } =
      (idColumn ? readRowWithId(content) : { id: undefined, row: readRow(content) }) ?? {};
    if (row === undefined) {
      // A blank line is how a spreadsheet saves an empty cell, if it has only one column.
      const isRecord =
        content.trim() !== ""
          ? gamesRead + headers > 0
          : gamesRead > 0 && splitCells(header ?? "").cells.length === 1;
      if (isRecord) missing.add(line);
      return false;
    }
    hasSemicolons ||= content.includes(";") && !id?.includes(";");
    if (gamesRead === 0) {
      const complaint = header === undefined ? undefined : idComplaint(content, header, idColumn);
      if (complaint !== undefined) throw new InputError(complaint);
      firstGame = content;
    }
    games.end({ line, id }, row);
    return true;
  }

  function advice(content: string, line: number): string[] {
    if (!isUtf8(content)) return [];
    if (gamesRead === 0) return adviceOn(content, line, header, idColumn);
    // The one game so far may have been a title, such as a year.
    const isUnderTitle =
      gamesRead === 1 && LONE_NUMBER.test(firstGame) && isHeader(content, idColumn);
    return isUnderTitle ? [skipAdvice(line)] : [];
  }

  function onLine(source: Line): void {
    const line = source.number;
    const content = textOf(source);
    if (line <= skipLines || isComment(content, idColumn)) return;
    try {
      if (!readLongLine(source, content) && !readCarefully(content, line)) return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError([`line ${line}:`, error.message, ...advice(content, line)].join(" "));
    }
    plain?.learn(content);
    gamesRead++;
    onGame();
  }

  function onEnd(): void {
    if (gamesRead === 0 && headers > 0) throw new InputError("the input has text, but no games.");
    const keep = header === undefined ? "" : " With --column, such a record keeps its place.";
    missing.report(notify, `Nothing was printed there.${keep}`);
  }

  return lineReader(onLine, onEnd, readQuickly);
}
