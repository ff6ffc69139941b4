"""Whole processes, from start to exit: their times and peak memory."""

import contextlib
import json
import os
import re
import shlex
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import igraph
from common import FOLDER, LARGE, RELEASE, Json, check, read_answers, read_lines
from python_peers import edges_of

Command = list[str]

HUGE, POLISH = LARGE / "wamerican-huge.txt", LARGE / "wpolish.txt"
INDEX = FOLDER / "scratch.index"


def ours(*parts: str | Path) -> Command:
    args = ([str(part)] if isinstance(part, Path) else shlex.split(part) for part in parts)
    return [str(RELEASE / "wordladder"), *(arg for some in args for arg in some)]


def output(command: Command) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def seconds(command: Command) -> float:
    """Spawns directly, because subprocess would add a good part of a millisecond."""
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    started = time.perf_counter()
    _, status = os.waitpid(
        os.posix_spawnp(command[0], command, {"PATH": os.defpath}, file_actions=quiet), 0
    )
    elapsed = time.perf_counter() - started
    check(status, 0, shlex.join(command))
    return elapsed


def race(work: str, command: Command, against: str, other: Command, runs: int) -> Json:
    """The median times of two commands that take turns."""
    turns = [(seconds(command), seconds(other)) for _ in range(runs)]
    own, others = map(statistics.median, zip(*turns, strict=True))
    return {"work": work, "seconds": own, "against": against, "other_seconds": others}


def peak_bytes(command: Command) -> int:
    """By GNU time, because a child of this process would start out as large as it."""
    output(["time", "--format=%M", f"--output={FOLDER / 'peak'}", *command])
    return 1024 * int((FOLDER / "peak").read_text())


def with_peak_memory(entries: Json) -> Json:
    """Adds the peak of a process that reads each entry's list, indexes it and answers a pair."""
    for entry in entries:
        answer = read_lines(Path(entry["answers"]))[0]
        (FOLDER / "pair").write_text(" ".join(answer.split("\t")[:2]), encoding="utf-8")
        command = ours("batch --threads 1", FOLDER / "pair", "-d", Path(entry["file"]))
        check(output(command), answer + "\n", entry["name"])
        entry["peak_bytes"] = peak_bytes(command)
    return entries


def cold_queries() -> Iterator[Json]:
    english, polish = ours("solve stone money -d", HUGE), ours("solve kotek płyta -d", POLISH)
    yield race(
        "`solve stone money`, wamerican-huge", english, "`wc -l`", ["wc", "-l", str(HUGE)], 300
    )
    yield race("`solve kotek płyta`, wpolish", polish, "`wc -l`", ["wc", "-l", str(POLISH)], 15)
    output(ours("index -d", POLISH, "-o", INDEX))
    saved = ours("solve kotek płyta --index", INDEX)
    check(output(saved), output(polish), "the saved index")
    yield race("the same with `--index`", saved, "reading the list", polish, 15)
    begin, end, *_ = read_answers(FOLDER / "wpolish-8.answers")[0]
    mapped = ours(f"solve {begin} {end} --count --mmap --index", INDEX)
    check(
        output(mapped), output(ours(f"solve {begin} {end} --count -d", POLISH)), "the mapped index"
    )
    yield race(
        "`solve --index --mmap`, eight letters", mapped, "`--version`", ours("--version"), 100
    )
    year = ours("puzzle -n 365 --length 6 --min-number 4 --no-repeats --seed 1")
    yield race("a year of familiar puzzles", year, "`--version`", ours("--version"), 15)
    yield ten_years()


def ten_years() -> Json:
    file, turns = FOLDER / "days.json", []
    command = ours("schedule", file, "--from 2027-01-04 --days 3653 --length 4,4,5,5,5,6,6")
    for _ in range(9):
        file.unlink(missing_ok=True)
        turns.append((seconds(command), seconds(command)))
        check(len(json.loads(file.read_bytes())["days"]), 3653, "schedule")
    own, again = map(statistics.median, zip(*turns, strict=True))
    work = "`schedule`, ten years from the built-in list"
    return {"work": work, "seconds": own, "against": "checking them again", "other_seconds": again}


def private_bytes(flags: str) -> int:
    """The most that one of eight processes holds alone, once each has loaded every word length."""
    words = {len(word): word for word in read_lines(POLISH) if word.isalpha() and word.islower()}
    pairs, pipe = "".join(f"{word} {word}\n" for word in words.values()) * 2, subprocess.PIPE
    command = ours("batch --threads 1 --index", INDEX, flags)
    with contextlib.ExitStack() as stack:
        workers = [
            stack.enter_context(
                subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
            )
            for _ in range(8)
        ]
        for worker in workers:
            assert worker.stdin and worker.stdout
            print(pairs, end="", file=worker.stdin, flush=True)
            for line in pairs.splitlines():
                check(worker.stdout.readline().split(), [*line.split(), "1", "1"], "batch")
        maps = (Path(f"/proc/{worker.pid}/smaps_rollup").read_text() for worker in workers)
        return 1024 * max(sum(map(int, re.findall(r"Private_\w+:\s*(\d+)", text))) for text in maps)


