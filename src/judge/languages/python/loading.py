"""Loads a file whose function we call, and stops its driver where that reads input or exits.

It only notes what happens. src/judge/loading.ts decides what that means.
"""
import __future__
import ast
import dis
import io
import json
import os
import sys
import threading
from types import CodeType

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef)
LOOKS = "__getitem__ __len__ __iter__ __contains__ __eq__ pop index count copy".split()

seen = {"at": 0}  # That is the number of the top-level statement that is running.


class NoInput(BaseException):
    """It is no Exception, so that it passes a driver's handlers."""


class Silence(io.FileIO):
    def read(self, *_):
        seen.setdefault("read", seen["at"])
        raise NoInput("It reads input.")

    readall = readinto = read


def watched(name):
    def method(self, *given):
        if given != (0,):  # The first argument is the file's own name.
            seen["look"] = seen["at"]
        return getattr(list, name)(self, *given)

    return method


def wants_input(error):
    """Standard input is a folder here, so a read that passes `Silence` fails too."""
    kinds = (NoInput, IsADirectoryError, FileNotFoundError)
    return error is not None and (isinstance(error, kinds) or wants_input(error.__context__))


def outline(node, code):
    """What a top-level statement does with the file's names."""
    sets, variables = [], []
    uses = [alias.name for alias in ast.walk(node) if isinstance(alias, ast.alias)]
    parts = [code]
    for part in parts:
        parts += [constant for constant in part.co_consts if isinstance(constant, CodeType)]
        for step in dis.get_instructions(part):
            action, _, kind = step.opname.partition("_")
            if action not in ("LOAD", "STORE", "DELETE"):
                continue
            if kind in ("ATTR", "METHOD"):
                (uses if action == "LOAD" else sets).append(f".{step.argval}")
            elif kind == "GLOBAL" or (kind == "NAME" and (action == "LOAD" or part is code)):
                (sets if action != "LOAD" and part is code else uses).append(step.argval)
                if action != "LOAD" and not (part is code and isinstance(node, DEFINITIONS)):
                    variables.append(step.argval)
    return {"sets": sets, "uses": uses, "variables": variables}


def load(text, code, module, describe):
    """Runs the file a statement at a time, and writes down what it did."""
    flags = code.co_flags & __future__.annotations.compiler_flag
    tree = ast.parse(text)
    # LeetCode also takes Python 2. A function in it means the same here, unless it uses /.
    if not any(isinstance(node, ast.Div) for node in ast.walk(tree)):
        module.xrange = range
    nodes = tree.body
    parts = [compile(ast.Module([node], []), code.co_filename, "exec", flags) for node in nodes]
    with open("outline.json", "w") as file:
        json.dump(list(map(outline, nodes, parts)), file)
    notes = os.path.abspath("loading.json")
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Silence(0, closefd=False)))
    os.dup2(os.open(".", os.O_RDONLY), 0, inheritable=False)
    sys.argv = type("list", (list,), {name: watched(name) for name in LOOKS})(sys.argv)
    try:
        for seen["at"], part in enumerate(parts):
            exec(part, vars(module))
    except BaseException as error:
        is_exit = isinstance(error, SystemExit)
        is_plain = wants_input(error) or (is_exit and not error.code)
        kind = "input" if is_plain else "exit" if is_exit else "error"
        seen.update(stop=seen["at"], kind=kind, error=describe(error))
    for thread in threading.enumerate()[1:]:  # A driver may run in one.
        thread.join(0.2)
    with open(notes, "w") as file:
        json.dump(seen, file)
