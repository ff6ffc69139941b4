"""Places and helpers that the suite's parts share."""

import subprocess
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "target/suite"
LARGE = ROOT / "datasets/large"
RELEASE = ROOT / "target/release"

Json = Any


class Answer(NamedTuple):
    begin: str
    end: str
    length: int
    ladders: int


def cargo(command: str, *args: str) -> bytes:
    return subprocess.check_output(["cargo", command, "--quiet", "--locked", *args], cwd=ROOT)


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def read_answers(path: Path) -> list[Answer]:
    rows = (line.split("\t") for line in read_lines(path))
    return [Answer(begin, end, int(length), int(count)) for begin, end, length, count in rows]


def check(found: object, wanted: object, who: str) -> None:
    if found != wanted:
        raise SystemExit(f"{who} answered {found!r:.200}, and not {wanted!r:.200}")
