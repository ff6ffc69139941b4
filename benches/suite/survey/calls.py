"""The calls of measure/survey.rs, from Python. Usage: calls.py LIST INDEX LETTERS LADDER..."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordladder import Dictionary, Game

ENOUGH_SECONDS = 0.04

path, saved, letters, ladder = sys.argv[1], sys.argv[2], int(sys.argv[3]), sys.argv[4:]
begin, end = ladder[0], ladder[-1]
lines = Path(path).read_text(encoding="utf-8").splitlines()
words: Any = Dictionary.open(saved, normalize=False)
pairs = words.uniform_pairs(1000, letters=letters, seed=0)
banned = words.word_set(word for pair in pairs for word in pair)
found, distances = words.solve(begin, end), words.distances(end)
game: Any = Game(words, begin, end)

CALLS: dict[str, Callable[[], float]] = {
    "new": lambda: len(Dictionary(lines)),
    "read": lambda: len(Dictionary.read(path)),
    "open": lambda: len(Dictionary.open(saved)),
    "save": lambda: words.save(f"{saved}.copy", force=True) is None,
    "edited": lambda: len(words.edited(add=["qqqqq"])),
    "each word": lambda: len(list(words)),
    "contains": lambda: begin in words,
    "number": lambda: words.number(begin),
    "hides": lambda: words.hides(begin),
    "missing": lambda: len(words.missing(ladder)),
    "neighbors": lambda: len(words.neighbors(begin)),
    "length": lambda: words.length(begin, end),
    "length, avoiding": lambda: words.length(begin, end, avoid=banned),
    "solve": lambda: words.solve(begin, end).length,
    "batch": lambda: sum(length for length, _ in words.batch(pairs)),
    "within": lambda: len(words.within(begin, end, 1, limit=100)),
    "cheapest": lambda: len(words.cheapest(begin, end)[0]),
    "verify": lambda: words.verify(ladder).shortest,
    "puzzles": lambda: len(words.puzzles(10, letters=letters, seed=0)),
    "each ladder": lambda: len(list(found)),
    "nth": lambda: len(found.nth(0)),
    "sample": lambda: len(found.sample(1, seed=0)[0]),
    "heaviest": lambda: len(found.heaviest(len)),
    "common": lambda: len(words.common(found)),
    "familiar": lambda: len(words.familiar(found)),
    "layers": lambda: len(found.layers()),
    "steps": lambda: len(found.steps()),
    "svg": lambda: not found.svg(),
    "dot": lambda: not found.dot(),
    "distances": lambda: words.distances(end).length(begin),
    "a distance": lambda: distances.length(begin),
    "each distance": lambda: len(list(distances.items())),
    "histogram": lambda: len(distances.histogram()),
    "hints": lambda: len(distances.hints(begin)),
    "ladders": lambda: distances.ladders(begin).length,
    "review": lambda: distances.review(ladder[:3]).par,
    "new game": lambda: Game(words, begin, end).par_words or 0,
    "starting at": lambda: game.starting_at(ladder[1]).par_words,
    "play and undo": lambda: game.play(ladder[1]) is None and game.undo() is not None,
    "hint": lambda: game.hint() is not None,
    "solution": lambda: len(game.solution() or []),
    "statistics": lambda: words.statistics(letters)["components"],
    "diameter": lambda: words.diameter(letters)[0],
    "pairs by length": lambda: len(words.pairs_by_length(letters)),
    "uniform pairs": lambda: len(words.uniform_pairs(1000, letters=letters, seed=0)),
    "centrality": lambda: len(words.centrality(letters)),
    "matrix": lambda: len(words.matrix()[1][1]),
    "export": lambda: words.export(f"{saved}.edges") is not None,
}


def timed(call: Callable[[], float]) -> tuple[float, int]:
    calls = 1
    while True:
        started = time.perf_counter()
        for _ in range(calls):
            answer = call()
        seconds = time.perf_counter() - started
        if seconds > ENOUGH_SECONDS:
            return seconds / calls, int(answer)
        calls *= 2


for name, call in CALLS.items():
    print(json.dumps([name, *timed(call)]))
