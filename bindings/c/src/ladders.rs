//! Answers.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use crate::boundary::{Status, given, guard};

/// Every shortest ladder of one query, held as a graph: small, however many they are. It can be
/// filled again, and does not need its index to last.
#[derive(Default)]
pub struct Ladders {
    found: engine::Ladders,
    walk: Option<engine::IntoIter>,
    /// The text and pointers that were last lent out, with their NULs.
    count: String,
    words: Vec<String>,
    pointers: Vec<*const c_char>,
}

impl Ladders {
    /// Keeps the lent words, because the query that refills it may have one as an end.
    pub(crate) fn emptied(&mut self) -> &mut engine::Ladders {
        self.walk = None;
        self.count.clear();
        self.found.clear();
        &mut self.found
    }
}

/// An answer with no ladders, for wordladder_solve to fill. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_new() -> Box<Ladders> {
    Box::default()
}

/// Gives the words in each ladder, or 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_length(
    ladders: Option<&Ladders>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    guard(|| {
        given(out, "out")?.write(given(ladders, "ladders")?.found.length());
        Ok(())
    })
}

/// Lends the exact number of ladders in decimal, since it can outgrow any integer type. The text
/// lasts until `ladders` is filled again or freed.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_count(
    ladders: Option<&mut Ladders>,
    out: Option<&mut MaybeUninit<*const c_char>>,
) -> Status {
    guard(|| {
        let (ladders, out) = (given(ladders, "ladders")?, given(out, "out")?);
        if ladders.count.is_empty() {
            ladders.count = format!("{}\0", ladders.found.count());
        }
        out.write(ladders.count.as_ptr().cast());
        Ok(())
    })
}

/// Lends the next ladder in lexicographic order, as an array of words that ends with null, or gives
/// null after the last. It lasts until this is next called on `ladders`, or that is freed.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_next(
    ladders: Option<&mut Ladders>,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    guard(|| {
        let Ladders { found, walk, words, pointers, .. } = given(ladders, "ladders")?;
        let out = given(out, "out")?;
        *words = walk.get_or_insert_with(|| found.clone().into_iter()).next().unwrap_or_default();
        words.iter_mut().for_each(|word| word.push('\0'));
        pointers.clear();
        pointers.extend(words.iter().map(|word| word.as_ptr().cast()).chain([ptr::null()]));
        out.write(if words.is_empty() { ptr::null() } else { pointers.as_ptr() });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_free(ladders: Option<Box<Ladders>>) {
    drop(ladders);
}
