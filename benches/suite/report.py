"""Turns the measurements into the tables of docs/benchmarks.md."""

import json
import os
import platform
import re
import subprocess
from collections.abc import Iterable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import mean

import headlines
import plot
from common import LARGE, ROOT, Json, read_lines
from figures import duration, gain, megabytes, percentile, ratio, rounded, table, times

MARKER = "<!-- benches/suite/run writes everything below this line. -->\n"
JAVASCRIPT_PEERS = ("ngraph.path", "graphology-shortest-path")
BINDINGS = ("C", "Python", "JavaScript")
LANGUAGES = ("Rust", *BINDINGS, "command")
MAIN_CALLS = ("new", "read", "length", "solve", "batch", "hint")


def timings(entries: Json) -> str:
    def cell(entry: Json, work: str, name: str) -> str:
        seconds = times(entry, work, name)
        if not seconds:
            return "–"
        if not name.startswith("wordladder"):
            bases = [
                base for base in ("wordladder", "wordladder, tables") if times(entry, work, base)
            ]
            ratios = "; ".join(f"{rounded(ratio(entry, work, name, base))}×" for base in bases)
            return f"{duration(mean(seconds))} ({ratios})"
        if len(seconds) == 1:
            return f"**{duration(seconds[0])}**"
        spread = " / ".join(rounded(1e6 * percentile(seconds, percent)) for percent in (50, 99))
        return f"**{rounded(1e6 * mean(seconds))} µs** ({spread})"

    keys = dict.fromkeys(
        (timing["work"], timing["name"]) for entry in entries for timing in entry["timings"]
    )
    rows = (
        [f"{work}: {name}", *(cell(entry, work, name) for entry in entries)]
        for work, name in sorted(keys, key=lambda key: key[0])
    )
    return table(["", *(entry["name"] for entry in entries)], rows)


def indexes(entries: Json) -> str:
    def row(entry: Json) -> list[str]:
        extras = (entry["extras"].get(extra) for extra in ("tables", "labels"))
        return [
            entry["name"],
            f"{entry['words']:,}",
            duration(entry["build_seconds"]),
            rounded(entry["bytes"] / entry["words"]),
            megabytes(entry["peak_bytes"]),
            *(
                f"{duration(cost['seconds'])}, {megabytes(cost['bytes'])}" if cost else "–"
                for cost in extras
            ),
        ]

    heads = ["List", "Words", "Build", "Bytes a word", "Peak memory", "Tables", "Labels"]
    return table(heads, map(row, entries))


def about_lists(lists: Json, random: Json, python: Json) -> str:
    return "\n".join(
        [
            f"## Queries on an index\n\n{timings(lists)}",
            *([timings(random)] if random else []),
            f"## Indexes\n\n{indexes(lists + random)}",
            f"## From Python\n\n{timings(python)}",
        ]
    )


def from_javascript(measured: Json) -> str:
    sizes = ([name, f"{size / 1000:.0f} KB"] for name, size in measured["downloads"].items())
    return f"{timings([measured])}\n{table(['Download', 'Gzipped, a file at a time'], sizes)}"


def main_and_worst_calls(lists: Json) -> list[str]:
    each = list(lists.values())

    def slowness(language: str, call: str) -> float:
        return float(max(times[call].get(language, 0) / times[call]["Rust"] for times in each))

    worst = [max(each[0], key=partial(slowness, language)) for language in BINDINGS]
    return [call for call in each[0] if call in (*MAIN_CALLS, *worst)]


def survey(lists: Json, calls: Iterable[str]) -> str:
    """A column has a figure for each list."""

    def row(call: str) -> list[str]:
        def cell(language: str) -> str:
            each = [times[call] for times in lists.values()]
            if language not in each[0]:
                return "–"
            if language in ("Rust", "command"):
                return "; ".join(duration(times[language]) for times in each)
            return "; ".join(f"{rounded(times[language] / times['Rust'])}×" for times in each)

        return [call, *map(cell, LANGUAGES)]

    return table(["; ".join(lists), *LANGUAGES], map(row, calls))


def whole_processes(measured: Json) -> str:
    def row(race: Json) -> list[str]:
        return [
            race["work"],
            duration(race["seconds"]),
            race["against"],
            duration(race["other_seconds"]),
            gain(race["other_seconds"] / race["seconds"]),
        ]

    private = [megabytes(size) for size in measured["private_bytes"]]
    peak, lines = measured["polish_peak"], measured["polish_lines"]
    return (
        table(["Process", "Time", "Against", "Its time", "Ratio"], map(row, measured["races"]))
        + f"\nIndexing wpolish's {lines:,} lines on two threads peaks at {megabytes(peak)}, "
        + f"or {rounded(peak / lines)} bytes a word. "
        + f"With `--steps edit` it is {rounded(measured['edit_peak'] / lines)} bytes.\n"
        + f"Of eight processes that have loaded all of that index, each holds {private[0]} "
        + f"of its own, or {private[1]} with `--mmap`.\n"
    )


