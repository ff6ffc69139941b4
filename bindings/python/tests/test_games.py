"""Reading lists, distances, games, other steps and the whole graph."""

import base64
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from pathlib import Path

import networkx
import pytest
import scipy.io
import wordladder
from wordladder import Dictionary

SAMPLE = {"hot": 5, "dot": 9000, "dog": 1, "lot": 20, "log": 20}
HERE = Path(__file__).parent


def test_fields_marks_and_affix_files_are_read_as_the_command_reads_them(tmp_path):
    (tmp_path / "rows").write_text("cold% cord\ncard ward!\n")
    assert len(Dictionary.read(tmp_path / "rows", all_fields=True, strip="%!")) == 4
    with pytest.raises(ValueError, match="all_fields=True"):
        (tmp_path / "rows").write_text("cold cord\ncard ward\n")
        Dictionary.read(tmp_path / "rows")
    (tmp_path / "pl.aff").write_text("SET ISO8859-2\n")
    (tmp_path / "pl.dic").write_bytes("1\nłąka\n".encode("iso8859-2"))
    assert "łąka" in Dictionary.read(tmp_path / "pl.dic")


def test_a_read_list_warns_and_normalizes_and_its_copies_keep_to_that(tmp_path):
    (tmp_path / "words.txt").write_text("SINIR\nsinir\nsınıf\nno way\nsınav\n", encoding="utf-8")
    (tmp_path / "banned").write_text("sınav", encoding="utf-8")
    with pytest.warns(wordladder.ListWarning, match="words.txt:4|capital"):
        words = Dictionary.read(
            tmp_path / "words.txt", language="tr", without=[tmp_path / "banned"]
        )
    words.save(tmp_path / "index")
    opened = Dictionary.open(tmp_path / "index", normalize=True, mmap=True)
    for copy in words, opened, pickle.loads(pickle.dumps(words)), words.edited():
        assert (list(copy), copy.neighbors(" SINIR\n")) == (["sinir", "sınıf", "sınır"], ["sınıf"])
        assert "SINIF" in copy and "a b" not in copy
    assert "SINIF" not in Dictionary.open(tmp_path / "index", normalize=False)


def test_a_separator_can_be_named_and_case_kept(tmp_path):
    (tmp_path / "words").write_text("bO|5\nbo|3\n")
    words = Dictionary.read(tmp_path / "words", separator="|", keep_case=True)
    for copy in words, pickle.loads(pickle.dumps(words)):
        assert (copy.number("bO"), copy.number("bo"), "BO" in copy) == (5, 3, False)


def test_a_refusal_names_the_keyword_that_helps(tmp_path):
    (tmp_path / "words").write_text("cold not warm\ncord a rope\n")
    with pytest.raises(ValueError, match="first_field=True"):
        Dictionary.read(tmp_path / "words")
    assert list(Dictionary.read(tmp_path / "words", first_field=True)) == ["cold", "cord"]
    with open(tmp_path / "words") as lines, pytest.raises(ValueError, match="use `read`"):
        Dictionary(lines)
    with pytest.raises(FileNotFoundError):
        Dictionary.read(tmp_path / "none")


def test_distances_are_a_mapping_with_hints_and_reviews():
    today = Dictionary(SAMPLE).distances("cog", avoid=["dot"])
    wanted = {"cog": 1, "dog": 2, "log": 2, "lot": 3, "hot": 4}
    assert isinstance(today, Mapping) and today == wanted and today != 1
    assert list(today.items()) == list(wanted.items())
    assert (today.get("hit"), today.get(1, 0), today.length("hit")) == (None, 0, 5)
    assert (today.hints("hot"), today.histogram()) == (["lot"], {1: 1, 2: 2, 3: 1, 4: 1})
    assert list(today.ladders("hit")) == [["hit", "hot", "lot", "log", "cog"]]
    with pytest.raises(KeyError):
        today["dot"]
    good, bad = today.review(["hit", "hot"]), today.review(["hit", "hot", "dot"])
    assert (good.valid, good.finished, good.par, good.steps_left, good.hints) == (
        True,
        False,
        5,
        3,
        ["lot"],
    )
    assert (bad.valid, bad.fault_at) == (False, 2) and "avoided" in bad.fault