def judge() -> Json:
    words, cases, peer = (
        read_lines(FOLDER / "5000-words.words"),
        FOLDER / "cases",
        FOLDER / "two-set",
    )
    answers = read_answers(FOLDER / "5000-words.answers")[:200]
    values = (value for answer in answers for value in (answer.begin, answer.end, words))
    cases.write_text("".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values))
    output(["g++", "-O2", "-o", str(peer), str(Path(__file__).with_name("two_set.cpp"))])
    commands = ours("judge solve leetcode-127", cases), [str(peer), str(cases)]
    for command in commands:
        check(output(command), "".join(f"{answer.length}\n" for answer in answers), command[0])
    return race(
        "`judge solve`, 200 cases of 5,000 words", commands[0], "C++ two-set", commands[1], 21
    )


def batch(stem: str, flags: str, index: Path) -> Command:
    answers = read_answers(FOLDER / f"{stem}.answers")
    pairs = FOLDER / f"{stem}.pairs"
    pairs.write_text(
        "".join(f"{answer.begin} {answer.end}\n" for answer in answers), encoding="utf-8"
    )
    command, columns = (
        ours("batch", pairs, flags, "--index", index),
        3 if "--length" in flags else 4,
    )
    check(
        output(command).split(),
        [str(cell) for answer in answers for cell in answer[:columns]],
        "batch",
    )
    return command


def batches() -> Iterator[Json]:
    labelled = FOLDER / "labelled.index"
    output(ours("index --labels -d", FOLDER / "wpolish-8.words", "-o", labelled))
    output(ours("index -d", FOLDER / "wpolish-8.words", "-o", INDEX))
    fast, slow = (batch("wpolish-8", "--length --threads 1", index) for index in (labelled, INDEX))
    yield race("`batch --length` with labels, wpolish 8", fast, "no labels", slow, 5)
    for stem, runs in [("wamerican-huge-5", 31), ("wpolish-8", 5)]:
        output(ours("index -d", FOLDER / f"{stem}.words", "-o", INDEX))
        two, one = (batch(stem, f"--threads {threads}", INDEX) for threads in (2, 1))
        yield race(
            f"`batch` on two threads, {' '.join(stem.rsplit('-', 1))}", two, "one thread", one, runs
        )


def diameter() -> Json:
    words = read_lines(FOLDER / "wamerican-huge-5.words")
    graph, turns = igraph.Graph(len(words), edges_of(words)), []
    command = ours("stats --letters 5 --diameter --skip-capitalized --format json -d", HUGE)
    for _ in range(3):
        started = time.perf_counter()
        steps = graph.diameter(directed=False)
        turns.append((time.perf_counter() - started, seconds(command)))
        check(json.loads(output(command))[0]["diameter"], steps, "stats")
    others, own = map(statistics.median, zip(*turns, strict=True))
    work = "`stats --diameter`, wamerican-huge 5"
    return {"work": work, "seconds": own, "against": "igraph's call alone", "other_seconds": others}


def first_edit_query(build: Command) -> Json:
    output(build)
    saved = ours("solve kotek płyta --index", INDEX)
    listed = ours("solve kotek płyta --steps edit -d", POLISH)
    check(output(saved), output(listed), "the saved index of edit steps")
    return race("`solve --index`, edit steps, wpolish", saved, "reading the list", listed, 5)


def measure() -> Json:
    words, tenth = read_lines(POLISH), FOLDER / "tenth"
    tenth.write_text("\n".join(words[: len(words) // 10]), encoding="utf-8")
    whole, on_two, part = (
        ours(f"index --threads {threads} -d", path, "-o", INDEX)
        for threads, path in [(1, POLISH), (2, POLISH), (1, tenth)]
    )
    edit = [*whole, "--steps", "edit"]
    cold = [*cold_queries()]
    private = [private_bytes(flags) for flags in ("", "--mmap")]
    cold.append(first_edit_query(edit))
    five = "--letters 5 --skip-capitalized --threads 1 -d"
    races = [
        *cold,
        race(
            "`export --format centrality`, wamerican-huge 5",
            ours("export --format centrality", five, HUGE),
            "`stats --histogram`",
            ours("stats --histogram", five, HUGE),
            9,
        ),
        judge(),
        *batches(),
        diameter(),
        race("`index` on one thread, all of wpolish", whole, "its first tenth", part, 3),
        race("`index` on two threads, all of wpolish", on_two, "one thread", whole, 3),
        race(
            "`index --steps edit` on one thread, all of wpolish", edit, "`--steps change`", whole, 3
        ),
    ]
    return {
        "races": races,
        "polish_peak": peak_bytes(on_two),
        "edit_peak": peak_bytes([*on_two, "--steps", "edit"]),
        "private_bytes": private,
        "polish_lines": len(words),
    }
