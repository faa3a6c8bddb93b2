import { optimalPlay, type Row, solve } from "predict-the-winner";
import { tableWriter } from "../text/table";

/** The winner, the totals and an optimal line of play. */
export function describePlay(row: Row): string {
  const { winner, margin, first, second } = solve(row, { bigint: true });
  const verdict =
    winner === "tie"
      ? "a tie, which counts as a win for the first player"
      : `${winner} player, by ${margin < 0n ? -margin : margin}`;

  const totals = { first: 0n, second: 0n };
  const moves = optimalPlay(row, { bigint: true }).map(({ player, side, value }, turn) => {
    totals[player] += value;
    return [turn + 1, player, side, value, totals.first, totals.second].map(String);
  });
  const table = tableWriter([
    { title: "move", align: "right" },
    { title: "player", align: "left" },
    { title: "side", align: "left" },
    { title: "takes", align: "right" },
    { title: "first", align: "right" },
    { title: "second", align: "right" },
  ]);
  const summary = `Winner:  ${verdict}\nTotals:  first ${first}, second ${second}\n`;
  return row.length === 0 ? summary : `${summary}\n${table(moves)}`;
}
