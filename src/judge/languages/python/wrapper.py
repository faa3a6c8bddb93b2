"""Compiles solution.py, runs it as a program, or serves its function.

Usage: wrapper.py SOLUTIONS_FOLDER compile | program | function LENGTH_AT NAME...
"""
import os
import sys

SOURCE = "solution.py"
SITE_MODULES = """
    sys io json statistics string re datetime collections heapq bisect copy math random
    itertools functools operator typing
""".split()
# Signs, in an error or in the line that it blames, of what each version added.
ADDED = {
    (3, 9): [
        r"'(cache|lcm|removeprefix|removesuffix)'",
        r"'(type|ABCMeta)' object is not subscriptable",
        r"for \|=?: 'dict'",
    ],
    (3, 10): [
        r"^\s*match .*:$",
        r"\b(pairwise|bit_count)\b",
        r"for \|: '(type|\w*Alias)'",
        r"(bisect|zip)\w*\(.*\b(key|strict)=",
    ],
    (3, 11): [r"\b(cbrt|exp2|Self)\b"],
    (3, 12): [r"^\s*(type \w+.*=|(def|class) \w+\[)", r"f-string", r"\b(batched|sumprod)\b"],
}

# The names that a statement would have set if the file's driver had run, each with what stopped it.
left_unset = {}


def mention_version(text):
    import re

    for version, signs in ADDED.items():
        if sys.version_info < version and any(re.search(sign, text, re.M) for sign in signs):
            print("This needs a newer Python.", file=sys.stderr)
            return


def flush():
    if not sys.__stdout__.closed:
        sys.__stdout__.flush()


def report(kind, error, trace):
    """Prints the solution's last frames, and none of ours."""
    import traceback

    frames = [frame for frame in traceback.extract_tb(trace, -20) if frame.filename == SOURCE]
    for frame in frames[-4:]:
        print(f"{SOURCE}:{frame.lineno}: in {frame.name}: {frame.line}", file=sys.stderr)
    if kind is TypeError and frames:
        mention_version(f"{error}\n{frames[-1].line}")
    elif kind in (NameError, ImportError, AttributeError, TypeError):
        mention_version(str(error))
    # Early releases of 3.12 have a low limit of their own for calls through lru_cache.
    if kind is RecursionError and (3, 12) <= sys.version_info < (3, 12, 3):
        if len(list(traceback.walk_tb(trace))) < sys.getrecursionlimit() - 50:
            print("This needs deep calls through a cache.", file=sys.stderr)
    for name, stop in left_unset.items():
        if kind is NameError and f"name '{name}'" in str(error):
            print(f"Not run: It needs {name}, which was left unset by {stop}", file=sys.stderr)
    flush()
    print(f"{kind.__name__}: {error}", file=sys.stderr, flush=True)
    os._exit(1)


def report_thread(failure):
    report(failure.exc_type, failure.exc_value, failure.exc_traceback)


def site_names():
    """What LeetCode has imported. The built-ins stay, and math.pow does not hide pow."""
    import builtins

    names = {}
    for module in map(__import__, SITE_MODULES):
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        for name in public:
            if not hasattr(builtins, name):
                names[name] = getattr(module, name)
    names.update((name, sys.modules[name]) for name in SITE_MODULES)
    return names


def divides(text):
    """LeetCode also takes Python 2. A function in it means the same here, unless it uses /."""
    import ast

    return any(isinstance(node, ast.Div) for node in ast.walk(ast.parse(text)))


def classes_in(owner):
    return [value for value in vars(owner).values() if isinstance(value, type)]


def places(module, names):
    """Each class and name to try, those of Solution first. None stands for the module itself."""
    classes = [kind for kind in classes_in(module) if kind.__module__ == module.__name__]
    classes += [inner for kind in classes for inner in classes_in(kind)]
    for kind in classes:
        if kind.__name__ == "Solution":
            for name in names:
                yield kind, name
    for name in names:
        for kind in classes + [None]:
            yield kind, name


def find(module, names):
    """The function's label, its class, and a maker of the function on a fresh instance."""
    for kind, name in places(module, names):
        function = getattr(kind or module, name, None)
        if kind is not None and callable(function):
            return f"{kind.__name__}.{name}", kind, lambda: getattr(kind(), name)
        if callable(function) and not isinstance(function, type):
            return name, None, lambda: function
    return None, None, None


