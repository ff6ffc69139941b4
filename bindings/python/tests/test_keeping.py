"""What pickles, saves and edits keep."""

import base64
import pickle
import warnings
from pathlib import Path

import pytest
import wordladder
from wordladder import Dictionary

SAMPLE = ["hot", "dot", "dog", "lot", "log", "zoo", "cold"]
RHYMES = [first + "at" for first in "abcdefghijklmnopqrst"]


def state(result):
    """All that can be seen of a result without asking it a question."""
    if isinstance(result, Exception):
        return result.args
    of_this_process = {"heap_size", "words_visited"}
    names = sorted({name for name in dir(result) if not name.startswith("_")} - of_this_process)
    values = [getattr(result, name) for name in names]
    items = list(result) if hasattr(result, "__iter__") else []
    return repr(result), items, [value for value in values if not callable(value)]


def test_every_class_of_the_module_pickles():
    words = Dictionary(SAMPLE)
    distances = words.distances("cog")
    samples = [
        words,
        words.solve("hit", "cog"),
        words.word_set(["hot"]),
        distances,
        distances.review(["hit", "hot"]),
        distances.review(["hit", "hat"]),
        words.verify(["hot", "dog"]),
        wordladder.Game(words, "hit", "cog"),
        wordladder.Game(words, "hit", "cog").play("cog"),
        wordladder.BadIndexError("why"),
        wordladder.IndexWarning("why"),
        wordladder.ListWarning("why"),
    ]
    classes = {value for value in vars(wordladder).values() if isinstance(value, type)}
    assert {type(sample) for sample in samples} == classes
    for sample in samples:
        copy = pickle.loads(pickle.dumps(sample))
        assert (type(copy), state(copy)) == (type(sample), state(sample))


def check_game(distances):
    assert dict(distances) == {"cog": 1, "dog": 2, "log": 2, "lot": 3, "hot": 4}
    assert (distances.length(" HOT"), distances.length("hit")) == (4, 0)
    assert distances.review(["hot", "dot"]).fault_at == 1
    assert distances.review(["zot", "zoo"]).valid
    assert list(distances.ladders("lot")) == [["lot", "log", "cog"]]


def test_pickled_distances_keep_their_rules_and_spelling(tmp_path):
    (tmp_path / "words").write_text("\n".join(SAMPLE))
    distances = Dictionary.read(tmp_path / "words").distances("COG", avoid=["DOT"], max_length=4)
    check_game(distances)
    check_game(pickle.loads(pickle.dumps(distances)))


def test_pickled_distances_carry_one_graph_and_no_tables():
    words = Dictionary.english(tables=[4])
    assert 10 * len(pickle.dumps(words.distances("cold"))) < len(pickle.dumps(words))
    assert dict(pickle.loads(pickle.dumps(words.distances("z" * 99)))) == {"z" * 99: 1}


def test_the_first_pickles_of_distances_reviews_and_verdicts_load():
    """Never regenerate the fixture: every later release must load it."""
    text = (Path(__file__).parent / "results-version-1.pickle.base64").read_text()
    distances, review, verdict = pickle.loads(base64.b64decode(text))
    check_game(distances)
    assert (review.valid, review.par, review.steps_left, review.hints) == (True, 4, 2, ["log"])
    assert (bool(verdict), verdict.shortest, verdict.fault_at) == (False, False, 1)


def test_tables_are_kept_unless_the_words_change_and_then_it_says_so(tmp_path):
    words = Dictionary(RHYMES, tables=[3], labels=[3])
    words.save(tmp_path / "first")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for copy in [
            Dictionary.open(tmp_path / "first"),
            pickle.loads(pickle.dumps(words)),
            words.edited(add=["cat"], remove=["dog"]),
        ]:
            copy.save(tmp_path / "second")
            assert (tmp_path / "second").read_bytes() == (tmp_path / "first").read_bytes()
    with pytest.warns(wordladder.IndexWarning, match="dropped the labels of 3-letter words"):
        assert words.edited(remove=["cat"], tables=[3]).statistics()["table_bytes"] > 0
