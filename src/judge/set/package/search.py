"""Ladders in a list of words."""

from __future__ import annotations

from collections import defaultdict, deque


def patterns(word: str) -> list[str]:
    return [f"{word[:at]}?{word[at + 1 :]}" for at in range(len(word))]


class Words:
    def __init__(self, words: list[str]) -> None:
        self.listed = set(words)
        self.alike = defaultdict(list)
        for word in words:
            for pattern in patterns(word):
                self.alike[pattern].append(word)

    def ladder(self, begin: str | None, end: str) -> list[str]:
        """From begin, or from a farthest word if that is None. Empty if there is no ladder."""
        onward, queue = {end: end}, deque([end] if end in self.listed else [])
        while queue and begin not in onward:
            word = queue.popleft()
            for other in (other for pattern in patterns(word) for other in self.alike[pattern]):
                if other not in onward:
                    onward[other] = word
                    queue.append(other)
        ladder = [begin or list(onward)[-1]]
        while ladder[-1] != end and ladder[-1] in onward:
            ladder.append(onward[ladder[-1]])
        return ladder if ladder[-1] == end else []