def accepts(function, *arguments):
    import inspect

    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:  # It has no signature to read.
        pass
    return True


def spell(answer):
    if isinstance(answer, (list, tuple)) and len(answer) == 2:
        return " ".join(map(spell, answer))
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return repr(answer) if isinstance(answer, str) else str(answer).replace("\n", " ")


def serve(module, length_at, *names):
    rows = open(3, closefd=False)
    answers = open(3, "w", buffering=1, closefd=False)
    label, kind, make = find(module, names)
    if label is None:
        return print("missing", file=answers)
    if kind is not None and not accepts(kind):
        return print("unfit", file=answers)
    takes_length = not accepts(make(), [])
    if takes_length and (length_at == "-1" or not accepts(make(), [], 0)):
        return print("unfit", file=answers)
    flush()
    print("ready 64", label, file=answers)
    for line in rows:
        arguments = [[int(word) for word in line.split()[1:]]]
        if takes_length:
            arguments.insert(int(length_at), len(arguments[0]))
        answer = make()(*arguments)
        flush()
        print(spell(answer), file=answers)


class Arguments(list):
    """sys.argv, which notes whether the file looks past its own name."""

    is_used = False

    def __getitem__(self, index):
        self.is_used |= index != 0
        return super().__getitem__(index)

    def __len__(self):
        self.is_used = True
        return super().__len__()

    def __iter__(self):
        self.is_used = True
        return super().__iter__()


class NoInput:
    """Standard input while the file loads. A driver that reads it ends there."""

    def __init__(self):
        # Any read, also by open(0) or os.read, takes the one byte that waits in this pipe.
        self.pipe, inlet = os.pipe()
        os.write(inlet, b"\n")
        os.close(inlet)
        os.dup2(self.pipe, 0)

    def __getattr__(self, name):
        return self if name == "buffer" else self.__iter__

    def __iter__(self, *arguments):
        os.read(self.pipe, 1)
        raise EOFError

    def was_read(self):
        """Asking takes the byte, so a no is true only the first time."""
        return os.read(self.pipe, 1) == b""


def load(text, code, module):
    """Runs the file a statement at a time, so that its own driver may fail wherever it stands.

    A failure is the driver's once the file has read input, used its arguments or exited.
    A file that is missing may be its input.
    """
    import __future__
    import ast

    no_input = sys.stdin = NoInput()
    arguments = sys.argv
    first_stop = None
    flags = code.co_flags & __future__.annotations.compiler_flag
    never_drivers = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)
    for statement in ast.parse(text).body:
        try:
            exec(compile(ast.Module([statement], []), SOURCE, "exec", flags), vars(module))
        except (SystemExit, Exception) as error:
            if not isinstance(error, (SystemExit, EOFError, FileNotFoundError)):
                has_driven = first_stop or arguments.is_used or no_input.was_read()
                if not has_driven or isinstance(statement, never_drivers):
                    raise
            first_stop = first_stop or f"{type(error).__name__}: {error} (line {statement.lineno})"
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    left_unset[node.id] = first_stop


def main(folder, mode, *served):
    try:
        with open(SOURCE, encoding="utf-8") as file:
            text = file.read()
        code = compile(text, SOURCE, "exec")
    except SyntaxError as error:
        mention_version(f"{error.msg}\n{(error.text or '').rstrip()}")
        sys.exit(f"{SOURCE}:{error.lineno}: {type(error).__name__}: {error.msg}")
    if mode == "compile":
        with open("interpreter", "w") as file:
            return file.write(f"{sys.implementation.name}\n{sys.executable}")

    sys.excepthook = report
    sys.argv = [SOURCE] if mode == "program" else Arguments([SOURCE])
    module = type(sys)("__main__" if mode == "program" else "solution")
    module.__file__ = SOURCE
    sys.modules[module.__name__] = module
    sys.path.append(folder)
    if mode == "program":
        return exec(code, vars(module))

    import threading

    vars(module).update(site_names())
    if "xrange" in text and not divides(text):
        module.xrange = range
    sys.setrecursionlimit(100_000)
    # What it printed must survive a time-out.
    sys.stdout.reconfigure(line_buffering=True)
    load(text, code, module)
    threading.excepthook = report_thread
    threading.stack_size(256 << 20)
    server = threading.Thread(target=serve, args=(module, *served))
    server.start()
    server.join()


main(*sys.argv[1:])
