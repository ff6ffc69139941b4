//! Word lists.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use engine::DictionaryBuilder;

use crate::boundary::{Status, given, guard, text};

/// A word list, indexed. Any number of threads may search it at once, with no lock.
pub struct Index(pub(crate) engine::Index);

/// Indexes `count` words, and keeps its own copy. `words` may be null if `count` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_new(
    words: *const *const c_char,
    count: usize,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    guard(|| {
        let (out, mut builder) = (given(out, "out")?, DictionaryBuilder::new());
        given((count == 0 || !words.is_null()).then_some(()), "words")?;
        for at in 0..count {
            // SAFETY: the caller vouches for `count` pointers, each null or to a string.
            builder.add(unsafe { text(*words.add(at), format_args!("words[{at}]")) }?)?;
        }
        out.write(Box::new(Index(engine::Index::new(&builder.build())?)));
        Ok(())
    })
}

/// Reads and checks the whole of a saved index, so that no query waits for the disk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_open(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<Index>>>,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        let (path, out) = (unsafe { text(path, "path") }?, given(out, "out")?);
        let index = engine::Index::open(path)?;
        index.preload()?;
        out.write(Box::new(Index(index)));
        Ok(())
    })
}

/// Saves the index. Whatever happens, `path` holds either its old contents or all the new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_index_save(
    index: Option<&Index>,
    path: *const c_char,
) -> Status {
    // SAFETY: the caller vouches for the string.
    guard(|| Ok(given(index, "index")?.0.save(unsafe { text(path, "path") }?)?))
}

/// Gives the bytes that the index holds on the heap.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_index_heap_size(
    index: Option<&Index>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        given(out, "out")?.write(given(index, "index")?.0.heap_size());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wordladder_index_free(index: Option<Box<Index>>) {
    drop(index);
}
