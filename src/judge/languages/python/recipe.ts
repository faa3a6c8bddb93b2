import { readFileSync } from "node:fs";
import type { Job, Language } from "../language";
import { lengthPlace } from "../source-text";
import { checkMade, complaintsOf, findTool, launch, refusalFor } from "../toolchain";
import loading from "./loading.py?raw";
import wrapper from "./wrapper.py?raw";

const WRAPPERS = { "wrapper.py": wrapper, "wrapper_loading.py": loading };

/** Python 3. The wrapper finds the function by reflection. */
export const python: Language = {
  id: "python",
  extensions: [".py"],
  copy: "solution.py",
  nonCode: /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
  missingPackage: /No module named '(.+?)'|NameError: name '(Sorted(?:List|Dict|Set))'/,
  ourLimit: /^Not run: (.*)/m,
  otherVersions: [
    [/name '(?:xrange|raw_input)' is not|attribute 'maxint'|in call to 'print'/, "Python 2"],
    [/^This needs deep calls/m, "deep calls through a cache (broken in Python 3.12.0 to 3.12.2)"],
    [/^This needs a newer Python\.$/m, "a newer Python"],
  ],

  async build(job) {
    const { workspace, functions, home } = job;
    workspace.write({ ...WRAPPERS, [this.copy]: job.text });
    const script = ["-B", "-X", "utf8", "wrapper.py", home];
    const compiler = [...findTool(["python3", "python"], "PYTHON"), ...script, "compile"];
    const complaints = await complaintsOf(workspace, launch(workspace, compiler));
    if (complaints !== undefined) throw refusalFor(complaints, this.copy);
    // What is on PATH may be a version manager's script, which takes longer than the solution.
    const { path } = interpreterOf(job);
    const served = [job.kind, String(lengthPlace(job)), ...functions];
    return launch(workspace, [path, ...script, ...served]);
  },

  adviceOn({ verdict, errors }, job) {
    const isTooWeak = verdict === "time-limit" || /RecursionError/.test(errors);
    if (!isTooWeak || job.kind === "function" || interpreterOf(job).name !== "cpython") return;
    return "Contests also offer PyPy, which is faster and recurses deeper. To try it, set PYTHON=pypy3.";
  },
};

function interpreterOf({ workspace }: Job): { name: string; path: string } {
  checkMade(workspace, "interpreter");
  const [name, path] = readFileSync(workspace.path("interpreter"), "utf8").split("\n");
  return { name, path };
}
