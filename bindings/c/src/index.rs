//! Word lists.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::LazyLock;

use engine::wordlist::{ENGLISH_NOTICE, Spelling};
use engine::{Dictionary, DictionaryBuilder, IndexBuilder};

use crate::boundary::{Outcome, Status, answer, given, guard, invalid, text, texts};
use crate::settings::Settings;

/// Bytes that hold any word and its NUL.
pub const WORDLADDER_WORD_SIZE: usize = 1025;
const _: () = assert!(WORDLADDER_WORD_SIZE > 4 * engine::MAX_LETTERS);

/// A word list, indexed. Any number of threads may search it at once, with no lock.
pub struct Index {
    pub(crate) words: engine::Index,
    notes: CString,
}

impl Index {
    /// With all of it read and checked, so that no query waits for the disk.
    fn ready(words: engine::Index) -> Outcome<Box<Self>> {
        words.preload()?;
        Ok(Box::new(Self { words, notes: CString::default() }))
    }

    /// What `build` makes with the settings' builder. Its notes follow those given.
    fn built(
        settings: &Settings,
        mut notes: Vec<String>,
        build: impl FnOnce(&IndexBuilder) -> engine::Result<engine::Index>,
    ) -> Outcome<Box<Self>> {
        let (words, more_notes) = settings.builder().with_notes(build)?;
        let mut index = Self::ready(words)?;
        notes.extend(more_notes);
        let lines = String::from_iter(notes.into_iter().map(|note| note + "\n"));
        index.notes = CString::new(lines).unwrap_or_default();
        Ok(index)
    }
}

/// `words` must be as [`texts`] takes, and `numbers` null or as many.
unsafe fn collect(
    words: *const *const c_char,
    numbers: *const f64,
    count: usize,
    name: &str,
) -> Outcome<Dictionary> {
    let mut builder = DictionaryBuilder::new();
    // SAFETY: the caller vouches for the pointers.
    for (at, word) in unsafe { texts(words, count, name) }?.enumerate() {
        match numbers.is_null() {
            true => builder.add(word?),
            // SAFETY: the caller vouches for `count` numbers.
            false => builder.add_with_number(word?, unsafe { *numbers.add(at) }),
        }?;
    }
    Ok(builder.build())
}

/// Indexes `count` words, and keeps its own copy. `words` may be null if `count` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_new(
    words: *const *const c_char,
    count: usize,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    // SAFETY: the caller vouches for the pointers.
    unsafe { wordladder_index_build(words, std::ptr::null(), count, None, out) }
}

/// As wordladder_index_new, with a number for each word, such as its frequency, and with the
/// `settings` for building. Either may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_build(
    words: *const *const c_char,
    numbers: *const f64,
    count: usize,
    settings: Option<&Settings>,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    answer(out, || {
        let settings = settings.cloned().unwrap_or_default();
        // SAFETY: the caller vouches for the pointers.
        let words = unsafe { collect(words, numbers, count, "words") }?;
        Index::built(&settings, Vec::new(), |builder| {
            builder.build(&words.with_steps(settings.steps))
        })
    })
}

/// Reads a word list as the command does, or the built-in English list if `path` is null.
/// `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_read(
    path: *const c_char,
    settings: Option<&Settings>,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    answer(out, || {
        let settings = settings.cloned().unwrap_or_default();
        let reader = settings.reader();
        // SAFETY: the caller vouches for the string.
        let list = if path.is_null() {
            reader.english()
        } else {
            reader.open(unsafe { text(path, "path") }?)
        }?;
        let notes = list.notes.iter().map(ToString::to_string).collect();
        Index::built(&settings, notes, |builder| builder.build(&list.dictionary))
    })
}

/// Lends a line for each thing that was skipped in reading the list, and for tables or
/// labels that were dropped or left out, until `index` is freed.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_index_notes(
    index: Option<&Index>,
    out: Option<&mut MaybeUninit<*const c_char>>,
) -> Status {
    answer(out, || Ok(given(index, "index")?.notes.as_ptr()))
}

