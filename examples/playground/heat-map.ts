// Every sub-row as a pyramid of squares, with the whole row at the top.
import { bestMove } from "predict-the-winner";
import { RangeSolver } from "predict-the-winner/variants";
import { byId } from "./dom";
import { type Game, type Position, scoreOf, verdict } from "./game";

const map = byId("heat-map");

/** Draws the map of a game. As on the board, blue is the player and orange the opponent. */
export function drawHeatMap(game: Game, position: Position, hasHints: boolean): void {
  const { row, youStart } = game;
  const ranges = new RangeSolver(row);
  // Level k has the sub-rows that are left after k moves.
  const isYourTurn = (level: number): boolean => (level % 2 === 0) === youStart;
  const margins = row.map((_, level) =>
    row
      .slice(0, level + 1)
      .map((_, start) => ranges.solve(start, start + row.length - level).margin),
  );
  const largest = Math.max(1, ...margins.flat().map(Math.abs));

  function square(margin: number, level: number, start: number): HTMLElement {
    const button = document.createElement("button");
    button.textContent = String(margin).replace("-", "−");
    const yourGain = isYourTurn(level) ? margin : -margin;
    if (yourGain === 0) button.className = "tie";
    else button.className = yourGain > 0 ? "yours" : "theirs";
    button.style.setProperty("--shade", `${Math.round(14 + (36 * Math.abs(margin)) / largest)}%`);
    button.tabIndex = -1;
    const values = row.slice(start, start + row.length - level).join(" ");
    button.ariaLabel = `${values}, with ${gainOf(isYourTurn(level), margin)}.`;
    return button;
  }
  const squares = margins.map((level, k) => level.map((margin, start) => square(margin, k, start)));
  const squareOf = (start: number, end: number): HTMLElement | undefined =>
    squares[row.length - (end - start)]?.[start];

  for (let { start, end } = position; hasHints && start < end;) {
    squareOf(start, end)?.classList.add("best");
    if (bestMove(row.slice(start, end)).side === "left") start++;
    else end--;
  }
  const current = squareOf(position.start, position.end);
  current?.setAttribute("aria-current", "step");
  const level = row.length - (position.end - position.start);
  if (level > 0) squares[0][0].ariaLabel = `At the start, the row was ${squares[0][0].ariaLabel}`;
  if (current !== undefined && level > 0) {
    const [yours, theirs] = [scoreOf(game, position, "you"), scoreOf(game, position, "opponent")];
    const whole = verdict(yours - theirs + margins[level][position.start]);
    current.ariaLabel += ` That leaves out the points already taken, ${yours} by you and ${theirs} by the opponent.`;
    if (hasHints) current.ariaLabel += ` In the whole game, at best you ${whole}.`;
  }

  const pyramid = document.createElement("div");
  pyramid.style.setProperty("--digits", String(String(largest).length + 1));
  pyramid.style.setProperty("--count", String(row.length));
  for (const level of squares) pyramid.appendChild(document.createElement("div")).append(...level);
  pyramid.appendChild(document.createElement("ol")).append(...row.map(coin));
  map.replaceChildren(pyramid);
  // A wide map has padding, which must not count.
  map.classList.remove("wide");
  map.classList.toggle("wide", map.scrollWidth > map.clientWidth);
  const shown = current ?? squares[0][0];
  select(shown);
  map.scrollTo(
    shown.offsetLeft - (map.clientWidth - shown.offsetWidth) / 2,
    shown.offsetTop - map.clientHeight / 2,
  );
}

/** Leaves nothing of the map on the page. */
export function clearHeatMap(): void {
  map.replaceChildren();
  byId("sub-row").textContent = "";
}

// A square is only a part of the game, so nobody wins or loses there.
function gainOf(isYours: boolean, margin: number): string {
  const [mover, other] = isYours ? ["you", "the opponent"] : ["the opponent", "you"];
  const amount =
    margin === 0 ? "as much as" : `${Math.abs(margin)} ${margin > 0 ? "more" : "less"} than`;
  return `${mover} to move: under best play on these values, ${mover} would gain ${amount} ${other}`;
}

function coin(value: number): HTMLElement {
  return Object.assign(document.createElement("li"), {
    textContent: String(value).replace("-", "−"),
  });
}

// The map is one stop for Tab, and the arrow keys move within it.
function select(square: HTMLElement): void {
  map.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  square.tabIndex = 0;
  byId("sub-row").textContent = square.ariaLabel;
}

// Not "mouseover", which also fires when a scroll or a redraw puts a square under a resting
// pointer.
for (const type of ["focusin", "click", "mousemove"]) {
  map.addEventListener(type, ({ target }) => {
    if (target instanceof HTMLButtonElement) select(target);
  });
}

const STEPS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

map.addEventListener("keydown", (event) => {
  // These are the browser's shortcuts, such as Alt+Left for Back.
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = STEPS[event.key];
  const level = (event.target as HTMLElement).parentElement;
  if (step === undefined || !(event.target instanceof HTMLButtonElement) || level === null) return;
  event.preventDefault();
  const squares =
    map.querySelectorAll(":scope > div > div")[level.children.length - 1 + step[0]]?.children;
  const start = [...level.children].indexOf(event.target) + step[1];
  const square = squares?.[Math.min(start, squares.length - 1)] as HTMLElement | undefined;
  square?.focus();
  // Focus alone leaves a square that is partly in view as it is.
  square?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
