// Shows the coins, the scores and the two moves.
import { bestMove, type Side } from "predict-the-winner";
import { byId } from "./dom";
import { type Game, type Position, scoreOf, verdict } from "./game";

/** Draws a position. Whatever makes a move has its side in `data-side`. */
export function drawBoard(game: Game, position: Position, hasHints: boolean): void {
  const { row, moves } = game;
  const { start, end, reply } = position;
  const [yours, theirs] = [scoreOf(game, position, "you"), scoreOf(game, position, "opponent")];
  const lead = yours - theirs;
  const best = start < end ? bestMove(row.slice(start, end)) : undefined;

  byId("coins").replaceChildren(...row.map((value, index) => coin(value, index, position)));
  byId("your-score").textContent = String(yours);
  byId("their-score").textContent = String(theirs);
  byId("status").textContent =
    (reply ? `The opponent took ${reply.value} from the ${reply.side}. ` : "") +
    (best ? "Your move." : `Game over: you ${verdict(lead)}.`);
  const hint = (margin: number = 0): string =>
    best && hasHints ? `at best, ${verdict(lead + margin)}` : "";
  drawChoice("left", best && row[start], hint(best?.marginIfLeft));
  drawChoice("right", best && row[end - 1], hint(best?.marginIfRight));
  byId("undo").ariaDisabled = String(moves.length === 0);
}

function coin(value: number, index: number, { start, end, owners }: Position): HTMLElement {
  const item = document.createElement("li");
  item.textContent = String(value);
  if (owners[index] !== undefined) {
    item.className = owners[index];
    item.ariaLabel = `${value}, taken by ${owners[index]}`;
  } else if (index === start || index === end - 1) {
    item.className = "end";
    item.dataset.side = index === start ? "left" : "right";
  }
  return item;
}

// There is no value once the game is over.
function drawChoice(side: Side, value: number | undefined, hint: string): void {
  const button = byId(`take-${side}`);
  // Not `disabled`, which would take the keyboard's focus away.
  button.ariaDisabled = String(value === undefined);
  button.children[0].textContent = value === undefined ? `Take ${side}` : `Take ${value} (${side})`;
  button.children[1].textContent = hint;
}
