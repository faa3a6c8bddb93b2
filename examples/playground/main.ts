// The page's controls. The game lives in the address, so Reload, Back and links all keep it.
import { getBackend, type Side } from "predict-the-winner";
import { drawBoard } from "./board";
import { byId } from "./dom";
import { addressOf, type Game, gameAt, positionOf } from "./game";
import { clearHeatMap, drawHeatMap } from "./heat-map";
import { startRace } from "./race";
import { oneLine, readPlayableRow } from "./read-row";

const FIRST_GAME: Game = { row: [10, 18, 11, 12, 16, 3, 1, 9], youStart: true, moves: [] };
const HINTS_KEY = "predict-the-winner-hints";

const rowField = byId<HTMLInputElement>("row");
const youStart = byId<HTMLInputElement>("you-start");
const hints = byId<HTMLInputElement>("hints");
let game = FIRST_GAME;
// Whether the player has asked for this game's map, which is otherwise a hint.
let isMapWanted = false;

function draw(): void {
  const position = positionOf(game);
  drawBoard(game, position, hints.checked);
  const hasMap = hints.checked || isMapWanted || position.start === position.end;
  byId("map").hidden = !hasMap;
  byId("no-map").hidden = hasMap;
  if (hasMap) drawHeatMap(game, position, hints.checked);
  else clearHeatMap();
  byId("notice").textContent = "";
  byId("next-game").hidden = youStart.checked === game.youStart;
}

// A new game is a new entry in the history. A move only updates the entry.
function show(next: Game, isNew: boolean): void {
  game = next;
  // A link's damage is old news by now. What is wrong with the field is not.
  if (rowField.getAttribute("aria-invalid") !== "true") byId("problem").textContent = "";
  history[isNew && addressOf(game) !== location.hash ? "pushState" : "replaceState"](
    null,
    "",
    addressOf(game),
  );
  draw();
}

/** The row in the field, unless that has a problem, which it then shows. */
function readField(): number[] | undefined {
  let row: number[] | undefined;
  let problem = "";
  try {
    row = readPlayableRow(rowField.value);
  } catch (error) {
    problem = (error as Error).message;
  }
  byId("problem").textContent = problem;
  rowField.setAttribute("aria-invalid", String(problem !== ""));
  return row;
}

// Text that is pasted or dropped is always the whole row. Left to itself, the field would run it
// into the number beside it, and play a table's lines as one row.
function replaceRow(event: Event, data: DataTransfer | null): void {
  event.preventDefault();
  const text = data?.getData("text") ?? "";
  if (text === "") return;
  rowField.focus();
  rowField.select();
  // Unlike setting the value, this keeps the field's own undo.
  document.execCommand("insertText", false, oneLine(text));
  readField();
}

// Only the first click of a double or triple click counts, and the others are told why.
function isRepeat({ detail }: MouseEvent): boolean {
  if (detail <= 1) return false;
  byId("notice").textContent = "Quick clicks count as one. Wait a moment, and click again.";
  return true;
}

// A browser that blocks cookies throws at the mention of storage.
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function newGame(): void {
  const row = readField();
  if (row === undefined) return;
  isMapWanted = false;
  show({ row, youStart: youStart.checked, moves: [] }, true);
}

function followAddress(): void {
  const { game: found, damage } = gameAt(location.hash);
  game = found ?? FIRST_GAME;
  isMapWanted = false;
  const shown = found ? "This is the game as far as it could be read." : "This is another game.";
  byId("problem").textContent = damage ? `The link is damaged. ${damage} ${shown}` : "";
  rowField.setAttribute("aria-invalid", "false");
  rowField.value = game.row.join(" ");
  youStart.checked = game.youStart;
  draw();
}

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  newGame();
});
byId("roll").addEventListener("click", () => {
  const roll = (sides: number): number => 1 + Math.floor(Math.random() * sides);
  rowField.value = Array.from({ length: 6 + roll(4) }, () => roll(20)).join(" ");
  newGame();
});
rowField.addEventListener("input", () => {
  if (byId("problem").textContent !== "") readField();
});
rowField.addEventListener("paste", (event) => replaceRow(event, event.clipboardData));
rowField.addEventListener("drop", (event) => replaceRow(event, event.dataTransfer));
youStart.addEventListener("change", () => {
  const row = readField();
  if (row !== undefined && row.join() !== game.row.join()) newGame();
  else if (row === undefined || game.moves.length > 0) draw();
  else show({ ...game, youStart: youStart.checked }, false);
});
byId("show-map").addEventListener("click", () => {
  isMapWanted = true;
  draw();
  byId("heat-map").querySelector<HTMLElement>("[tabindex='0']")?.focus();
});
hints.addEventListener("change", () => {
  isMapWanted = false;
  draw();
  storage()?.setItem(HINTS_KEY, String(hints.checked));
});
// A key that is held down would repeat its click.
byId("play").addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
byId("play").addEventListener("click", (event) => {
  const side = (event.target as Element).closest<HTMLElement>("[data-side]")?.dataset.side as
    Side | undefined;
  const { start, end } = positionOf(game);
  if (side !== undefined && start < end && !isRepeat(event)) {
    show({ ...game, moves: [...game.moves, side] }, false);
  }
});
byId("undo").addEventListener("click", (event) => {
  if (!isRepeat(event)) show({ ...game, moves: game.moves.slice(0, -1) }, false);
});
byId("copy").addEventListener("click", async () => {
  const link = new URL(addressOf(game), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    byId("notice").textContent = "Copied. The link opens this game at this move.";
  } catch {
    byId("notice").textContent = `The browser would not copy it. The link is ${link}`;
  }
});
byId("race").addEventListener("click", startRace);
addEventListener("popstate", followAddress);

const backend = getBackend();
byId("backend").textContent =
  backend.name === "wasm"
    ? "Backend: WASM SIMD"
    : `Backend: TypeScript fallback, because WASM cannot run here (${backend.reason})`;
hints.checked = storage()?.getItem(HINTS_KEY) !== "false";
followAddress();
