import { getBackend } from "predict-the-winner";
import { byId } from "./dom";
import { startGame } from "./game";
import { drawHeatMap } from "./heat-map";
import { startRace } from "./race";

const LONGEST_ROW = 40;
const LARGEST_VALUE = 9999;

const rowField = byId<HTMLInputElement>("row");

/** The typed row. Throws an error that says what is wrong with it. */
function readRow(text: string): number[] {
  const inner = text
    .trim()
    .replace(/^\[(.*)\]$/, "$1")
    .trim()
    .replace(/[,;]$/, "");
  if (inner === "") throw new Error("Type some whole numbers, such as 1 5 233 7.");
  const cells = inner.replaceAll("−", "-").split(/\s*[,;]\s*|\s+/);
  if (cells.length > LONGEST_ROW) {
    throw new Error(`That is ${cells.length} values, and this page shows at most ${LONGEST_ROW}.`);
  }
  return cells.map((cell, k) => {
    if (cell === "") throw new Error(`Value ${k + 1} is missing.`);
    const found = `Value ${k + 1}, “${cell}”,`;
    if (!/^[-+]?\d+(\.0)?$/.test(cell)) throw new Error(`${found} is not a whole number.`);
    if (/^0\d\d$/.test(cell)) {
      throw new Error(`${found} looks like a group of digits. Write 1000, not 1,000.`);
    }
    if (Math.abs(Number(cell)) > LARGEST_VALUE) {
      throw new Error(`${found} is beyond this page's ±${LARGEST_VALUE}.`);
    }
    return Number(cell);
  });
}

function newGame(): void {
  let problem = "";
  try {
    const row = readRow(rowField.value);
    startGame(row);
    drawHeatMap(row);
  } catch (error) {
    problem = (error as Error).message;
  }
  byId("problem").textContent = problem;
  rowField.setAttribute("aria-invalid", String(problem !== ""));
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
byId("you-start").addEventListener("change", newGame);
byId("race").addEventListener("click", startRace);

const backend = getBackend();
byId("backend").textContent =
  backend.name === "wasm"
    ? "Backend: WASM SIMD"
    : `Backend: TypeScript fallback, because WASM cannot run here (${backend.reason})`;
newGame();
