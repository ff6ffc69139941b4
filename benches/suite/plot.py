"""The plot of the time for all ladders against the size of the list."""

from pathlib import Path
from statistics import mean

import matplotlib
from common import Json
from figures import times
from matplotlib.figure import Figure

COLOURS = {
    "pathfinding astar_bag": "#d9480f",
    "wordladder": "#1c7ed6",
    "wordladder, tables": "#2f9e44",
}


def draw(lists: Json, random: Json, path: Path) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    real, made = figure.subplots(1, 2, sharey=True)
    for (name, colour), shift in zip(COLOURS.items(), (-0.28, 0, 0.28), strict=True):
        heights, curve = (
            [
                1e6 * mean(times(entry, "all ladders", name))
                for entry in entries
                if times(entry, "all ladders", name)
            ]
            for entries in (lists, random)
        )
        real.bar([at + shift for at in range(len(lists))], heights, 0.28, color=colour, label=name)
        made.plot([entry["words"] for entry in random][: len(curve)], curve, "o-", color=colour)
    real.set_xticks(
        range(len(lists)), [entry["name"].replace("n-", "n-\n") for entry in lists], size=8
    )
    real.set(yscale="log", ylim=1, ylabel="mean µs to count all ladders", title="Real lists")
    made.set(xscale="log", xlabel="words", title="Random lists")
    real.legend()
    for axes in real, made:
        axes.set_axisbelow(True)
        axes.grid(axis="y", color="#dee2e6")
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "wordladder"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
