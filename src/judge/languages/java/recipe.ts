import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { type Job, type Language, Refusal } from "../language";
import { C_NON_CODE, scopesAt } from "../source-text";
import { compile, findTool, launch, write } from "../toolchain";

const SITE_IMPORTS = ["util", "util.function", "util.stream", "math"]
  .map((name) => `import java.${name}.*;`)
  .join("");
const PACKAGE = /^\s*package\s+([^\s;]+)\s*;/;
const PUBLIC_TYPE =
  /\bpublic(?=\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\b)/g;
const TYPE = /.*\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/su;

// Nothing is written outside the folder, and class names need not be ASCII.
const NO_PERF_FILE = "-XX:-UsePerfData";
const ENV = { LC_ALL: "C.UTF-8" };

/** Java. The wrapper finds the function by reflection, in any class of the file. */
export const java: Language = {
  id: "java",
  extensions: [".java"],
  copy: "Solution.java",
  nonCode: C_NON_CODE,
  missingPackage: /error: package ([a-z][\w.]*) does not exist\s+import/,

  async build(job) {
    const isFunction = job.functions.length > 0;
    const main = isFunction ? undefined : mainClass(job);
    const javac = [
      ...findTool(["javac"]),
      `-J${NO_PERF_FILE}`,
      "-J-XX:TieredStopAtLevel=1",
      "-encoding",
      "UTF-8",
      "-nowarn",
      "-d",
      "classes",
    ];
    const vm = [
      ...findTool(["java"]),
      NO_PERF_FILE,
      "-XX:+UseSerialGC",
      "-Xss256m",
      "-DONLINE_JUDGE=true",
      "-cp",
      "classes",
    ];
    write(job, this.copy, adapted(job, isFunction ? SITE_IMPORTS : ""));
    await compile(
      launch(job, [...javac, this.copy, ...(isFunction ? ["WrapperMain.java"] : [])], ENV),
      this.copy,
    );
    if (main !== undefined) return launch(job, [...vm, main], ENV);

    const classes = readdirSync(join(job.folder, "classes"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".class"))
      .map((file) => file.slice(0, -".class".length).replaceAll(sep, "."));
    const opened = [
      "-XX:+IgnoreUnrecognizedVMOptions",
      "--add-opens=java.base/java.io=ALL-UNNAMED",
    ];
    return launch(
      job,
      [...vm, ...opened, "wrapper.WrapperMain", job.functions.join(), ...classes.sort()],
      ENV,
    );
  },
};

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

function mainClass({ code }: Job): string {
  const classes = [...code.matchAll(/\bvoid\s+main\s*\(/g)].map(({ index }) =>
    scopesAt(code, index)
      .map((scope) => TYPE.exec(scope)?.[1])
      .join("$"),
  );
  if (classes.length === 0) throw new Refusal("not-run", "It has no main method.");
  const name = classes.includes("Main") ? "Main" : classes[0];
  return [...(PACKAGE.exec(code)?.slice(1) ?? []), name].join(".");
}
