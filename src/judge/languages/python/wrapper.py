"""Compiles solution.py, runs it as a program, or serves its function.

Usage: wrapper.py SOLUTIONS_FOLDER compile|program|function ANSWER_KIND [NAME...]
"""
import os
import sys

SOURCE = "solution.py"
SITE_MODULES = "string re datetime collections heapq bisect copy math random itertools functools operator typing"


def report(kind, error, trace):
    """Prints the solution's last frames, and none of ours."""
    import traceback

    frames = [frame for frame in traceback.extract_tb(trace, -20) if frame.filename == SOURCE]
    for frame in frames[-4:]:
        print(f"{SOURCE}:{frame.lineno}: in {frame.name}: {frame.line}", file=sys.stderr)
    print(f"{kind.__name__}: {error}", file=sys.stderr, flush=True)
    os._exit(1)


def site_names():
    """What LeetCode has imported. The built-ins stay, and math.pow does not hide pow."""
    import builtins

    names = {"sys": sys}
    for module in map(__import__, SITE_MODULES.split()):
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        names.update((name, getattr(module, name)) for name in public if not hasattr(builtins, name))
    names.update((name, sys.modules[name]) for name in SITE_MODULES.split())
    return names


def divides(text):
    """LeetCode also takes Python 2. A function in it means the same here, unless it uses /."""
    import ast

    return any(isinstance(node, ast.Div) for node in ast.walk(ast.parse(text)))


def find(module, names):
    """The function's label, and a maker of the function on a fresh instance. Solution comes first."""
    classes = [kind for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == module.__name__]
    classes += [inner for kind in classes for inner in vars(kind).values() if isinstance(inner, type)]
    classes.sort(key=lambda kind: kind.__name__ != "Solution")
    for name in names:
        for kind in classes:
            if callable(getattr(kind, name, None)):
                return f"{kind.__name__}.{name}", kind, lambda: getattr(kind(), name)
        function = getattr(module, name, None)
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


def serve(module, answer_kind, names):
    rows = open(3, closefd=False)
    answers = open(3, "w", buffering=1, closefd=False)
    label, kind, make = find(module, names)
    if label is None:
        return print("missing", file=answers)
    if not ((kind is None or accepts(kind)) and accepts(make(), [])):
        return print("unfit", file=answers)
    print("ready 64", label, file=answers)
    for line in rows:
        answer = make()([int(word) for word in line.split()[1:]])
        if answer_kind == "wins" and type(answer) is int and answer in (0, 1):
            answer = bool(answer)  # LeetCode takes these for False and True.
        print(spell(answer), file=answers)


def main(folder, mode, answer_kind, *names):
    try:
        with open(SOURCE, encoding="utf-8") as file:
            text = file.read()
        code = compile(text, SOURCE, "exec")
    except SyntaxError as error:
        sys.exit(f"{SOURCE}:{error.lineno}: {type(error).__name__}: {error.msg}")
    if mode == "compile":
        with open("interpreter", "w") as file:
            return file.write(sys.executable)

    sys.excepthook = report
    sys.argv = [SOURCE]
    sys.path.append(folder)
    module = type(sys)("__main__" if mode == "program" else "solution")
    module.__file__ = SOURCE
    sys.modules[module.__name__] = module
    if mode == "program":
        return exec(code, vars(module))

    import threading

    vars(module).update(site_names())
    if "xrange" in text and not divides(text):
        module.xrange = range
    sys.setrecursionlimit(100_000)
    try:
        exec(code, vars(module))
    except (SystemExit, EOFError):  # Its own driver ended, or wanted input. The function is defined.
        pass
    threading.excepthook = lambda failure: report(failure.exc_type, failure.exc_value, failure.exc_traceback)
    threading.stack_size(256 << 20)
    server = threading.Thread(target=serve, args=(module, answer_kind, names))
    server.start()
    server.join()


main(*sys.argv[1:])
