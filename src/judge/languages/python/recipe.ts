import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Language } from "../language";
import { compile, findTool, launch, write } from "../toolchain";

/** Python 3. The wrapper finds the function by reflection. */
export const python: Language = {
  id: "python",
  extensions: [".py"],
  copy: "solution.py",
  nonCode: /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
  missingPackage: /No module named '(.+?)'|NameError: name '(Sorted(?:List|Dict|Set))'/,
  otherVersion: [
    /name '(?:xrange|raw_input)' is not|attribute 'maxint'|Missing parentheses in call to 'print'/,
    "Python 2",
  ],

  async build(job) {
    write(job, this.copy, job.text);
    const wrapper = ["-B", "-X", "utf8", "wrapper.py", dirname(resolve(job.path))];
    await compile(
      launch(job, [...findTool(["python3", "python"]), ...wrapper, "compile", job.answer]),
      this.copy,
    );
    // What is on PATH may be a version manager's script, which takes longer than the solution.
    const interpreter = readFileSync(join(job.folder, "interpreter"), "utf8");
    const mode = job.functions.length > 0 ? "function" : "program";
    return launch(job, [interpreter, ...wrapper, mode, job.answer, ...job.functions]);
  },
};
