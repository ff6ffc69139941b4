"""Right but far too slow: it tries every walk of one word, then of two, and so on."""

from __future__ import annotations

from collections.abc import Iterator

import search


class Words(search.Words):
    def walks(self, end: str, length: int) -> Iterator[list[str]]:
        stack = [[end]]
        while stack:
            walk = stack.pop()
            if len(walk) == length:
                yield walk
                continue
            for pattern in search.patterns(walk[0]):
                stack += ([word, *walk] for word in self.alike[pattern])

    def ladder(self, begin: str | None, end: str) -> list[str]:
        if end not in self.listed:
            return super().ladder(begin, end)
        first = {end: [end]}
        length, known = 1, 0
        while begin not in first and len(first) > known:
            length, known = length + 1, len(first)
            for walk in self.walks(end, length):
                first.setdefault(walk[0], walk)
        return first.get(begin or list(first)[-1], [])
