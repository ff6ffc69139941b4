"""A plain contender for `wordladder bench`: python3 two_ends.py [--length] WORDS < PAIRS"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

Pattern = tuple[str, str]


def patterns(word: str) -> list[Pattern]:
    """What is left on each side of one letter. Two words are a step apart if they share one."""
    return [(word[:place], word[place + 1 :]) for place in range(len(word))]


def measure(groups: dict[Pattern, list[str]], begin: str, end: str) -> tuple[int, int]:
    """The words in a shortest ladder, and how many such ladders there are."""
    if begin == end:
        return 1, 1
    # Each frontier has the number of ways to each of its words.
    near, far = Counter([begin]), Counter([end])
    seen, length = {begin, end}, 2
    while near and far:
        if len(near) > len(far):
            near, far = far, near
        ways: Counter[Pattern] = Counter()
        for word, count in near.items():
            ways.update(dict.fromkeys(patterns(word), count))
        if ladders := sum(ways[it] * count for word, count in far.items() for it in patterns(word)):
            return length, ladders
        near = Counter()
        for pattern, count in ways.items():
            for word in groups.get(pattern, ()):
                if word not in seen:
                    near[word] += count
        seen.update(near)
        length += 1
    return 0, 0


def main() -> None:
    groups = defaultdict(list)
    for word in Path(sys.argv[-1]).read_text(encoding="utf-8").split():
        for pattern in patterns(word):
            groups[pattern].append(word)
    for line in sys.stdin.buffer:
        length, count = measure(groups, *line.decode().split())
        print(length if "--length" in sys.argv else f"{length} {count}")


if __name__ == "__main__":
    main()
