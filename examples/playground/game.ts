// One game against `bestMove`. The opponent is predictable, so the player's moves tell it all.
import { bestMove, type Side } from "predict-the-winner";
import { excerpt } from "../../src/text/input-error";
import { readPlayableRow } from "./read-row";

/** What the page's address holds. */
export interface Game {
  readonly row: readonly number[];
  readonly youStart: boolean;
  readonly moves: readonly Side[];
}

/** Whose a value or a turn is. */
export type Owner = "you" | "opponent";

/**
 * Where a game stands. The values from `start` up to `end` are left, and it is the player's turn.
 */
export interface Position {
  start: number;
  end: number;
  /** Who took each value. */
  readonly owners: Owner[];
  /** The opponent's move, if it was the last. */
  reply: { side: Side; value: number } | undefined;
}

/** Plays a game's moves, and the replies to them. */
export function positionOf({ row, youStart, moves }: Game): Position {
  const position: Position = { start: 0, end: row.length, owners: [], reply: undefined };
  function take(side: Side, owner: Owner): void {
    position.owners[side === "left" ? position.start++ : --position.end] = owner;
  }
  function reply(): void {
    const { start, end } = position;
    position.reply = start < end ? bestMove(row.slice(start, end)) : undefined;
    if (position.reply !== undefined) take(position.reply.side, "opponent");
  }

  if (!youStart) reply();
  for (const side of moves) {
    take(side, "you");
    reply();
  }
  return position;
}

/** A game as the part of an address from # on. */
export function addressOf({ row, youStart, moves }: Game): string {
  const played = moves.map((side) => side[0]).join("");
  const parts = [`row=${row.join()}`];
  if (!youStart) parts.push("first=opponent");
  if (played !== "") parts.push(`moves=${played}`);
  return `#${parts.join("&")}`;
}

/** The game in an address, as far as it can be read, and what is wrong with the address. */
export function gameAt(hash: string): { game?: Game; damage?: string | undefined } {
  const fields = new URLSearchParams(hash.slice(1));
  const { row: text, first = "you", moves = "", ...others } = Object.fromEntries(fields);
  if (text === undefined) return fields.size === 0 ? {} : { damage: "It has no row." };
  let row: number[];
  try {
    row = readPlayableRow(text);
  } catch (error) {
    return { damage: text.trim() === "" ? "It has no row." : (error as Error).message };
  }
  const youStart = !first.startsWith("o");
  const turns = (row.length + Number(youStart)) >> 1;
  const played = (/^[lr]*/.exec(moves)?.[0] ?? "").slice(0, turns);
  const game: Game = {
    row,
    youStart,
    moves: Array.from(played, (letter) => (letter === "l" ? "left" : "right")),
  };

  const [unknown] = Object.keys(others);
  if (text.endsWith(",")) return { game, damage: "Its row is cut short." };
  if (first !== (youStart ? "you" : "opponent")) {
    return { game, damage: `It says that ${excerpt(first)} moves first.` };
  }
  if (played !== moves) {
    return { game, damage: `Its moves, ${excerpt(moves)}, cannot all be played.` };
  }
  return { game, damage: unknown && `It has an unknown part, ${excerpt(unknown)}.` };
}

/** The points that the player or the opponent has taken. */
export function scoreOf({ row }: Game, { owners }: Position, owner: Owner): number {
  return row.reduce((score, value, k) => (owners[k] === owner ? score + value : score), 0);
}

/** How a lead ends for the player: "win by 3", "lose by 3" or "tie". */
export function verdict(lead: number): string {
  return lead === 0 ? "tie" : `${lead > 0 ? "win" : "lose"} by ${Math.abs(lead)}`;
}
