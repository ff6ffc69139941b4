"""Game, and the words that are never in its hints or solutions."""

import base64
import pickle
from pathlib import Path

import pytest
from wordladder import Dictionary, Game

HERE = Path(__file__).parent
NUMBERS = {"cold": 5, "cord": 4, "card": 2, "word": 0, "ward": 3, "warm": 5, "bold": 5}


def state(game):
    return game.played, game.moves, game.moves_left, game.finished, game.hint()


def test_a_game_is_played_and_taken_back():
    game = Game(Dictionary(NUMBERS, normalize=True), "Cold", "WARM", avoid=["Bold"])
    assert (game.begin, game.end, game.par_moves, game.par_words) == ("cold", "warm", 4, 5)
    assert game.solution() == ["cold", "cord", "card", "ward", "warm"]
    for word, kind in [("bold", "avoided"), ("ward", "not-a-step"), ("cxld", "not-listed")]:
        assert game.play(word).kind == kind
    assert game.play("c d").kind == "not-a-word"
    assert game.undo() is None
    assert game.play(" Cord\n") is None
    assert state(game) == (["cold", "cord"], 1, 3, False, "card")
    assert [game.play(word) for word in ["word", "ward", "warm"]] == [None] * 3
    assert state(game)[1:] == (4, 0, True, None)
    assert game.play("ward").kind == "after-the-end"
    assert (game.undo(), game.hint()) == ("warm", "warm")
    assert state(game.starting_at("Card")) == (["card"], 0, 2, False, "ward")
    with pytest.raises(TimeoutError):
        Game(Dictionary(NUMBERS), "cold", "warm", timeout=0)


def test_a_game_and_a_fault_pickle_and_a_stored_pickle_opens():
    game = Game(Dictionary(NUMBERS, normalize=True), "cold", "warm", avoid=["bold"])
    game.play("cord")
    stored = base64.b64decode((HERE / "game-version-1.pickle.base64").read_bytes())
    for copy, fault in map(pickle.loads, [pickle.dumps((game, game.play("warm"))), stored]):
        assert state(copy) == (["cold", "cord"], 1, 3, False, "card")
        assert (fault.kind, copy.undo(), copy.play("BOLD").kind) == (
            "not-a-step",
            "cord",
            "avoided",
        )


def test_numbers_come_from_another_list(tmp_path):
    (tmp_path / "own.txt").write_text("cold 9\nturd 9\ncxld 9\n")
    for own in [
        Dictionary(["Cold", "turd", "cxld"], normalize=True, numbers_from="english"),
        Dictionary.read(tmp_path / "own.txt", numbers_from="english"),
    ]:
        assert [own.number(word) for word in own] == [5, None, 0]
    assert Dictionary(["cold"], numbers_from=tmp_path / "own.txt").number("cold") == 9
    with pytest.raises(FileNotFoundError):
        Dictionary(["cold"], numbers_from=tmp_path / "none.txt")


def test_removals_that_match_nothing_are_named():
    words = Dictionary(NUMBERS, normalize=True)
    assert words.missing(["WORD", "Wurd", "a"]) == ["a", "wurd"]
    assert "word" not in words.edited(remove=["WORD"])


def test_clean_puzzles_in_a_range_of_lengths():
    words = Dictionary(NUMBERS)
    found = words.puzzles(3, length=(3, 4), clean=True)
    pairs = sorted(sorted(puzzle[:2]) for puzzle in found)
    assert all("word" not in ladder for pair in pairs for ladder in words.solve(*pair))
    with pytest.raises(ValueError, match="only 4 pairs"):
        words.puzzles(5, length=(3, 4), clean=True)


def test_a_word_with_no_number_is_hidden_in_a_pickled_game_too():
    words = Dictionary(["cold", "coxd", "coxt"]).edited(add={"at": 1})
    game = Game(words, "cold", "coxt")
    for copy in game, pickle.loads(pickle.dumps(game)):
        assert (copy.moves_left, copy.hint()) == (2, None)


def test_puzzles_take_a_detour_between_chosen_ends_that_are_not_plurals():
    words = Dictionary(["cold", "cord", "card", "ward", "warm", "wars", "war", "worm"])
    assert {*words.puzzles(1, ends=["cold", "wars"])[0][:2]} == {"cold", "wars"}
    assert {*words.puzzles(1, detour=2)[0][:2]} <= {"cold", "cord", "worm"}
    with pytest.raises(ValueError, match="no plural"):
        words.puzzles(1, ends=["cold", "wars"], no_plurals=True)


def test_a_word_set_avoids_what_its_words_do_in_any_dictionary():
    listed = ["hot", "dot", "dog", "lot", "log"]
    words = Dictionary(listed, normalize=True)
    banned = words.word_set(["DOT"])
    for avoid in [banned, pickle.loads(pickle.dumps(banned))]:
        assert list(avoid) == ["dot"]
        assert list(words.solve("hit", "cog", avoid=avoid)) == [["hit", "hot", "lot", "log", "cog"]]
        assert words.batch([("hit", "cog")], avoid=avoid) == [(5, 1)]
        assert "dot" not in words.distances("cog", avoid=avoid)
        game = pickle.loads(pickle.dumps(Game(words, "hot", "cog", avoid=avoid)))
        assert game.play("dot").kind == "avoided"
        assert words.edited(remove=["lot"]).length("hit", "cog", avoid=avoid) == 0
