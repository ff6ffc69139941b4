"""Our Python module against igraph, NetworKit, rustworkx and networkx, on prebuilt graphs."""

import contextlib
import itertools
import resource
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import igraph
import networkit
import networkx
import rustworkx
import wordladder
from common import Answer, Json, check, read_answers, read_lines

ROUNDS = 3
MOST_PAIRS = 2000
# Everyone lists the ladders, and some Polish pairs have more than fit in memory.
MOST_LADDERS = 10_000
# A slow contender answers only the pairs that fit in this time, but no fewer than FEWEST_PAIRS.
ROUND_SECONDS = 1.5
FEWEST_PAIRS = 10
MOST_BYTES = 5 << 30

Run = Callable[[str, str], Json]


def edges_of(words: Sequence[str]) -> list[tuple[int, int]]:
    groups = defaultdict(list)
    for number, word in enumerate(words):
        for at in range(len(word)):
            groups[word[:at], word[at + 1 :]].append(number)
    return [edge for group in groups.values() for edge in itertools.combinations(group, 2)]


def measure(entry: Json) -> Json:
    words = read_lines(Path(entry["file"]))
    answers = read_answers(Path(entry["answers"]))[:MOST_PAIRS]
    answers = [answer for answer in answers if answer.ladders <= MOST_LADDERS]
    ids, edges = {word: number for number, word in enumerate(words)}, edges_of(words)
    ours, ig, nx = (
        wordladder.Dictionary(words),
        igraph.Graph(len(words), edges),
        networkx.Graph(edges),
    )
    rx: rustworkx.PyGraph[int, None] = rustworkx.PyGraph()
    rx.add_nodes_from(range(len(words)))
    rx.add_edges_from_no_data(edges)

    kit = networkit.Graph(len(words))
    for edge in edges:
        kit.addEdge(*edge)

    def kit_length(a: str, b: str) -> int:
        # A search that is used again runs out of memory.
        search = networkit.distance.BidirectionalBFS(kit, ids[a], ids[b], False)
        search.run()
        return int(search.getDistance()) + 1

    # Each gives a list of ladders, or a length in words.
    contenders: dict[tuple[str, str], Run] = {
        ("all ladders", "wordladder"): lambda a, b: list(ours.solve(a, b)),
        ("all ladders", "igraph"): lambda a, b: ig.get_all_shortest_paths(ids[a], ids[b]),
        ("all ladders", "rustworkx"): lambda a, b: rustworkx.all_shortest_paths(rx, ids[a], ids[b]),
        ("all ladders", "networkx"): lambda a, b: list(
            networkx.all_shortest_paths(nx, ids[a], ids[b])
        ),
        ("length", "wordladder"): ours.length,
        ("length", "NetworKit"): kit_length,
        ("length", "igraph"): lambda a, b: len(ig.get_shortest_path(ids[a], ids[b])),
        ("length", "networkx"): lambda a, b: len(
            networkx.bidirectional_shortest_path(nx, ids[a], ids[b])
        ),
    }
    times: dict[tuple[str, str], list[list[float]]] = {key: [] for key in contenders}
    for _, (key, run) in itertools.product(range(ROUNDS), contenders.items()):
        if key in times:
            try:
                with memory_cap():
                    times[key].append(time_round(key, run, answers))
            except MemoryError:
                del times[key]
    timings = [
        {
            "work": work,
            "name": name,
            "seconds": list(map(statistics.median, zip(*rounds, strict=False))),
        }
        for (work, name), rounds in times.items()
    ]
    return {"name": entry["name"], "timings": timings}


def time_round(key: tuple[str, str], run: Run, answers: Sequence[Answer]) -> list[float]:
    stop, seconds = time.perf_counter() + ROUND_SECONDS, []
    for answer in answers:
        started = time.perf_counter()
        found = run(answer.begin, answer.end)
        seconds.append(time.perf_counter() - started)
        size = (found, answer.ladders) if key[0] == "length" else (len(found[0]), len(found))
        check(size, (answer.length, answer.ladders), key[1])
        del found
        if len(seconds) >= FEWEST_PAIRS and time.perf_counter() > stop:
            break
    return seconds


@contextlib.contextmanager
def memory_cap() -> Iterator[None]:
    """igraph keeps the ladders to every word on the way, which can fill any machine."""
    limits = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)
