"""What saving and exporting may replace."""

import os
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest
from wordladder import Dictionary


def test_no_list_that_was_read_is_replaced(tmp_path):
    texts = {"words": "cold\ncord\nbold\n", "banned": "bold\n", "numbers": "cold 2\ncord 1\n"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    read = Dictionary.read(
        tmp_path / "words", without=[tmp_path / "banned"], numbers_from=tmp_path / "numbers"
    )
    made = Dictionary(["cold"], numbers_from=tmp_path / "numbers")
    for words, names in [(read, texts), (read.edited(add=["card"]), texts), (made, ["numbers"])]:
        for path in (tmp_path / name for name in names):
            for write, options in [
                (words.export, {}),
                (words.save, {}),
                (words.save, {"force": True}),
            ]:
                with pytest.raises(FileExistsError, match="the words came from"):
                    write(path, **options)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == texts


@pytest.mark.parametrize("mmap", [False, True])
def test_an_index_is_saved_over_itself_but_not_exported_over_itself(tmp_path, mmap):
    path = tmp_path / "index"
    Dictionary(["cold", "cord"]).save(path)
    words = Dictionary.open(path, mmap=mmap)
    with pytest.raises(FileExistsError):
        words.export(path)
    words.edited(add=["card"]).save(path)
    assert (list(words), list(Dictionary.open(path))) == (
        ["cold", "cord"],
        ["card", "cold", "cord"],
    )


def test_an_index_replaces_another_kind_of_file_only_by_force(tmp_path):
    path = tmp_path / "notes"
    path.write_text("mine")
    with pytest.raises(FileExistsError, match="force=True"):
        Dictionary(["cold"]).save(path)
    assert path.read_text() == "mine"
    Dictionary(["cold"]).save(path, force=True)
    assert list(Dictionary.open(path)) == ["cold"]


def test_an_interrupted_export_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "edges"
    path.write_text("old")
    # Each two of these are a step, so there are 200 million lines to write.
    words = Dictionary(chr(0x4E00 + code) for code in range(20_000))

    def has_written():
        # On Linux the new file has no name until it is whole.
        unnamed = [it for it in Path("/proc/self/fd").glob("*") if tmp_path in it.resolve().parents]
        return any(file.stat().st_size > 3 for file in [*tmp_path.iterdir(), *unnamed])

    def interrupt_once_it_has_written():
        while True:
            time.sleep(0.001)
            with suppress(FileNotFoundError):
                if has_written():
                    return os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt_once_it_has_written, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        words.export(path)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"edges": "old"}
