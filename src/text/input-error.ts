/** Bad input or usage. Its message is for the user, and the exit status is 2. */
export class InputError extends Error {}

/** The error about a line of the input: its cause, and then any advice. */
export function onLine(line: number, ...sentences: string[]): InputError {
  return new InputError(`line ${line}: ${sentences.join(" ")}`);
}

/** The error, with `place` before its message if it is an InputError. */
export function placed(place: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
}

/**
 * Runs `read`, and puts a place, or a line given by number, before the message of any InputError.
 */
export function at<T>(place: string | number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(typeof place === "number" ? `line ${place}` : place, error);
  }
}

/** Users' text in quotes, cut short. */
export function excerpt(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 59)}…` : text}"`;
}
