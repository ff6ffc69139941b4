"""Fails on a difference from a release that has no explanation: explain.py REV DIFFERENCES."""

import re
import sys
from pathlib import Path

import tomllib


def main(release, differences):
    entries = tomllib.loads(Path(__file__).with_name("explained.toml").read_text())["difference"]
    unexplained = differences
    for entry in entries:
        if release in entry["releases"].split():
            pattern = re.compile("|".join(entry["seen"]))
            print(sum(map(bool, map(pattern.search, differences))), entry["kind"], entry["why"])
            unexplained = [line for line in unexplained if not pattern.search(line)]
    if unexplained:
        sys.exit("\n".join(["These have no explanation:", *unexplained]))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).read_text().splitlines())
