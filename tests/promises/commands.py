"""Shows the commands for which two builds differ in stdout or status: commands.py OLD NEW."""

import difflib
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

FILES = {
    "words.txt": "cold 9\ncord 4\ncard 7\ncorm 1\nword 8\nworm 3\nward 2\nwarm 9\nold 5\nParis 1\n",
    "words.csv": "Word;Count\r\nCOLD;1 200\r\nCord;15,5\r\ncard;3\r\nward;4\r\nwarm;1\r\n",
    "words.json": '{"cold": 1, "cord": 2, "card": 3, "ward": 4, "warm": 5}',
    "pairs.txt": "cold warm\nape man\ncold zzzz\ncold cold\nsleep dream\nnot a pair\n",
}
LISTS = ["", "-d words.txt", "-d words.csv", "-d words.json", "-d words.txt --steps edit"]
ENDS = ["cold warm", "cold cold", "cold zzzz", "COLD warmer", "stone money"]
ANSWERS = """--length|--count|--limit 3|--nth 2|--nth 99|--common|--familiar|--cheapest
|--slack 1 --limit 20|--avoid cord|--max-length 4|--require both|--format json|--format dot
|--format svg|--cheapest --format json|--sample 2 --seed 1|"""
OTHERS = """batch pairs.txt|batch pairs.txt --length|batch pairs.txt --format jsonl --limit 2
|neighbors cold|distances warm|distances warm --histogram|distances warm --format json
|stats|stats --format json|stats --letters 4 --diameter|stats --letters 4 --histogram
|export --letters 4|export --letters 4 --format words|export --letters 4 --format mtx
|verify cold cord card ward warm|verify cold card|verify --to warm cold cord
|verify --to warm cold cord --format json|verify --to warm cold cxld --format json
|verify --to cord cold cord card --format json|puzzle --letters 4 --length 5 --seed 1"""
JUDGES = """leetcode-126 leetcode-127 leetcode-433 lintcode-120 lintcode-121 uva-429 uva-10150
spoj-ppath kth-ordkedjor programmers-43163"""


def run(program, arguments, folder):
    done = subprocess.run([program, *arguments.split()], cwd=folder, capture_output=True, text=True)
    lacks_it = "unexpected argument" in done.stderr or "unrecognized subcommand" in done.stderr
    if lacks_it or "invalid value" in done.stderr:
        return None
    return [*done.stdout.splitlines(), f"status {done.returncode}"]


def commands(old, folder):
    for words, ends, answer in itertools.product(LISTS, ENDS, ANSWERS.split("|")):
        yield f"solve {ends} {answer.strip()} {words}"
    for words, command in itertools.product(LISTS, OTHERS.split("|")):
        yield f"{command.strip()} {words}"
    for judge in JUDGES.split():
        run(old, f"judge generate {judge} --seed 0 --out {judge} -n 16", folder)
        for path in sorted((folder / judge).glob("*.in")):
            answer = path.with_suffix(".ans")
            yield f"judge solve {judge} {path}"
            yield f"judge validate {judge} {path}"
            yield f"judge check {judge} --testlib {path} {answer} {answer}"
            yield f"judge check {judge} --testlib {path} pairs.txt {answer}"


def main(old, new, folder):
    for name, text in FILES.items():
        (folder / name).write_text(text)
    compared = differing = 0
    for command in commands(old, folder):
        before = run(old, command, folder)
        if before is None:
            continue
        after = run(new, command, folder) or ["it is refused"]
        compared += 1
        if after != before:
            differing += 1
            changes = list(difflib.unified_diff(before, after, n=0, lineterm=""))[3:9]
            print(f"$ {command}", *(line[:200] for line in changes), sep="\n")
    print(f"{differing} of {compared} commands differ.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], sys.argv[2], Path(scratch))
