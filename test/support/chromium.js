import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Playwright's launch options for the Chromium in CHROMIUM_PATH or on PATH. */
export function chromiumOptions() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Install Chromium, or name it in CHROMIUM_PATH.");
  const flags = [
    "disable-gpu",
    "disable-quic",
    "no-first-run",
    "disable-background-networking",
    "disable-component-update",
    "disable-sync",
  ];
  return { executablePath, args: flags.map((flag) => `--${flag}`) };
}
