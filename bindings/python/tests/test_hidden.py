"""What a game hides, and the same answers as the command's."""

import base64
import copy
import pickle
from pathlib import Path

import pytest
from wordladder import Dictionary, Game, IndexWarning

CRAB = ["crab", "crap", "trab", "trap"]


def test_no_copy_replaces_the_list_that_it_was_read_from(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("cold\ncord\n")
    words = Dictionary.read(path)
    assert tmp_path.name.encode() not in pickle.dumps(words)
    copies = [copy.copy(words), copy.deepcopy(words), pickle.loads(pickle.dumps(words))]
    for _ in range(2):
        for each in [*copies, pickle.loads(pickle.dumps(copies[-1]))]:
            with pytest.raises(FileExistsError):
                each.export(path)
        # As an editor saves it.
        (tmp_path / "new").write_text("cold\ncord\ncard\n")
        (tmp_path / "new").replace(path)


def test_the_first_pickle_that_guards_a_list_loads():
    """Never regenerate the fixture: every later release must load it."""
    text = (Path(__file__).parent / "version-4.pickle.base64").read_text()
    words = pickle.loads(base64.b64decode(text))
    assert (list(words), words.number(" CRAP"), words.hides("crap")) == (CRAB, 9, False)


def test_a_coarse_word_is_no_hint_unless_the_list_allows_it(tmp_path):
    (tmp_path / "words").write_text("\n".join(CRAB))
    for make in (
        lambda **options: Dictionary(CRAB, **options),
        lambda **options: Dictionary.read(tmp_path / "words", **options),
    ):
        for allow, hint in [(False, "trab"), (True, "crap")]:
            game = Game(make(allow_coarse=allow), "crab", "trap")
            assert game.hint() == pickle.loads(pickle.dumps(game)).hint() == hint
    assert "crap" not in {word for it in Dictionary(CRAB).puzzles(3) for word in it}


def test_numbers_that_cannot_be_used_are_refused(tmp_path):
    (tmp_path / "words.tsv").write_text("word\tcount\ncold\t10\ncord\t1,200\ncard\t0\n")
    doubtful = Dictionary.read(tmp_path / "words.tsv")
    for use in (
        lambda: Game(doubtful, "cold", "card"),
        lambda: doubtful.save(tmp_path / "index"),
        lambda: doubtful.edited(remove=["card"]).puzzles(1),
    ):
        with pytest.raises(ValueError, match="decimal="):
            use()
    with pytest.raises(ValueError, match="above 0"):
        Game(Dictionary({"cold": -5, "cord": -9}), "cold", "cord")


def test_a_game_unpickles_though_its_own_word_length_is_all_hidden():
    game = Game(Dictionary({"at": 1, "cold": 0, "cord": 0}), "cold", "card")
    assert pickle.loads(pickle.dumps(game)).par_moves == 2


def test_capitals_borrow_numbers_and_a_word_added_with_none_is_warned_of():
    assert Dictionary(["COLD", "CORD"], numbers_from="english").number("COLD") == 5
    words = Dictionary.english(letters=3).edited(remove=["cot"])
    with pytest.warns(IndexWarning, match='"cot" with no number'):
        assert words.edited(add=["cot"]).hides("cot")
    assert not words.edited(add={"cot": 4}).hides("cot")


def test_the_built_in_list_and_an_opened_index_spell_as_the_command_does(tmp_path):
    Dictionary.english(letters=4).save(tmp_path / "index")
    for words in (Dictionary.english(letters=4), Dictionary.open(tmp_path / "index")):
        assert words.solve("Cold", "warm").length == 5
        assert words.length("cold", "warm", avoid=["CORD", "ice cream", ""]) == 6
        assert "cord" not in words.edited(remove=["ice cream", "CORD"])
        assert words.missing(["ice cream", "CORD"]) == ["ice cream"]
    assert Dictionary.open(tmp_path / "index", normalize=False).length("Cold", "warm") == 6


def test_only_a_limit_that_was_given_cuts_the_longer_ladders():
    words = Dictionary.english(letters=4)
    assert words.within("cold", "warm", 3) == words.within("cold", "warm", 3, limit=10**6)
    assert len(words.within("cold", "warm", 3)) > 1000
    with pytest.raises(ValueError, match="give a limit"):
        words.within("cold", "warm", 30)


def test_a_data_frame_is_not_taken_for_the_names_of_its_columns():
    class Frame(dict):
        columns = ("word",)

    with pytest.raises(TypeError, match="one column"):
        Dictionary(Frame(word=["cold"]))
