"""Compares a package's C++ checker and validator with `judge check` and `judge validate`.

Usage: compare.py WORDLADDER FORMAT PACKAGE
"""

import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

SMALL_BYTES = 3000
SPOILED_COPIES = 8


def spoiled(text, others, chance):
    """The text with one word, or one gap between words, dropped or changed."""
    parts = re.split(rb"(\s+)", text)
    at = chance.randrange(len(parts))
    if at % 2:
        parts[at] = chance.choice([b"", b" ", b"\n", b"\n\n", b"\r\n", b" \n", b"\t"])
    else:
        odd = [b"", b"0", b"-1", b"02", b"9" * 30, b"Impossible", b"No solution.", b"A", b"x" * 17]
        twice = parts[at] + b"\n" + parts[at]
        parts[at] = chance.choice(chance.choice([odd, others, others, [twice]]))
    return b"".join(parts)


def status(*command, stdin=b""):
    return subprocess.run(command, input=stdin, capture_output=True, check=False).returncode


def main(wordladder, name, package, work):
    check, validate, output = work / "check", work / "validate", work / "output"
    compilers = [
        subprocess.Popen(
            ["c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", program, source]
        )
        for program in (check, validate)
        for source in package.glob(f"*_validators/{program.name}/*.cpp")
    ]
    assert [compiler.wait() for compiler in compilers] == [0, 0]
    chance, seen = random.Random(1), Counter()

    def agree(what, ours, theirs, text):
        assert ours == theirs, f"{what}: we give {ours}, and the package {theirs}, for {text!r}"
        seen[what, ours] += 1

    for test in sorted(package.glob("data/*/*.in")):
        given, answer = test.read_bytes(), test.with_suffix(".ans")
        if len(given) > SMALL_BYTES:
            continue
        right, words = answer.read_bytes(), given.split()
        # Other right answers, and wrong ones that are ladders.
        solutions = [
            package / f"submissions/{kind}/main.py"
            for kind in ("accepted/breadth_first", "wrong_answer/depth_first")
        ]
        outputs = [
            subprocess.check_output([sys.executable, "-B", path], input=given) for path in solutions
        ]
        outputs += [right, b"", *(spoiled(right, words, chance) for _ in range(SPOILED_COPIES))]
        for text in outputs:
            output.write_bytes(text)
            ours = (wordladder, "judge", "check", name)
            for what, files in [
                ("testlib", (test, output, answer)),
                ("jury", (test, answer, output)),
            ]:
                agree(what, status(*ours, "--testlib", *files), status(check, *files), text)
            files = (test, answer, work)
            ours = status(*ours, "--icpc", *files, stdin=text)
            agree("icpc", ours, status(check, *files, stdin=text), text)
        for text in [given, *(spoiled(given, words, chance) for _ in range(SPOILED_COPIES))]:
            ours = status(wordladder, "judge", "validate", name, "--strict", "--icpc", stdin=text)
            agree("validate", ours, status(validate, stdin=text), text)
            agree(
                "as testlib",
                0 if ours == 42 else 3,
                status(validate, "--testset", "tests", stdin=text),
                text,
            )

    verdicts = {"testlib": [0, 1, 2], "jury": [0, 3], "icpc": [42, 43], "validate": [42, 43]}
    assert all(seen[what, code] for what, codes in verdicts.items() for code in codes), seen
    print(f"{name}: the package agrees on all {seen.total()} verdicts")


with tempfile.TemporaryDirectory() as folder:
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(folder))
