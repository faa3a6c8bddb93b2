"""Compiles solution.py, runs it as a program, or serves its function.

Usage: wrapper.py SOLUTIONS_FOLDER compile | program | function LENGTH_AT NAME...
"""
import builtins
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


def version_hint(text):
    import re

    newer = [sign for version in ADDED if sys.version_info < version for sign in ADDED[version]]
    return ["This needs a newer Python."] if any(re.search(s, text, re.M) for s in newer) else []


def flush():
    if not sys.__stdout__.closed:
        sys.__stdout__.flush()


def describe(error):
    """The solution's last frames, and none of ours."""
    import traceback

    kind, trace = type(error), error.__traceback__
    frames = [frame for frame in traceback.extract_tb(trace, -20) if frame.filename == SOURCE]
    lines = [f"{SOURCE}:{frame.lineno}: in {frame.name}: {frame.line}" for frame in frames[-4:]]
    if kind in (NameError, ImportError, AttributeError, TypeError):
        lines += version_hint(f"{error}\n{frames[-1].line if kind is TypeError and frames else ''}")
    # Early releases of 3.12 have a low limit of their own for calls through lru_cache.
    if kind is RecursionError and (3, 12) <= sys.version_info < (3, 12, 3):
        if len(list(traceback.walk_tb(trace))) < sys.getrecursionlimit() - 50:
            lines.append("This needs deep calls through a cache.")
    return "\n".join([*lines, f"{kind.__name__}: {error}"])


def report(error, *doubt):
    flush()
    print(*doubt, describe(error), sep="\n", file=sys.stderr, flush=True)
    os._exit(1)


def report_thread(failure):
    """The function runs in a thread of ours, and a driver may run in another."""
    from wrapper_loading import seen, wants_input

    error, is_served = failure.exc_value, failure.thread.name == "wrapper"
    if not is_served and (wants_input(error) or isinstance(error, SystemExit)):
        return seen.setdefault("read", seen["at"])
    if wants_input(error) or (not is_served and ("read" in seen or "look" in seen)):
        report(error, "Not run: It failed, perhaps for want of input or arguments.")
    report(error)


def site_names():
    """What LeetCode has imported. The built-ins stay, and math.pow does not hide pow."""
    names = {}
    for module in SITE_MODULES:
        exec(f"from {module} import *", names)
    names.update((name, sys.modules[name]) for name in SITE_MODULES)
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


def classes_in(owner):
    return [value for value in vars(owner).values() if isinstance(value, type)]


def places(module, names):
    """Each class and name to try, those of Solution first. None stands for the module itself."""
    classes = [kind for kind in classes_in(module) if kind.__module__ == module.__name__]
    classes += [inner for kind in classes for inner in classes_in(kind)]
    first = [(kind, name) for kind in classes if kind.__name__ == "Solution" for name in names]
    return first + [(kind, name) for name in names for kind in classes + [None]]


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


def main(folder, mode, *served):
    try:
        with open(SOURCE, encoding="utf-8") as file:
            text = file.read()
        code = compile(text, SOURCE, "exec")
    except SyntaxError as error:
        hint = version_hint(f"{error.msg}\n{(error.text or '').rstrip()}")
        sys.exit("\n".join([*hint, f"{SOURCE}:{error.lineno}: {type(error).__name__}: {error.msg}"]))
    if mode == "compile":
        with open("interpreter", "w") as file:
            return file.write(f"{sys.implementation.name}\n{sys.executable}")

    sys.excepthook = lambda kind, error, trace: report(error)
    sys.argv = [SOURCE]
    module = type(sys)("__main__" if mode == "program" else "solution")
    module.__file__ = SOURCE
    sys.modules[module.__name__] = module
    sys.path.append(folder)
    if mode == "program":
        return exec(code, vars(module))

    import threading
    from wrapper_loading import load

    vars(module).update(site_names())
    sys.setrecursionlimit(100_000)
    # What it printed must survive a time-out.
    sys.stdout.reconfigure(line_buffering=True)
    threading.excepthook = report_thread
    load(text, code, module, describe)
    threading.stack_size(256 << 20)
    server = threading.Thread(target=serve, args=(module, *served), name="wrapper")
    server.start()
    server.join()


main(*sys.argv[1:])
