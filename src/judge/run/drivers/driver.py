"""Calls solution.py as a site does. The arguments are list or set, the order, and the names."""

from __future__ import annotations

import array
import contextlib
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType

# LeetCode has imported every name of these before a solution starts.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json"
)


class Array(array.array):  # type: ignore[type-arg]
    """Solutions use the name `array` both for the class and for its module."""

    array = array.array


def site_module() -> ModuleType:
    """The order matters: `pow` is the built-in one, and `copy` and `bisect` are modules."""
    module = sys.modules["solution"] = ModuleType("solution")
    names = [f"from {name} import *" for name in [*MODULES.split(), "builtins"]]
    modules = [f"import {name}" for name in [*MODULES.split(), "typing"]]
    exec("\n".join([*names, *modules, "from typing import *"]), vars(module))
    vars(module)["array"] = Array
    return module


def compiled(code: str) -> CodeType:
    """It inherits our unevaluated annotations, so that Python 3.9 takes `int | None` too."""
    try:
        return compile(code, "solution.py", "exec")
    except IndentationError as error:
        # To GeeksforGeeks a tab is four columns, and its templates mix tabs with spaces.
        with contextlib.suppress(SyntaxError):
            return compile(code.expandtabs(4), "solution.py", "exec")
        raise error from None


def load(names: list[str]) -> Callable[..., object] | None:
    scope = vars(site_module())
    exec(compiled(Path("solution.py").read_text()), scope)
    for name in names:
        if hasattr(scope.get("Solution"), name):
            return lambda *case: getattr(scope["Solution"](), name)(*case)
    return next((scope[name] for name in names if name in scope), None)


def answer_all() -> None:
    collect = set if sys.argv[1] == "set" else list
    lines = iter(sys.stdin.read().split("\n")[:-1])
    solve = load(sys.argv[3:])
    with open("answers", "a", buffering=1) as answers:
        answers.write("ready\n" if solve else "missing\n")
        while solve and (count := next(lines, None)):
            begin, end, *words = (next(lines) for _ in range(int(count) + 2))
            if sys.argv[2] == "words-first":
                answer = solve(collect(words), begin, end)
            else:
                answer = solve(begin, end, collect(words))
            sys.stdout.flush()
            answers.write(json.dumps(answer, separators=(",", ":"), default=list) + "\n")


def crash(thrown: threading.ExceptHookArgs) -> None:
    sys.stdout.flush()
    traceback.print_exception(thrown.exc_type, thrown.exc_value, thrown.exc_traceback)
    os._exit(1)


# The sites allow deep recursion. Windows takes only a stack of under 256 MiB.
sys.setrecursionlimit(100_000)
threading.stack_size(255 << 20)
threading.excepthook = crash
threading.Thread(target=answer_all).start()
