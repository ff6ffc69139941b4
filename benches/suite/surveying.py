"""Every call of every binding, and the command, beside the same call in Rust."""

import json
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from common import FOLDER, RELEASE, ROOT, Json, cargo, check, read_lines
from processes import POLISH, ours, output, seconds

HERE = Path(__file__).with_name("survey")
ONE_CORE = ["taskset", "--cpu-list", "0"]
# Each has a pair to ask about, and the word length that whole-graph calls are about.
LISTS = {
    "built-in": (ROOT / "datasets/english.txt", "stone money", 4),
    "wpolish": (POLISH, "kolano spinka", 4),
}
COMMANDS = {
    "length": "solve {pair} --length",
    "solve": "solve {pair} --count",
    "batch": "batch {pairs}",
    "within": "solve {pair} --slack 1 --limit 100",
    "cheapest": "solve {pair} --cheapest",
    "familiar": "solve {pair} --familiar",
    "svg": "solve {pair} --format svg",
    "verify": "verify {ladder}",
    "neighbors": "neighbors {end}",
    "puzzles": "puzzle -n 10 --letters {letters} --seed 0",
    "each distance": "distances {end}",
    "statistics": "stats --letters {letters}",
    "diameter": "stats --letters {letters} --diameter",
    "pairs by length": "stats --letters {letters} --histogram",
    "centrality": "export --letters {letters} --format centrality",
    "export": "export",
}


def prepare(source: Path) -> tuple[Path, Path]:
    """A plain list of the lower-case words, and their index, with a number for each."""
    plain, numbered, saved = (FOLDER / f"survey.{kind}" for kind in ("txt", "tsv", "index"))
    words = sorted({word for word in read_lines(source) if word.isalpha() and word.islower()})
    plain.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    rows = (f"{word}\t{1 + at * 37 % 101}\n" for at, word in enumerate(words))
    numbered.write_text("word\tfrequency\n" + "".join(rows), encoding="utf-8")
    output(ours("index --force -d", numbered, "-o", saved))
    return plain, saved


def commands(plain: Path, saved: Path, letters: int, ladder: list[str]) -> Iterator[Json]:
    pairs = FOLDER / "survey.pairs"
    drawn = ours(f"puzzle --uniform -n 1000 --letters {letters} --seed 0 --index", saved)
    pairs.write_text(output(drawn), encoding="utf-8")
    parts = {"pair": f"{ladder[0]} {ladder[-1]}", "end": ladder[-1], "ladder": " ".join(ladder)}
    lines = {
        name: ours(line.format(letters=letters, pairs=pairs, **parts), "--index", saved)
        for name, line in COMMANDS.items()
    }
    lines["read"] = ours("index --force -d", plain, "-o", FOLDER / "survey.copy")
    for name, line in lines.items():
        yield name, statistics.median(seconds(ONE_CORE + line) for _ in range(3))


def measure_list(source: Path, pair: str, letters: int, programs: dict[str, list[str]]) -> Json:
    plain, saved = prepare(source)
    ladder = output(ours(f"solve {pair} --limit 1 --index", saved)).split()
    args = [str(plain), str(saved), str(letters), *ladder]
    times: Json = {}
    wanted: dict[str, int] = {}
    for language, program in programs.items():
        printed = output(ONE_CORE + program + args)
        rows = json.loads(printed) if language == "Rust" else map(json.loads, printed.splitlines())
        for name, time, answer in rows:
            check(answer, wanted.setdefault(name, answer), f"{name} in {language}")
            times.setdefault(name, {})[language] = time
    for name, time in commands(plain, saved, letters, ladder):
        times[name]["command"] = time
    return times


def measure() -> Json:
    cargo("build", "--release", "--package", "wordladder-c")
    built = cargo("bench", "--bench", "measure", "--no-run", "--message-format=json").splitlines()
    rust = [path for line in built if (path := json.loads(line).get("executable"))][-1]
    flags = ["-O2", f"-I{ROOT}/bindings/c/include", f"-Wl,-rpath,{RELEASE}", f"-L{RELEASE}"]
    in_c = str(FOLDER / "calls")
    subprocess.run(["cc", HERE / "calls.c", *flags, "-lwordladder", "-o", in_c], check=True)
    programs = {
        "Rust": [rust, str(FOLDER), "survey"],
        "C": [in_c],
        "Python": [sys.executable, str(HERE / "calls.py")],
        "JavaScript": ["node", str(HERE / "calls.js")],
    }
    return {name: measure_list(*about, programs) for name, about in LISTS.items()}
