// The margin of every sub-row as a pyramid, with the whole row at the top.
import { optimalPlay, solveBatch } from "predict-the-winner";
import { byId } from "./dom";

const LONGEST_ROW = 12;
const CELL = 40;

function svg(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const key in attributes) element.setAttribute(key, String(attributes[key]));
  element.append(...children);
  return element;
}

/** Draws the map of a row, or says why not. */
export function drawHeatMap(row: number[]): void {
  const n = row.length;
  if (n > LONGEST_ROW) {
    return byId("heat-map").replaceChildren(
      `The map is drawn for rows of up to ${LONGEST_ROW} values.`,
    );
  }

  const centre = (start: number, end: number): [number, number] => [
    ((start + end) / 2) * CELL,
    (n - (end - start) + 0.5) * CELL,
  ];
  const ranges = row.flatMap((_, start) => row.slice(start).map((_, k) => [start, start + k + 1]));
  const { margin } = solveBatch(ranges.map(([start, end]) => row.slice(start, end)));
  const largest = Math.max(1, ...margin.map(Math.abs));

  const squares: SVGElement[] = [];
  const labels: SVGElement[] = [];
  ranges.forEach(([start, end], k) => {
    const [x, y] = centre(start, end);
    const box = {
      x: x - CELL / 2 + 1,
      y: y - CELL / 2 + 1,
      width: CELL - 2,
      height: CELL - 2,
      rx: 6,
    };
    const shade = {
      class: margin[k] < 0 ? "loses" : "wins",
      "fill-opacity": 0.06 + (0.6 * Math.abs(margin[k])) / largest,
    };
    squares.push(
      svg("rect", { ...box, ...shade }, svg("title", {}, row.slice(start, end).join(" "))),
    );
    labels.push(
      svg("text", { x, y, "font-size": Math.abs(margin[k]) > 999 ? 9 : 13 }, String(margin[k])),
    );
  });

  const moves = optimalPlay(row);
  let left = 0;
  const points = moves.map(({ side }, turn) => {
    const start = side === "left" ? left++ : left;
    return centre(start, start + n - turn);
  });
  const line = svg("polyline", { points: points.join(" ") });
  const stops = points.map(([cx, cy]) => svg("circle", { cx, cy, r: CELL * 0.36 }));

  const description = `Heat map of margins. Optimal play takes ${moves.map(({ value }) => value).join(", ")}.`;
  const frame = {
    viewBox: `0 0 ${n * CELL} ${n * CELL}`,
    width: n * CELL * 1.2,
    role: "img",
    "aria-label": description,
  };
  byId("heat-map").replaceChildren(svg("svg", frame, ...squares, line, ...stops, ...labels));
}
