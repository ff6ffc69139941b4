"""Usage: measure.py BINARY [SEEDS]   Says how many known bugs `judge grade` catches by default.

It grades each right solution and its bugs from SEEDS first seeds (10 by default), and fails unless
the right ones alone get full marks. First it checks that each bug's own input proves it wrong.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True

from bugs import SOLUTIONS  # noqa: E402

RIGHT = "right"


def judge(*arguments):
    command = [sys.argv[1], "judge", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def edited(source, edits):
    for old, new in zip(edits[::2], edits[1::2]):
        assert source.count(old) == 1, f"{old!r} stands {source.count(old)} times"
        source = source.replace(old, new)
    return source


def is_proof(problem, proof, right, wrong):
    statuses = [judge("validate", problem, proof).returncode]
    for file in (right, wrong):
        statuses.append(judge("run", problem, proof, "--solution", file).returncode)
    return statuses == [0, 0, 1]


def with_full_marks(problem, folder, seed):
    graded = judge("grade", problem, folder, "--seed", seed, "--trust")
    assert graded.returncode == 0, graded.stderr
    rows = [row.split("\t") for row in graded.stdout.splitlines()]
    return {Path(file).stem for file, passed, tried, _ in rows if passed == tried}


def faults(solution, problem, bugs, seeds, folder):
    """Prints how many of the bugs were caught on every seed, and returns what is amiss."""
    source = (Path(__file__).parent / "solutions" / f"{solution}.py").read_text("utf-8")
    right, proof_file, found = folder / f"{RIGHT}.py", folder / ".proof", []
    right.write_text(source, "utf-8")
    for name, proof, *edits in bugs:
        wrong = folder / f"{name}.py"
        wrong.write_text(edited(source, edits), "utf-8")
        proof_file.write_bytes(proof.encode())
        if not is_proof(problem, proof_file, right, wrong):
            found.append(f"{name}: its input proves nothing")
    unharmed = [with_full_marks(problem, folder, seed) for seed in seeds]
    if not all(RIGHT in names for names in unharmed):
        found.append("the right solution lost marks")
    missed = {name: sum(name in names for names in unharmed) for name, *_ in bugs}
    caught = sum(times == 0 for times in missed.values())
    print(f"{solution}: {caught} of {len(bugs)} bugs caught on every seed", flush=True)
    return found + [f"{name}: missed on {times} seeds" for name, times in missed.items() if times]


def main():
    # These share no input, and each starts at another kind.
    seeds = [1009 * number for number in range(int(sys.argv[2]) if sys.argv[2:] else 10)]
    is_sound = True
    for solution, problem, bugs in SOLUTIONS:
        with tempfile.TemporaryDirectory() as folder:
            for fault in faults(solution, problem, bugs, seeds, Path(folder)):
                print(f"  {fault}", flush=True)
                is_sound = False
    sys.exit(0 if is_sound else 1)


main()
