// The manual's page that uses the library with no bundler.
import { expect, test } from "vitest";
// oxlint-disable-next-line import/default -- It is the text of the module.
import library from "../../dist/index.js?raw";
import manual from "../../docs/runtimes.md?raw";

test("the built entry runs as it is, through an import map", async () => {
  const [, page] = /```html\n([^]*?)```/.exec(manual);
  const served = URL.createObjectURL(new Blob([library], { type: "text/javascript" }));
  const frame = document.createElement("iframe");
  frame.srcdoc = page.replace("./node_modules/predict-the-winner/dist/index.js", served);
  document.body.append(frame);
  const shown = () => frame.contentDocument.querySelector("output")?.textContent;
  await expect.poll(shown, { timeout: 30_000 }).toBe("first wins by 222");
});
