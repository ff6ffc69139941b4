"""Labels against NetworKit's, on one core. It takes minutes on the larger lists."""

import os
from functools import partial
from pathlib import Path

import networkit
import wordladder
from common import Json, check, read_answers, read_lines
from python_peers import edges_of
from whole_graph import race

PAIRS = 2000


def measure(entry: Json) -> Json:
    words = read_lines(Path(entry["file"]))
    graph, ids = networkit.Graph(len(words)), {word: at for at, word in enumerate(words)}
    for edge in edges_of(words):
        graph.addEdge(*edge)

    def build_ours() -> wordladder.Dictionary:
        return wordladder.Dictionary(words, labels=[len(words[0])])

    def build_theirs() -> Json:
        labels = networkit.distance.PrunedLandmarkLabeling(graph)
        labels.run()
        return labels

    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        timings = race("building", {"wordladder": [build_ours], "NetworKit": [build_theirs]})
    finally:
        os.sched_setaffinity(0, cores)

    ours, theirs = build_ours(), build_theirs()
    answers = read_answers(Path(entry["answers"]))[:PAIRS]
    own = [partial(ours.length, answer.begin, answer.end) for answer in answers]
    other = [partial(theirs.query, ids[answer.begin], ids[answer.end]) for answer in answers]
    lengths = [answer.length for answer in answers]
    check([length() for length in own], lengths, "our labels")
    check([steps() + 1 for steps in other], lengths, "NetworKit")
    timings += race("length", {"wordladder": [*own], "NetworKit": [*other]})
    return {"name": entry["name"], "timings": timings}
