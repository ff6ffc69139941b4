//! What saving and exporting may replace.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use wordladder::ErrorKind::{Cancelled, WouldReplaceFile, WouldReplaceInput};
use wordladder::wordlist::Reader;
use wordladder::*;

use crate::index_of;

const WORDS: &str = "cold 2\ncord 1\n";

fn export(index: &Index, path: &Path) -> Result<()> {
    index.export_to_file(1, None, Export::Edges, path, Stop::NEVER)
}

fn written(path: PathBuf, text: &str) -> PathBuf {
    fs::write(&path, text).unwrap();
    path
}

fn read(path: &Path) -> Dictionary {
    Reader::new().open(path).unwrap().dictionary
}

#[track_caller]
fn assert_is_guarded(index: &Index, path: &Path) {
    let before = fs::read(path).unwrap();
    for refused in [index.save(path), index.save_forced(path), export(index, path)] {
        assert_eq!(refused.unwrap_err().kind(), WouldReplaceInput, "{}", path.display());
    }
    assert_eq!(fs::read(path).unwrap(), before);
}

#[test]
fn every_file_that_was_read_is_guarded_by_every_index_that_is_made_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text| written(folder.path().join(name), text);
    let list = file("words.dic", "2\ncold\ncord\n");
    let affixes = file("words.aff", "SET UTF-8\n");
    let [banned, numbers, added] = ["banned", "numbers", "added"].map(|name| file(name, WORDS));

    let mut reader = Reader::new().numbers_from(read(&numbers));
    reader.without(&banned).unwrap();
    let words = reader.open(&list).unwrap().dictionary;
    let built = Index::new(&words).unwrap();
    let edited = built.edited(&read(&added), &Dictionary::default()).unwrap();
    assert_is_guarded(&edited, &added);
    for index in [
        Index::lazy(&words.with_steps(Steps::Edit)),
        Index::lazy(&built.dictionary().unwrap()),
        IndexBuilder::new().rebuild(&built).unwrap(),
        edited,
        built,
    ] {
        for path in [&list, &affixes, &banned, &numbers] {
            assert_is_guarded(&index, path);
        }
    }
}

#[test]
fn a_list_is_known_through_a_link_a_rename_and_an_editors_save() {
    let folder = tempfile::tempdir().unwrap();
    let [list, link, renamed] = ["list", "link", "renamed"].map(|name| folder.path().join(name));
    let index = Index::lazy(&read(&written(list.clone(), WORDS)));
    fs::hard_link(&list, &link).unwrap();
    assert_is_guarded(&index, &link);
    fs::rename(&list, &renamed).unwrap();
    assert_is_guarded(&index, &renamed);
    assert_is_guarded(&index, &written(list, "warm\n"));
}

#[test]
fn a_new_file_is_not_taken_for_a_list_that_was_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let list = written(folder.path().join("list"), WORDS);
    let index = Index::lazy(&read(&list));
    fs::remove_file(list).unwrap();
    let edges = written(folder.path().join("edges"), "old");
    export(&index, &edges).unwrap();
    assert_eq!(fs::read_to_string(edges).unwrap(), "cold\tcord\n");
}

#[test]
fn an_index_is_saved_over_itself_but_never_exported_over_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("index");
    index_of(&["cold", "cord"]).save(&path).unwrap();
    #[allow(unsafe_code)]
    // SAFETY: the file is only ever replaced by `save`.
    let mapped = unsafe { Index::map(&path) };
    for index in [Index::open(&path).unwrap(), mapped.unwrap()] {
        assert_eq!(export(&index, &path).unwrap_err().kind(), WouldReplaceInput);
        index.save(&path).unwrap();
        assert_eq!(export(&index, &path).unwrap_err().kind(), WouldReplaceInput);
        assert!(Index::open(&path).unwrap().contains("cord").unwrap());
    }
}

#[test]
fn an_index_replaces_another_kind_of_file_only_if_that_is_empty_or_it_is_forced() {
    let folder = tempfile::tempdir().unwrap();
    let index = index_of(&["cold"]);
    let notes = written(folder.path().join("notes"), "mine");
    assert_eq!(index.save(&notes).unwrap_err().kind(), WouldReplaceFile);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
    index.save_forced(&notes).unwrap();
    let empty = written(folder.path().join("empty"), "");
    index.save(&empty).unwrap();
    assert_eq!([notes, empty].map(|path| Index::open(path).unwrap().len()), [1, 1]);
}

#[test]
fn an_export_that_fails_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let old = written(folder.path().join("old"), "old");
    let stop = AtomicBool::new(true);
    for path in [&old, &folder.path().join("new")] {
        let stopped = Stop::NEVER.cancel_on(&stop);
        let cancelled = index_of(&["a"]).export_to_file(1, None, Export::Edges, path, stopped);
        assert_eq!(cancelled.unwrap_err().kind(), Cancelled);
        assert_eq!(export(&index_of(&["a\tb"]), path).unwrap_err().kind(), ErrorKind::InvalidWord);
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn an_export_to_an_open_descriptor_follows_what_it_has_written() {
    use std::io::Write;
    use std::os::fd::AsRawFd;

    let mut log = tempfile::NamedTempFile::new().unwrap();
    log.write_all(b"first\n").unwrap();
    export(&index_of(&["a", "b"]), format!("/dev/fd/{}", log.as_raw_fd()).as_ref()).unwrap();
    assert_eq!(fs::read_to_string(&log).unwrap(), "first\na\tb\n");
}
