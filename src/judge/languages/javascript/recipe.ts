import { dirname, resolve } from "node:path";
import type { BuildFailure, Format } from "esbuild";
import { type Job, type Language, Refusal } from "../language";
import { C_NON_CODE } from "../source-text";
import { launch } from "../toolchain";

/** JavaScript, in sloppy mode unless it says otherwise. It runs on the Node that runs us. */
export const javascript: Language = dialect("js", [".js", ".mjs", ".cjs"]);

/** TypeScript. Its types are stripped, not checked. */
export const typescript: Language = dialect("ts", [".ts", ".mts", ".cts"]);

function dialect(loader: "js" | "ts", extensions: string[]): Language {
  const copy = `solution.${loader}`;

  async function bundle(job: Job, format: Format, outfile: string): Promise<string> {
    const { build } = await import("esbuild");
    await build({
      stdin: {
        contents: job.text + lookUp(job),
        loader,
        sourcefile: resolve(job.folder, copy),
        resolveDir: dirname(resolve(job.path)),
      },
      absWorkingDir: job.folder,
      outfile,
      format,
      bundle: true,
      platform: "node",
      target: `node${process.versions.node}`,
      tsconfigRaw: {},
      sourcemap: "inline",
      logLevel: "silent",
    });
    return outfile;
  }

  return {
    id: "javascript",
    extensions,
    copy,
    nonCode: C_NON_CODE,
    missingPackage:
      /Could not resolve "(.+?)"|Cannot find module '(.+?)'|ReferenceError: (_|\w*PriorityQueue|Queue|Deque) is not/,
    async build(job) {
      try {
        // Only a module can await at its top level, and only a script can be sloppy.
        const program = await bundle(job, "cjs", "bundle.cjs").catch((error: Error) =>
          /Top-level await/.test(error.message)
            ? bundle(job, "esm", "bundle.mjs")
            : Promise.reject(error),
        );
        const script =
          job.functions.length > 0 ? ["wrapper.mjs", program, ...job.functions] : [program];
        return launch(job, [process.execPath, "--enable-source-maps", ...script]);
      } catch (error) {
        // An error at the file's end would blame our last line.
        if (job.functions.length > 0) await this.build({ ...job, functions: [] });
        const { errors } = error as Partial<BuildFailure>;
        if (errors === undefined) throw error;
        const lines = errors.map(
          ({ location, text }) => `${location?.file}:${location?.line}: ${text}`,
        );
        throw new Refusal("compile-error", "It does not compile.", lines.join("\n"));
      }
    },
  };
}

// A line for the end of the file, which shows the wrapper the names of its top level.
function lookUp({ functions }: Job): string {
  if (functions.length === 0) return "";
  const fields = [...new Set([...functions, "Solution"])].map(
    (name) => `${name}: typeof ${name} === "undefined" ? null : ${name}`,
  );
  return `\n;globalThis.wrapperTopLevel = { ${fields.join(", ")} };`;
}
