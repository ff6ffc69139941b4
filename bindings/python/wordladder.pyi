from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Literal, TypeAlias, TypeVar, final, overload

__all__ = [
    "NOTICES",
    "BadIndexError",
    "Dictionary",
    "Distances",
    "Fault",
    "Game",
    "IndexWarning",
    "Ladders",
    "ListWarning",
    "Review",
    "Verdict",
    "WordSet",
    "__version__",
]

_Default = TypeVar("_Default")
_Require: TypeAlias = Literal["none", "end", "both"]
_Path: TypeAlias = str | PathLike[str]
_Words: TypeAlias = Iterable[str] | Mapping[str, float]

NOTICES: str
__version__: str

class BadIndexError(ValueError): ...
class IndexWarning(UserWarning): ...
class ListWarning(UserWarning): ...

@final
class Dictionary:
    def __new__(
        cls,
        words: _Words,
        *,
        normalize: bool = False,
        numbers_from: _Path | None = None,
        allow_coarse: bool = False,
        steps: str = "change",
        labels: Sequence[int] | None = None,
        tables: Sequence[int] | None = None,
        table_budget: int = ...,
    ) -> Dictionary: ...
    @staticmethod
    def read(
        path: _Path,
        *,
        encoding: str | None = None,
        format: str | None = None,
        column: str | int | None = None,
        number_column: str | int | None = None,
        rank_column: str | int | None = None,
        separator: str | None = None,
        decimal: str | None = None,
        keep_case: bool = False,
        allow_coarse: bool = False,
        language: str = "en",
        allow: str = "",
        without: Sequence[_Path] | None = None,
        numbers_from: _Path | None = None,
        first_field: bool = False,
        all_fields: bool = False,
        strip: str = "",
        skip_capitalized: bool = False,
        letters: int | None = None,
        steps: str = "change",
        labels: Sequence[int] | None = None,
        tables: Sequence[int] | None = None,
        table_budget: int = ...,
    ) -> Dictionary: ...
    @staticmethod
    def english(
        *,
        normalize: bool = True,
        letters: int | None = None,
        steps: str = "change",
        labels: Sequence[int] | None = None,
        tables: Sequence[int] | None = None,
        table_budget: int = ...,
    ) -> Dictionary: ...
    @staticmethod
    def open(path: _Path, *, normalize: bool = True, mmap: bool = False) -> Dictionary: ...
    def edited(
        self,
        *,
        add: _Words | None = None,
        remove: Iterable[str] | None = None,
        labels: Sequence[int] | None = None,
        tables: Sequence[int] | None = None,
        table_budget: int = ...,
    ) -> Dictionary: ...
    def missing(self, words: Iterable[str]) -> list[str]: ...
    def save(self, path: _Path, *, force: bool = False) -> None: ...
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
    def within(
        self,
        begin: str,
        end: str,
        slack: int,
        *,
        limit: int | None = None,
        require: _Require = "none",
        avoid: Iterable[str] | None = None,
        max_length: int | None = None,
        timeout: float | None = None,
    ) -> list[list[str]]: ...
    def cheapest(
        self,
        begin: str,
        end: str,
        cost: Callable[[str, str], float] | None = None,
        *,
        require: _Require = "none",
        avoid: Iterable[str] | None = None,
        timeout: float | None = None,
    ) -> tuple[list[str], float] | None: ...
    def distances(
        self,
        word: str,
        *,
        require: _Require = "none",
        avoid: Iterable[str] | None = None,
        max_length: int | None = None,
        timeout: float | None = None,
    ) -> Distances: ...
    def verify(self, ladder: Iterable[str], *, require: _Require = "none") -> Verdict: ...
    def word_set(self, words: Iterable[str]) -> WordSet: ...
    def neighbors(self, word: str) -> list[str]: ...
    def common(self, found: Ladders) -> list[str] | None: ...
    def familiar(self, found: Ladders) -> list[str] | None: ...
    def puzzles(
        self,
        n: int,
        *,
        letters: int | None = None,
        length: int | tuple[int, int] | None = None,
        unique: bool = False,
        min_number: float | None = None,
        end: str | None = None,
        no_repeats: bool = False,
        clean: bool = False,
        detour: int | None = None,
        no_plurals: bool = False,
        ends: Iterable[str] | None = None,
        seed: int | None = None,
        timeout: float | None = None,
    ) -> list[tuple[str, str, int]]: ...
    def statistics(self, letters: int | None = None) -> dict[str, int]: ...
    def diameter(
        self,
        letters: int | None = None,
        *,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> tuple[int, str, str] | None: ...
    def pairs_by_length(
        self,
        letters: int | None = None,
        *,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> dict[int, int]: ...
    def uniform_pairs(
        self, n: int, *, letters: int | None = None, seed: int | None = None
    ) -> list[tuple[str, str]]: ...
    def centrality(
        self,
        letters: int | None = None,
        *,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> dict[str, tuple[int, int, int]]: ...
    def matrix(
        self, letters: int | None = None
    ) -> tuple[list[str], tuple[array[int], array[int], array[int]]]: ...
    def export(
        self,
        path: _Path,
        *,
        format: Literal["edges", "words", "mtx", "centrality"] = "edges",
        letters: int | None = None,
    ) -> None: ...
    def __copy__(self) -> Dictionary: ...
    def __deepcopy__(self, memo: object, /) -> Dictionary: ...
    def hides(self, word: str) -> bool: ...
    def number(self, word: str) -> float | None: ...
    @property
    def steps(self) -> str: ...
    @property
    def word_lengths(self) -> list[int]: ...
    @property
    def heap_size(self) -> int: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: str, /) -> bool: ...

@final
class WordSet:
    def __iter__(self) -> Iterator[str]: ...

@final
class Ladders:
    @property
    def length(self) -> int: ...
    @property
    def count(self) -> int: ...
    @property
    def words_visited(self) -> int: ...
    def nth(self, place: int) -> list[str]: ...
    def sample(self, n: int, *, seed: int | None = None) -> list[list[str]]: ...
    def heaviest(self, weight: Callable[[str], float]) -> list[str] | None: ...
    def layers(self) -> list[list[str]]: ...
    def steps(self) -> list[tuple[str, str]]: ...
    def svg(self) -> str: ...
    def dot(self) -> str: ...
    def __iter__(self) -> Iterator[list[str]]: ...
    def __bool__(self) -> bool: ...

@final
class Distances(Mapping[str, int]):
    @property
    def word(self) -> str: ...
    def length(self, word: str) -> int: ...
    def hints(self, word: str) -> list[str]: ...
    def ladders(self, begin: str) -> Ladders: ...
    def histogram(self) -> dict[int, int]: ...
    def review(self, played: Iterable[str]) -> Review: ...
    @overload
    def get(self, key: str, default: None = None, /) -> int | None: ...
    @overload
    def get(self, key: str, default: _Default, /) -> int | _Default: ...
    def __getitem__(self, key: str, /) -> int: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...

@final
class Game:
    def __new__(
        cls,
        words: Dictionary,
        begin: str,
        end: str,
        *,
        avoid: Iterable[str] | None = None,
        timeout: float | None = None,
    ) -> Game: ...
    def starting_at(self, begin: str) -> Game: ...
    def play(self, word: str) -> Fault | None: ...
    def undo(self) -> str | None: ...
    def hint(self) -> str | None: ...
    def solution(self) -> list[str] | None: ...
    @property
    def begin(self) -> str: ...
    @property
    def end(self) -> str: ...
    @property
    def played(self) -> list[str]: ...
    @property
    def moves(self) -> int: ...
    @property
    def finished(self) -> bool: ...
    @property
    def par_moves(self) -> int | None: ...
    @property
    def par_words(self) -> int | None: ...
    @property
    def moves_left(self) -> int | None: ...

@final
class Fault:
    @property
    def kind(
        self,
    ) -> Literal["not-a-word", "not-a-step", "not-listed", "avoided", "after-the-end"]: ...
    @property
    def message(self) -> str: ...

@final
class Review:
    @property
    def valid(self) -> bool: ...
    @property
    def finished(self) -> bool: ...
    @property
    def length(self) -> int: ...
    @property
    def par(self) -> int: ...
    @property
    def steps_left(self) -> int | None: ...
    @property
    def hints(self) -> list[str]: ...
    @property
    def fault_at(self) -> int | None: ...
    @property
    def fault(self) -> str | None: ...

@final
class Verdict:
    @property
    def shortest(self) -> bool: ...
    @property
    def fault_at(self) -> int | None: ...
    @property
    def description(self) -> str: ...
    def __bool__(self) -> bool: ...
