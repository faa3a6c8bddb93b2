import stringWidth from "fast-string-width";

/** How a table heads and aligns its cells. Numbers go to the right. */
export interface Heading {
  readonly title: string;
  readonly align: "left" | "right";
  /** How wide its cells will be, where that is known. */
  readonly width?: number;
}

// Nearly every cell is ASCII, and measuring one takes far longer than this test.
const widthOf = (cell: string): number => (/[^ -~]/.test(cell) ? stringWidth(cell) : cell.length);

/**
 * Returns a function that lays out rows of cells, with the titles before the first.
 * Later calls may only widen a column, so a table can be printed as it grows.
 */
export function tableWriter(headings: readonly Heading[]): (rows: string[][]) => string {
  const widths = headings.map(({ width = 0 }) => width);
  let titles = [headings.map((heading) => heading.title)];
  return (rows) => {
    const lines = titles.concat(rows);
    titles = [];
    for (const cells of lines) {
      cells.forEach((cell, k) => (widths[k] = Math.max(widths[k], Math.min(widthOf(cell), 40))));
    }
    const pad = (cell: string, k: number): string => {
      const spaces = " ".repeat(Math.max(widths[k] - widthOf(cell), 0));
      return headings[k].align === "left" ? cell + spaces : spaces + cell;
    };
    return lines.map((cells) => `${cells.map(pad).join("  ").trimEnd()}\n`).join("");
  };
}
