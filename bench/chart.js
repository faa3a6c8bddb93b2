// Draws the sweep: time per value against row length, on log axes.

const WIDTH = 760;
const HEIGHT = 400;
const PLOT = { left: 56, right: 600, top: 44, bottom: 350 };
const TIME = { least: 0.1, most: 100 };
const LENGTH_LABELS = ["1", "10", "100", "1k", "10k", "100k", "1M", "10M"];
const COLOURS = ["#0b62d6", "#6aa7f0", "#11856b", "#9d174d", "#c2410c", "#b8860b", "#777777"];

const x = (length) => +(PLOT.left + (Math.log10(length) / 7) * (PLOT.right - PLOT.left)).toFixed(1);
const y = (time) =>
  +(
    PLOT.bottom -
    (Math.log(time / TIME.least) / Math.log(TIME.most / TIME.least)) * (PLOT.bottom - PLOT.top)
  ).toFixed(1);
const text = (atX, atY, words, more = "") => `<text x="${atX}" y="${atY}" ${more}>${words}</text>`;
const rule = (path) => `<path d="${path}" stroke="#e3e3e3"/>`;

/**
 * The SVG for `series`, which maps each name to its nanoseconds per value at the first of
 * `lengths`, or at all.
 */
export function sweepChart(lengths, series) {
  const parts = [
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(
      PLOT.left,
      24,
      "Nanoseconds per value, by row length (lower is faster)",
      'font-size="15" font-weight="bold"',
    ),
    text((PLOT.left + PLOT.right) / 2, 390, "values in a row", 'text-anchor="middle"'),
  ];
  LENGTH_LABELS.forEach((label, power) => {
    parts.push(
      rule(`M${x(10 ** power)} ${PLOT.top}V${PLOT.bottom}`),
      text(x(10 ** power), PLOT.bottom + 18, label, 'text-anchor="middle"'),
    );
  });
  for (const time of [0.1, 0.3, 1, 3, 10, 30, 100]) {
    parts.push(
      rule(`M${PLOT.left} ${y(time)}H${PLOT.right}`),
      text(PLOT.left - 8, y(time) + 4, time, 'text-anchor="end"'),
    );
  }

  // Each line is named at its end. At the right edge that is from the top down, with room between.
  const lines = Object.entries(series).map(([name, times], k) => ({
    name,
    times,
    colour: COLOURS[k],
  }));
  let labelY = 0;
  for (const { name, times, colour } of lines.sort((a, b) => b.times.at(-1) - a.times.at(-1))) {
    const points = times.map((time, k) => `${x(lengths[k])},${y(time)}`).join(" ");
    const endsEarly = times.length < lengths.length;
    const endY = y(times.at(-1)) + 4;
    if (!endsEarly) labelY = Math.max(labelY + 15, endY);
    const endX = x(lengths[times.length - 1]) + 8;
    parts.push(
      `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="2.5" stroke-linejoin="round"/>`,
      text(endX, endsEarly ? endY - 14 : labelY, name, `fill="${colour}" font-weight="bold"`),
    );
  }
  const style = 'font-family="system-ui, sans-serif" font-size="12" fill="#333"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" ${style}>\n${parts.join("\n")}\n</svg>\n`;
}