/// The built-in list's copyright notice. Its terms ask for it in every copy of the list. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_english_notice() -> *const c_char {
    static NOTICE: LazyLock<CString> =
        LazyLock::new(|| CString::new(ENGLISH_NOTICE).unwrap_or_default());
    NOTICE.as_ptr()
}

/// Reads and checks the whole of a saved index, so that no query waits for the disk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_open(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the string.
        Index::ready(engine::Index::open(unsafe { text(path, "path") }?)?)
    })
}

/// As wordladder_index_open, but all the processes that map the file share one copy. Nothing may
/// write to it or truncate it meanwhile. Deleting it, or replacing it by a rename or a save, is safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_map(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the string, and for the file.
        Index::ready(unsafe { engine::Index::map(text(path, "path")?) }?)
    })
}

/// Makes a new index, less the words of `remove` and with those of `add`, while the old goes on
/// serving. Only the word lengths that change are built again, with such tables and labels as
/// `settings` asks for; wordladder_index_notes names any that were dropped.
/// `add_numbers` and `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_edited(
    index: Option<&Index>,
    add: *const *const c_char,
    add_numbers: *const f64,
    add_count: usize,
    remove: *const *const c_char,
    remove_count: usize,
    settings: Option<&Settings>,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the pointers.
        let add = unsafe { collect(add, add_numbers, add_count, "add") }?;
        // SAFETY: as above.
        let remove = unsafe { collect(remove, std::ptr::null(), remove_count, "remove") }?;
        let old = &given(index, "index")?.words;
        let settings = settings.cloned().unwrap_or_default();
        Index::built(&settings, Vec::new(), |builder| builder.edit(old, &add, &remove))
    })
}

/// Saves the index. Whatever happens, `path` holds either its old contents or all the new. It
/// replaces only an index or an empty file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_save(
    index: Option<&Index>,
    path: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        Ok(given(index, "index")?.words.save(unsafe { text(path, "path") }?)?)
    })
}

/// As wordladder_index_save, but replaces any file, except a list that the words were read from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_save_forced(
    index: Option<&Index>,
    path: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        Ok(given(index, "index")?.words.save_forced(unsafe { text(path, "path") }?)?)
    })
}

/// Gives whether `word` is listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_contains(
    index: Option<&Index>,
    word: *const c_char,
    out: Option<&mut MaybeUninit<bool>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the string.
        Ok(given(index, "index")?.words.contains(unsafe { text(word, "word") }?)?)
    })
}

/// Gives the number that was listed with `word`, or NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_number(
    index: Option<&Index>,
    word: *const c_char,
    out: Option<&mut MaybeUninit<f64>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the string.
        Ok(given(index, "index")?.words.number(unsafe { text(word, "word") }?)?.unwrap_or(f64::NAN))
    })
}

/// Writes a `typed` word to `out` as the list would have it: in lower case, for one thing. `out` has
/// room for `size` bytes, of which WORDLADDER_WORD_SIZE are always enough, and may be `typed` itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_normalize(
    index: Option<&Index>,
    typed: *const c_char,
    out: *mut c_char,
    size: usize,
) -> Status {
    guard(|| {
        let words = &given(index, "index")?.words;
        // SAFETY: the caller vouches for the string.
        let word = Spelling::of(words)
            .normalize_for(words, unsafe { text(typed, "typed") }?)?
            .into_owned()
            + "\0";
        given((!out.is_null()).then_some(()), "out")?;
        if word.len() > size {
            return Err(invalid(format_args!("the word needs {} bytes", word.len())));
        }
        // SAFETY: the caller vouches for `size` bytes, and `word` is our own.
        unsafe { out.copy_from_nonoverlapping(word.as_ptr().cast(), word.len()) };
        Ok(())
    })
}

/// Gives the bytes that the index holds on the heap.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_index_heap_size(
    index: Option<&Index>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(given(index, "index")?.words.heap_size()))
}

#[unsafe(no_mangle)]
pub extern "C" fn wordladder_index_free(index: Option<Box<Index>>) {
    drop(index);
}
