// Measures workloads in a headless browser, each in a worker of its own, beside JavaScript.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { chromiumOptions, firefoxOptions } from "../test/support/browsers.js";

const WORKER = `import { measure } from "/bench/measure.js"; import { PEERS } from "/bench/peers.js";
  onmessage = ({ data }) => postMessage(measure(data, PEERS));`;

const page = (workloads) => `<script type="module">
  const times = [];
  for (const workload of ${JSON.stringify(workloads)}) {
    const worker = new Worker("/worker.js", { type: "module" });
    worker.postMessage(workload);
    times.push(await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve({ error: String(message) });
    }));
    worker.terminate();
  }
  fetch("/times", { method: "POST", body: JSON.stringify(times) });
</script>`;

/**
 * Each gives the command that opens a page with an empty profile, or throws if it is not installed.
 */
export const BROWSERS = {
  Chromium(profile) {
    const { executablePath, args } = chromiumOptions();
    return [executablePath, "--headless", ...args, `--user-data-dir=${profile}`];
  },
  Firefox(profile) {
    const { executablePath, extraPrefsFirefox } = firefoxOptions();
    const preferences = Object.entries(extraPrefsFirefox).map(
      ([name, value]) => `user_pref("${name}", ${value});`,
    );
    writeFileSync(join(profile, "user.js"), preferences.join("\n"));
    return [executablePath, "--headless", "--no-remote", "--profile", profile];
  },
};

/** The times of each workload in one browser. */
export async function measureInBrowser(name, workloads, folder) {
  const [file, ...args] = BROWSERS[name](mkdtempSync(join(folder, "profile-")));
  const generated = new Map([
    ["/", page(workloads)],
    ["/worker.js", WORKER],
  ]);
  const server = createServer(async (request, response) => {
    const { url } = request;
    if (url === "/times") server.emit("times", await json(request));
    const isScript = /^\/(?:bench|dist|test\/support)\/[\w-]+\.js$/.test(url);
    response.writeHead(200, {
      "Content-Type": url.endsWith(".js") ? "text/javascript" : "text/html",
      // An isolated page gets a fine clock.
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    });
    response.end(isScript ? readFileSync(`.${url}`) : (generated.get(url) ?? ""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = spawn(file, [...args, `http://127.0.0.1:${server.address().port}/`], {
    stdio: "ignore",
  });
  const closed = once(browser, "exit");
  try {
    const [times] = await Promise.race([
      once(server, "times"),
      closed.then(() => Promise.reject(new Error(`${name} ended early.`))),
    ]);
    const failed = times.find(({ error }) => error);
    if (failed) throw new Error(failed.error);
    return times;
  } finally {
    browser.kill();
    await closed;
    server.close().closeAllConnections();
  }
}
