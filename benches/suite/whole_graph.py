"""Distances from one word against scipy, and pairs by length against igraph, on one thread."""

import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import igraph
import scipy.sparse
import wordladder
from common import Json, check, read_answers, read_lines
from python_peers import edges_of

ROUNDS = 3
SOURCES = 100
# igraph takes minutes on more.
MOST_WORDS_FOR_PAIRS = 12_000


def race(work: str, contenders: dict[str, list[Callable[[], object]]]) -> list[Json]:
    """Each contender's median time for each of its calls. They take turns."""

    def seconds(call: Callable[[], object]) -> float:
        started = time.perf_counter()
        call()
        return time.perf_counter() - started

    rounds = [
        {name: [*map(seconds, calls)] for name, calls in contenders.items()} for _ in range(ROUNDS)
    ]
    by_call = {name: zip(*(times[name] for times in rounds), strict=True) for name in contenders}
    return [
        {"work": work, "name": name, "seconds": [*map(statistics.median, times)]}
        for name, times in by_call.items()
    ]


def measure(entry: Json) -> Json:
    words = read_lines(Path(entry["file"]))
    ours, edges = wordladder.Dictionary(words), edges_of(words)
    both_ways = tuple(zip(*edges, *((b, a) for a, b in edges), strict=True))
    matrix = scipy.sparse.csr_array(([1.0] * 2 * len(edges), both_ways), shape=(len(words),) * 2)
    sources = [answer.end for answer in read_answers(Path(entry["answers"]))[:SOURCES]]
    # Its quickest call gives only the order and the parents, from which the lengths follow.
    sweep = partial(scipy.sparse.csgraph.breadth_first_order, matrix)
    for word in sources[:5]:
        order, parents = sweep(words.index(word))
        lengths = {word: 1}
        for at in order[1:]:
            lengths[words[at]] = lengths[words[parents[at]]] + 1
        check(dict(ours.distances(word)), lengths, "distances")
    timings = race(
        "all distances from a word",
        {
            "wordladder": [partial(ours.distances, word) for word in sources],
            "scipy": [partial(sweep, words.index(word)) for word in sources],
        },
    )
    if len(words) <= MOST_WORDS_FOR_PAIRS:
        own = partial(ours.pairs_by_length, threads=1)
        theirs = partial(igraph.Graph(len(words), edges).path_length_hist, directed=False)
        check(Counter(own()), Counter({int(low) + 1: n for low, _, n in theirs().bins()}), "pairs")
        timings += race("pairs by length", {"wordladder": [own], "igraph": [theirs]})
    return {"name": entry["name"], "timings": timings}
