"""Runs the benchmarks, and writes their tables and plot into docs/benchmarks.md."""

import argparse
import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import indexing
import javascript
import labels
import processes
import python_peers
import report
import service
import surveying
import whole_graph
from common import FOLDER, LARGE, ROOT, Json, cargo


def measure(*args: str) -> Json:
    return json.loads(cargo("bench", "--bench", "measure", "--", str(FOLDER), *args))


def fast_paths() -> Json:
    """In a build of its own, so that its switches cost the other parts nothing."""
    flags = "--config", "build.rustflags=['--cfg=wordladder_ablation']"
    build = "bench", *flags, f"--target-dir={FOLDER / 'ablation'}", "--bench", "measure"
    return json.loads(cargo(*build, "--", str(FOLDER), "fast-paths"))


def saved(part: str) -> Json:
    return json.loads((FOLDER / f"{part}.json").read_text())


# Later parts use the words, pairs and answers that earlier ones leave in the folder.
PARTS: dict[str, Callable[[], Json]] = {
    "lists": lambda: processes.with_peak_memory(measure("lists")),
    "random": lambda: processes.with_peak_memory(measure("random")),
    "one-call": lambda: measure("one-call"),
    "listing": lambda: measure("listing"),
    "other-steps": lambda: measure("other-steps"),
    "games": lambda: measure("games"),
    "shapes": lambda: processes.with_peak_memory(measure("shapes")),
    "fast-paths": fast_paths,
    "indexing": indexing.measure,
    "python": lambda: [python_peers.measure(entry) for entry in saved("lists")],
    "javascript": lambda: javascript.measure(saved("lists")[1]),
    "survey": surveying.measure,
    "whole-graph": lambda: [whole_graph.measure(entry) for entry in saved("lists")],
    "labels": lambda: [labels.measure(entry) for entry in saved("lists")[:2]],
    "processes": processes.measure,
    "service": service.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/suite/run", description=__doc__)
    parser.add_argument(
        "--only", nargs="*", choices=PARTS, help="keep the other parts' last results"
    )
    parser.add_argument("--list", type=Path, help="print the tables for your own word list instead")
    parser.add_argument("--letters", type=int, default=5, help="its word length (default: 5)")
    args = parser.parse_args()
    for tool in ["time"] if args.list else ["time", "wrk", "g++", "npm", "taskset"]:
        if not shutil.which(tool):
            sys.exit(f"the suite needs the program {tool}; on Debian, apt install {tool}")
    cargo("build", "--release")
    cargo("build", "--release", "--package", "wordladder-service", "--example", "service")

    if args.list:
        words = FOLDER / f"own-{args.list.stem}.index"
        processes.output(processes.ours("index -d", args.list, "--skip-capitalized -o", words))
        lists = processes.with_peak_memory(measure("lists", str(words), str(args.letters)))
        print(report.about_lists(lists, [], [python_peers.measure(lists[0])]))
        return
    if not (LARGE / "versions").exists():
        subprocess.run([ROOT / "datasets/fetch-large"], check=True)
    for part, run in PARTS.items():
        if args.only is None or part in args.only or not (FOLDER / f"{part}.json").exists():
            print(f"measuring: {part}", file=sys.stderr)
            (FOLDER / f"{part}.json").write_text(json.dumps(run()))
    report.publish({part: saved(part) for part in PARTS})


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.stderr or str(error))
