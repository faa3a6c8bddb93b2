import { type Job, type Language, noSuchFunction } from "../language";
import { C_NON_CODE, findDefinition } from "../source-text";
import { complaintsOf, findTool, launch, refusalFor, write } from "../toolchain";

const SITE_IMPORTS =
  "bytes cmp container/heap container/list fmt maps math math/big math/bits math/rand slices sort strconv strings".split(
    " ",
  );

// Nothing is fetched, and no module or workspace around the folder counts.
const ENV = {
  GOPROXY: "off",
  GOTOOLCHAIN: "local",
  GOWORK: "off",
  GOFLAGS: "",
  GO111MODULE: "on",
  CGO_ENABLED: "0",
};

/** Go. The compiler says which names are undefined, and those that the site has are supplied. */
export const go: Language = {
  id: "go",
  extensions: [".go"],
  copy: "solution.go",
  nonCode: C_NON_CODE,
  missingPackage:
    /no required module provides package ([^\s:;]+)|package (\S+) is not in (?:GOROOT|std)/,

  async build(job) {
    const isFunction = job.functions.length > 0;
    const files = [this.copy];
    if (isFunction) {
      write(
        job,
        "wrapper_callee.go",
        `package main\n\nfunc wrapperCallee() interface{} { return ${callee(job)} }\n`,
      );
      files.push("wrapper.go", "wrapper_callee.go");
    }
    const build = (imports: string[], ...more: string[]): Promise<string | undefined> => {
      write(job, this.copy, adapted(job, imports));
      return complaintsOf(
        launch(
          job,
          [...findTool(["go"]), "build", "-gcflags=-e", "-o", "solution", ...files, ...more],
          ENV,
        ),
      );
    };

    let complaints = await build([]);
    const lacks = (name: string): boolean =>
      new RegExp(`undefined: ${name.split("/").at(-1)}$`, "m").test(complaints ?? "");
    const imports = isFunction ? SITE_IMPORTS.filter(lacks) : [];
    // Go has min and max only since 1.21.
    const builtIns = ["min", "max"].filter(lacks).map((name) => `wrapper_${name}.go`);
    if (imports.length + builtIns.length > 0) complaints = await build(imports, ...builtIns);
    if (complaints !== undefined) throw refusalFor(complaints, this.copy);
    return launch(job, ["./solution"]);
  },
};

function callee(job: Job): string {
  const patternOf = (name: string): string =>
    `\\bfunc\\s*(?:\\([^()]*?(\\w+)\\s*\\)\\s*)?\\b${name}\\s*\\(`;
  const definition = findDefinition(job.code, job.functions, patternOf);
  if (definition === undefined) throw noSuchFunction(job);
  const [, receiver] = definition.match;
  return receiver === undefined ? definition.name : `new(${receiver}).${definition.name}`;
}

// Makes it part of package main, beside a wrapper that has the only main. Every line keeps its number.
function adapted({ text, code, functions }: Job, imports: readonly string[]): string {
  const main = functions.length > 0 ? /\bfunc\s+main\b/.exec(code) : null;
  const mainEnd = main === null ? 0 : main.index + main[0].length;
  const source =
    main === null ? text : `${text.slice(0, mainEnd - "main".length)}_${text.slice(mainEnd)}`;

  const head = ["package main", ...imports.map((path) => `import "${path}"`)].join(";");
  const clause = /\bpackage[ \t]+[^\s;]+/.exec(code);
  if (clause === null) return `${head};${source}`;
  return source.slice(0, clause.index) + head + source.slice(clause.index + clause[0].length);
}
