import which from "which";

function find(variable, ...names) {
  const path =
    process.env[variable] ?? names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`Install ${names[0]}, or name it in ${variable}.`);
  return path;
}

/** The launch options for the Firefox in FIREFOX_PATH or on PATH. */
export function firefoxOptions() {
  return {
    browser: "firefox",
    executablePath: find("FIREFOX_PATH", "firefox", "firefox-esr"),
    // It would otherwise call on its maker's services as it starts.
    extraPrefsFirefox: { "network.dns.disabled": true },
  };
}

/** The same for the Chromium in CHROMIUM_PATH or on PATH. */
export function chromiumOptions() {
  const executablePath = find("CHROMIUM_PATH", "chromium", "chromium-browser", "google-chrome");
  const flags = [
    "disable-gpu",
    "disable-quic",
    "no-first-run",
    "disable-background-networking",
    "disable-component-update",
    "disable-sync",
    // Chromium will not start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["no-sandbox"] : []),
  ];
  return { executablePath, args: flags.map((flag) => `--${flag}`) };
}