def test_it_picks_verifies_and_draws():
    words = Dictionary(SAMPLE, tables=[3])
    found = words.solve("hit", "cog")
    assert (words.common(found)[2], words.familiar(found)[2], words.number("lot")) == (
        "dot",
        "lot",
        20,
    )
    assert found.layers()[2] == ["dot", "lot"] and len(found.steps()) == 7
    assert found.svg().count("<text") == 7 and found.dot().count("->") == 7
    assert words.within("hot", "dot", 1) == [["hot", "dot"], ["hot", "lot", "dot"]]
    assert words.within("hot", "dot", 1, limit=1) == [["hot", "dot"]]
    longer, bad = words.verify(["hot", "lot", "dot"]), words.verify(["hot", "dog"])
    assert longer and not longer.shortest and "too long" in str(longer)
    assert not bad and bad.fault_at == 1


def test_a_cost_is_a_callable_that_may_search_or_raise():
    words = Dictionary(SAMPLE)
    found = words.cheapest("hot", "dot", lambda a, b: words.length(a, b) if "lot" in (a, b) else 9)
    assert found == (["hot", "lot", "dot"], 4)
    assert words.cheapest("hot", "dot") == (["hot", "dot"], 1)
    assert words.cheapest("hot", "zzz") is None
    with pytest.raises(ZeroDivisionError):
        words.cheapest("hot", "dog", lambda a, b: 1 / 0)
    with pytest.raises(ValueError, match="0 or more"):
        words.cheapest("hot", "dog", lambda a, b: -1)


def test_pickles_and_edits_keep_the_rule_for_a_step():
    words = pickle.loads(pickle.dumps(Dictionary(["at", "cot"], steps="edit")))
    found = pickle.loads(pickle.dumps(words.edited(add={"a": 2}, remove=["cot"]).solve("cat", "i")))
    assert (words.steps, words.word_lengths, list(found)) == (
        "edit",
        [2, 3],
        [["cat", "at", "a", "i"]],
    )
    assert words.statistics()["words"] == 2
    with pytest.raises(ValueError, match="leave out letters"):
        words.diameter(2)


def test_pickles_of_release_1_0_load():
    """Never regenerate the fixture: every later release must load it."""
    words, found = pickle.loads(base64.b64decode((HERE / "version-1.pickle.base64").read_text()))
    assert (words.number("dot"), "DOT" in words, words.neighbors("語")) == (9000, False, ["a"])
    assert list(found) == list(words.solve("hit", "cog")) and found.count == 2


def test_pickles_of_release_1_1_load_with_their_spelling_and_steps():
    """Never regenerate this one either."""
    words, found = pickle.loads(base64.b64decode((HERE / "version-2.pickle.base64").read_text()))
    assert (words.number("SINIF"), words.neighbors("SINI")) == (9000, ["sın", "sınıf", "sınır"])
    assert list(found) == list(words.solve("sın", "sınıf")) == [["sın", "sını", "sınıf"]]


def test_networkx_and_scipy_read_the_exports_and_agree(tmp_path):
    words = Dictionary.english()
    words.export(tmp_path / "edges", letters=3)
    words.export(tmp_path / "graph.mtx", letters=3, format="mtx")
    graph = networkx.read_edgelist(tmp_path / "edges")
    names = [word for word in words if len(word) == 3]
    matrix = scipy.io.mmread(tmp_path / "graph.mtx", spmatrix=False)
    assert {(names[a], names[b]) for a, b in zip(*matrix.coords, strict=True)} == set(
        graph.to_directed().edges
    )
    assert graph.number_of_edges() == words.statistics(3)["edges"]
    steps = dict(networkx.all_pairs_shortest_path_length(graph))
    assert words.distances("cat") == {word: far + 1 for word, far in steps["cat"].items()}
    far, begin, end = words.diameter(3)
    assert far == steps[begin][end] == max(max(row.values()) for row in steps.values())
    assert words.pairs_by_length(3)[4] * 2 == sum(
        [*row.values()].count(3) for row in steps.values()
    )


def test_ctrl_c_stops_a_call_that_would_never_end():
    # Every word of the cube is near the end, but the only way out is the ladder's own second word.
    cube = [f"{number:012b}00" for number in range(1 << 12)]
    begin, end = "0" * 12 + "01", "0" * 12 + "20"
    # A shell starts its background jobs with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        Dictionary(cube).within(begin, end, 1000, timeout=100)


def test_the_daily_game_can_be_played_to_par():
    def last_line(moves):
        schedule = HERE.parents[2] / "tests/data/schedule-version-1.json"
        command = [sys.executable, HERE.parent / "examples/daily.py", schedule, "2027-01-06"]
        return subprocess.check_output(command, input=moves, text=True).splitlines()[-1]

    moves = "zzzzz\n"
    assert last_line(moves).startswith("not a ladder")
    for _ in range(4):
        moves += last_line(moves + "?\n").removeprefix("Try ").upper() + "\n"
    assert last_line(moves) == "Done in 4 moves."
