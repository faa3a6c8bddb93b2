// Node's module hooks: an import finds and strips the user's files just as a require does.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

const require = createRequire(import.meta.url);
const { copy, home } = require("./job.json");
const { isUsers, prepare } = require("./prepare.cjs");
const solution = new URL(`../${copy}`, import.meta.url).href;

export async function resolve(specifier, context, asNodeDoes) {
  const isSolutions = context.parentURL === solution;
  const parentURL = isSolutions ? pathToFileURL(`${home}/${copy}`).href : context.parentURL;
  try {
    return await asNodeDoes(specifier, { ...context, parentURL });
  } catch {
    // A require also tries extensions, folders and NODE_PATH. setup.cjs has run in this thread too.
    const request = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    const file = createRequire(parentURL).resolve(request);
    return { url: pathToFileURL(file).href, shortCircuit: true };
  }
}

export function load(url, context, asNodeDoes) {
  const file = url.startsWith("file:") && url !== solution ? fileURLToPath(url) : "";
  if (file.endsWith(".json") && !context.importAttributes?.type) {
    const source = `export default ${readFileSync(file, "utf8")}`;
    return { format: "module", source, shortCircuit: true };
  }
  if (!isUsers(file)) return asNodeDoes(url, context);
  const { code, format } = prepare(file);
  // With no source, a script is loaded by require.
  return { format, source: format === "module" ? code : undefined, shortCircuit: true };
}
