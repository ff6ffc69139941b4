"""Calls solution.py as a site does. The arguments are list or set, and the method's names."""

import json
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

# What LeetCode has imported before a solution starts. The built-ins come last, to keep their pow.
MODULES = "string re bisect copy heapq math itertools functools collections typing sys builtins"


def load(names: list[str]) -> Callable[..., object] | None:
    scope: dict[str, Any] = {"__name__": "solution"}
    for module in MODULES.split():
        exec(f"import {module}; from {module} import *", scope)
    exec(compile(Path("solution.py").read_bytes(), "solution.py", "exec"), scope)
    for name in names:
        if hasattr(scope.get("Solution"), name):
            return lambda *case: getattr(scope["Solution"](), name)(*case)
    return next((scope[name] for name in names if name in scope), None)


def answer_all() -> None:
    collect = set if sys.argv[1] == "set" else list
    lines = iter(sys.stdin.read().split("\n")[:-1])
    solve = load(sys.argv[2:])
    with open("answers", "a", buffering=1) as answers:
        answers.write("ready\n" if solve else "missing\n")
        while solve and (count := next(lines, None)):
            begin, end, *words = (next(lines) for _ in range(int(count) + 2))
            answer = solve(begin, end, collect(words))
            answers.write(json.dumps(answer, separators=(",", ":"), default=list) + "\n")


# The sites allow deep recursion.
sys.setrecursionlimit(100_000)
threading.stack_size(256 << 20)
threading.Thread(target=answer_all).start()