def fast_paths(paths: Json) -> str:
    def row(path: Json) -> list[str]:
        return [path["name"], path["work"], f"{rounded(path['gain'])}×"]

    return table(["Path", "Work", "Gain"], map(row, paths))


def hard_shapes(shapes: Json) -> str:
    def row(shape: Json) -> list[str]:
        late = (duration(percentile(shape["overshoots"], percent)) for percent in (50, 99, 100))
        memory = [megabytes(shape["peak_bytes"]), rounded(shape["bytes"] / shape["letters"])]
        return [shape["name"], f"{shape['words']:,}", duration(shape["seconds"]), *memory, *late]

    heads = [
        "Shape",
        "Words",
        "All ladders",
        "Peak memory",
        "Index bytes a letter",
        "Past a deadline: p50",
        "p99",
        "Most",
    ]
    return table(heads, map(row, shapes))


def under_load(service: Json) -> str:
    routes, (before, after) = service["routes"], service["resident_bytes"]
    rows = (
        [
            f"`{name}`",
            f"{rounded(route['rate'])} ({route['rate'] / routes['/health']['rate']:.0%})",
            duration(route["p99"]),
            f"{route['requests']:,}",
            f"{route['errors']:,}",
        ]
        for name, route in routes.items()
    )
    return (
        table(["Route", "Requests a second", "p99", "Requests", "Errors"], rows)
        + f"\nResident memory was {megabytes(before)} before these and {megabytes(after)} after.\n"
    )


def versions() -> str:
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or [
        platform.machine()
    ]
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    crates = re.findall(
        r'name = "(pathfinding|petgraph)"\nversion = "(.*)"', (ROOT / "Cargo.lock").read_text()
    )
    packages = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    software = [
        subprocess.check_output(["rustc", "--version"], text=True).split(" (")[0],
        "g++ " + subprocess.check_output(["g++", "-dumpfullversion"], text=True).strip(),
        f"Python {platform.python_version()}",
        "Node.js " + subprocess.check_output(["node", "--version"], text=True).strip("v\n"),
        *map(" ".join, crates),
        *(f"{name} {packages[f'node_modules/{name}']['version']}" for name in JAVASCRIPT_PEERS),
        *(
            f"{name} {version(name)}"
            for name in ("igraph", "networkit", "rustworkx", "networkx", "scipy", "symscan")
        ),
        *(line.replace("\t", " ") for line in read_lines(LARGE / "versions")),
    ]
    vectors = "with" if "avx512_vbmi2" in Path("/proc/cpuinfo").read_text() else "without"
    hardware = f"{processor[0]} {vectors} AVX-512, {os.cpu_count()} cores, {memory:.0f} GiB, Linux."
    return f"{hardware}\n{', '.join(software)}.\n"


def publish(results: Json) -> None:
    page = ROOT / "docs/benchmarks.md"
    plot.draw(results["lists"], results["random"], page.with_suffix(".svg"))
    calls = results["survey"]
    print(survey(calls, next(iter(calls.values()))))
    sections = [
        page.read_text(encoding="utf-8").partition(MARKER)[0] + MARKER,
        f"## Hardware and versions\n\n{versions()}",
        "![The time to count all ladders, for wordladder and astar_bag](benchmarks.svg)\n",
        about_lists(results["lists"], results["random"], results["python"]),
        f"## Listing a large answer\n\n{timings(results['listing'])}",
        f"## Labels, from Python\n\n{timings(results['labels'])}",
        f"## From JavaScript\n\n{from_javascript(results['javascript'])}",
        f"## Calls in every language\n\n{survey(calls, main_and_worst_calls(calls))}",
        f"## Whole graphs, from Python\n\n{timings(results['whole-graph'])}",
        f"## All the steps of a list, from Python\n\n{timings(results['indexing'])}",
        f"## Other steps and costs\n\n{timings(results['other-steps'])}",
        f"## Games\n\n{timings(results['games'])}",
        f"## One call from strings\n\n{timings(results['one-call'])}",
        f"## Whole processes\n\n{whole_processes(results['processes'])}",
        f"## Fast paths\n\n{fast_paths(results['fast-paths'])}",
        f"## Hard shapes\n\n{hard_shapes(results['shapes'])}",
        f"## The example service\n\n{under_load(results['service'])}",
    ]
    page.write_text("\n".join(sections), encoding="utf-8")
    headlines.publish(results)
