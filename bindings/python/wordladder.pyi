from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Literal, TypeAlias, final

__all__ = ["NOTICES", "BadIndexError", "Dictionary", "Ladders"]

_Require: TypeAlias = Literal["none", "end", "both"]

NOTICES: str

class BadIndexError(ValueError): ...

@final
class Dictionary:
    def __new__(
        cls, words: Iterable[str] | Mapping[str, float], *, labels: Sequence[int] | None = None
    ) -> Dictionary: ...
    @staticmethod
    def english() -> Dictionary: ...
    @staticmethod
    def open(path: str | PathLike[str]) -> Dictionary: ...
    def save(self, path: str | PathLike[str]) -> None: ...
    def solve(
        self,
        begin: str,
        end: str,
        *,
        require: _Require = "none",
        avoid: Iterable[str] | None = None,
        max_length: int | None = None,
        timeout: float | None = None,
    ) -> Ladders: ...
    def length(
        self,
        begin: str,
        end: str,
        *,
        require: _Require = "none",
        avoid: Iterable[str] | None = None,
        max_length: int | None = None,
        timeout: float | None = None,
    ) -> int: ...
    def batch(
        self,
        pairs: Iterable[Sequence[str]],
        *,
        threads: int | None = None,
        require: _Require = "none",
        avoid: Iterable[str] | None = None,
        max_length: int | None = None,
        timeout: float | None = None,
    ) -> list[tuple[int, int]]: ...
    def neighbors(self, word: str) -> list[str]: ...
    def common(self, found: Ladders) -> list[str] | None: ...
    @property
    def heap_size(self) -> int: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...

@final
class Ladders:
    @property
    def length(self) -> int: ...
    @property
    def count(self) -> int: ...
    def nth(self, place: int) -> list[str]: ...
    def sample(self, n: int, *, seed: int | None = None) -> list[list[str]]: ...
    def heaviest(self, weight: Callable[[str], float]) -> list[str] | None: ...
    def __iter__(self) -> Iterator[list[str]]: ...
    def __bool__(self) -> bool: ...
