// One game against `bestMove`.
import { bestMove, type Side } from "predict-the-winner";
import { byId } from "./dom";

type Owner = "you" | "opponent";

let row: number[] = [];
// Who took each value. What is left runs from `start` up to `end`.
let owners: Owner[] = [];
let start = 0;
let end = 0;
let lastReply = "";

/** Deals a row, and lets the opponent open if the player so chose. */
export function startGame(values: number[]): void {
  [row, owners, start, end, lastReply] = [values, [], 0, values.length, ""];
  if (!byId<HTMLInputElement>("you-start").checked) reply();
  render();
}

function take(side: Side, owner: Owner): void {
  owners[side === "left" ? start++ : --end] = owner;
}

function reply(): void {
  const { side, value } = bestMove(row.slice(start, end));
  take(side, "opponent");
  lastReply = `The opponent took ${value} from the ${side}. `;
}

function play(side: Side): void {
  if (start === end) return;
  take(side, "you");
  lastReply = "";
  if (start < end) reply();
  render();
}

const scoreOf = (owner: Owner): number =>
  row.reduce((score, value, k) => (owners[k] === owner ? score + value : score), 0);
const verdict = (lead: number): string =>
  lead === 0 ? "tie" : `${lead > 0 ? "win" : "lose"} by ${Math.abs(lead)}`;

function render(): void {
  const lead = scoreOf("you") - scoreOf("opponent");
  const best = start < end ? bestMove(row.slice(start, end)) : undefined;
  byId("coins").replaceChildren(...row.map(coin));
  byId("your-score").textContent = String(scoreOf("you"));
  byId("their-score").textContent = String(scoreOf("opponent"));
  byId("status").textContent =
    lastReply + (best ? "Your move." : `Game over: you ${verdict(lead)}.`);
  renderChoice("left", row[start], best && lead + best.marginIfLeft);
  renderChoice("right", row[end - 1], best && lead + best.marginIfRight);
}

function coin(value: number, index: number): HTMLElement {
  const item = document.createElement("li");
  item.textContent = String(value);
  if (owners[index] !== undefined) {
    item.className = owners[index];
    item.ariaLabel = `${value}, taken by ${owners[index]}`;
  } else if (index === start || index === end - 1) {
    item.className = "end";
    item.addEventListener("click", () => play(index === start ? "left" : "right"));
  }
  return item;
}

// `finalLead` is how the game ends after this move and best play, or undefined once it is over.
function renderChoice(side: Side, value: number, finalLead: number | undefined): void {
  const button = byId(`take-${side}`);
  const [label, hint] = button.children;
  const isOver = finalLead === undefined;
  // Not `disabled`, which would take the keyboard's focus away.
  button.ariaDisabled = String(isOver);
  label.textContent = isOver ? `Take ${side}` : `Take ${value} (${side})`;
  hint.textContent =
    isOver || !byId<HTMLInputElement>("hints").checked ? "" : `at best, ${verdict(finalLead)}`;
}

byId("take-left").addEventListener("click", () => play("left"));
byId("take-right").addEventListener("click", () => play("right"));
byId("hints").addEventListener("change", render);
