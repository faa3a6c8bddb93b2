import { mkdirSync, readdirSync } from "node:fs";
import { delimiter, resolve, sep } from "node:path";
import { lacksVersion, Refusal } from "../../refusal";
import type { Job, Language } from "../language";
import { C_NON_CODE, lengthPlace, scopesAt } from "../source-text";
import { absolute, complaintsOf, findTool, launch, refusalFor, toolFailed } from "../toolchain";
import pair from "./Pair.java?raw";
import wrapper from "./WrapperMain.java?raw";

const SITE_IMPORTS = ["util", "util.function", "util.stream", "math", "io"]
  .map((name) => `import java.${name}.*;`)
  .join("");
const PACKAGE = /^\s*package\s+([^\s;]+)\s*;/;
const PUBLIC_TYPE =
  /\bpublic(?=\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\b)/g;
const TYPES = /\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;

// Nothing is written outside the folder, and class names need not be ASCII.
const NO_PERF_FILE = "-XX:-UsePerfData";
const ENV = { LC_ALL: "C.UTF-8" };
const OPENED = ["-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.io=ALL-UNNAMED"];

/** Java. The wrapper finds the function by reflection, in any class of the file. */
export const java: Language = {
  id: "java",
  extensions: [".java"],
  copy: "Solution.java",
  nonCode: C_NON_CODE,
  missingPackage:
    /error: package ([a-z][\w.]*) does not exist\s+import|Unable to locate a (Java Runtime)/,
  otherVersions: [
    [/Error: Main method (?:not found|is not static)|symbol: +variable IO\b/, "Java 25"],
    [/preview feature|not supported in -source|symbol: +class var\b/, "a newer Java"],
    [
      /symbol: +method (?:(?:get|remove|add)(?:First|Last)|reversed|clamp|toList|of)\(.*\n *location: .*\b(?:(?:Array)?List|Map|Set|Math|Stream)\b/,
      "a newer Java",
    ],
  ],

  async build(job) {
    const { workspace, functions } = job;
    const main = job.kind === "function" ? undefined : mainClass(job);
    await compile(job);
    // A small young generation, or garbage alone would pass a contest's memory limit.
    const flags = [NO_PERF_FILE, "-XX:+UseSerialGC", "-Xmn32m", "-Xss256m", "-DONLINE_JUDGE=true"];
    const classPath = ["classes", absolute(process.env.CLASSPATH ?? "")]
      .filter(Boolean)
      .join(delimiter);
    const vm = [...findTool(["java"]), ...flags, "-cp", classPath];
    const classes = readdirSync(workspace.path("classes"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".class"))
      .map((file) => file.slice(0, -".class".length).replaceAll(sep, "."));
    if (classes.length === 0) throw toolFailed("javac made no class.");
    if (main !== undefined) return launch(workspace, [...vm, main], ENV);

    // A sibling may have a function of the same name.
    const declared = [...job.code.matchAll(TYPES)].map(([, name]) => name);
    const own = classes.filter((name) =>
      declared.some((type) => `.${name}$`.includes(`.${type}$`)),
    );
    const served = [functions.join(), String(lengthPlace(job)), ...own.sort()];
    return launch(workspace, [...vm, ...OPENED, "wrapper.WrapperMain", ...served], ENV);
  },
};

async function compile(job: Job): Promise<void> {
  const { workspace, code, home } = job;
  const isFunction = job.kind === "function";
  const hasPair = isFunction && /\bPair\b/.test(code);
  const imports = isFunction ? SITE_IMPORTS + (hasPair ? "import javafx.util.*;" : "") : "";
  const files = {
    [java.copy]: adapted(job, imports),
    ...(isFunction && { "WrapperMain.java": wrapper }),
    ...(hasPair && { "site/Pair.java": pair }),
  };
  workspace.write(files);
  // Java 8 does not make it.
  mkdirSync(workspace.path("classes"));
  const flags = [`-J${NO_PERF_FILE}`, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"];
  const javac = [...findTool(["javac"]), ...flags, "-d", "classes"];
  const run = (...more: string[]): Promise<string | undefined> =>
    complaintsOf(workspace, launch(workspace, [...javac, ...more, ...Object.keys(files)], ENV));

  let complaints = await run();
  // Siblings are a last resort: a folder of exercises may have its own Stack or Arrays.
  if (/cannot find symbol|does not exist/.test(complaints ?? "")) {
    const root = resolve(home, ...(PACKAGE.exec(code)?.[1].split(".") ?? []).map(() => ".."));
    complaints = await run("-sourcepath", [home, root].join(delimiter));
  }
  if (complaints === undefined) return;
  if (mainsOf(code).includes("") && /class, interface,.* expected/.test(complaints)) {
    throw lacksVersion("Java 25", complaints);
  }
  throw refusalFor(complaints, java.copy);
}

// A public class would dictate the file's name. Every line keeps its number.
function adapted({ text, code }: Job, imports: string): string {
  let source = text;
  for (const { index } of code.matchAll(PUBLIC_TYPE)) {
    if (scopesAt(code, index).length > 0) continue;
    source = `${source.slice(0, index)}      ${source.slice(index + "public".length)}`;
  }
  const afterPackage = PACKAGE.exec(code)?.[0].length ?? 0;
  return source.slice(0, afterPackage) + imports + source.slice(afterPackage);
}

// The class of each main method. Since Java 25 it may have none, and is then named for its file.
function mainsOf(code: string): string[] {
  return [...code.matchAll(/\bvoid\s+main\s*\(/g)].map(({ index }) =>
    scopesAt(code, index)
      .map((scope) => [...scope.matchAll(TYPES)].at(-1)?.[1])
      .join("$"),
  );
}

function mainClass({ code }: Job): string {
  const classes = mainsOf(code);
  if (classes.length === 0) throw new Refusal("not-run", "It has no main method.");
  const name = classes.includes("Main") ? "Main" : classes[0] || "Solution";
  return [...(PACKAGE.exec(code)?.slice(1) ?? []), name].join(".");
}
