// Small pieces of messages.

/**
 * Users' text with its control characters spelled out, so that a terminal shows them and does not
 * obey them.
 */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** A count and its noun, as in "1 game" and "2,000 games". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
