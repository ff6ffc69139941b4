//! Answers.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use engine::{Count, Stop};

use crate::boundary::{Status, answer, given, text};
use crate::index::Index;
use crate::lent::Lent;

/// Every shortest ladder of one query, held as a graph: small, however many they are. It can be
/// filled again, and does not need its index to last.
#[derive(Default)]
pub struct Ladders {
    found: engine::Ladders,
    walk: Option<engine::IntoIter>,
    /// The text that was last lent out, with its NUL.
    count: String,
    lent: Lent,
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
    answer(out, || Ok(given(ladders, "ladders")?.found.length()))
}

/// Lends the exact number of ladders in decimal, since it can outgrow any integer type. The text
/// lasts until `ladders` is filled again or freed.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_count(
    ladders: Option<&mut Ladders>,
    out: Option<&mut MaybeUninit<*const c_char>>,
) -> Status {
    answer(out, || {
        let ladders = given(ladders, "ladders")?;
        if ladders.count.is_empty() {
            ladders.count = format!("{}\0", ladders.found.count());
        }
        Ok(ladders.count.as_ptr().cast())
    })
}

/// Lends the next ladder in lexicographic order, as an array of words that ends with null, or gives
/// null after the last. It lasts until `ladders` next lends a ladder, or is freed.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_next(
    ladders: Option<&mut Ladders>,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    answer(out, || {
        let Ladders { found, walk, lent, .. } = given(ladders, "ladders")?;
        Ok(lent.lend_ladder(walk.get_or_insert_with(|| found.clone().into_iter()).next()))
    })
}

/// Lends the ladder at this `place`, in decimal from 0, without listing those before it. It gives
/// null past the last, and lends as wordladder_ladders_next does. So do the next three.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_ladders_nth(
    ladders: Option<&mut Ladders>,
    place: *const c_char,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    answer(out, || {
        let Ladders { found, lent, .. } = given(ladders, "ladders")?;
        // SAFETY: the caller vouches for the string.
        let place: Count = unsafe { text(place, "place") }?.parse()?;
        Ok(lent.lend_ladder(found.nth(&place)))
    })
}

/// Lends a uniformly random ladder.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_sample(
    ladders: Option<&mut Ladders>,
    seed: u64,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    answer(out, || {
        let Ladders { found, lent, .. } = given(ladders, "ladders")?;
        Ok(lent.lend_ladder(found.samples(seed).next()))
    })
}

/// Lends the ladder whose inner words have the greatest sum of log(1 + number) in `index`.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_common(
    ladders: Option<&mut Ladders>,
    index: Option<&Index>,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    answer(out, || {
        let Ladders { found, lent, .. } = given(ladders, "ladders")?;
        Ok(lent.lend_ladder(found.picker(Stop::NEVER).common(&given(index, "index")?.words)?))
    })
}

/// Lends the ladder whose rarest inner word has the greatest number in `index`.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_familiar(
    ladders: Option<&mut Ladders>,
    index: Option<&Index>,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    answer(out, || {
        let Ladders { found, lent, .. } = given(ladders, "ladders")?;
        Ok(lent.lend_ladder(found.picker(Stop::NEVER).familiar(&given(index, "index")?.words)?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wordladder_ladders_free(ladders: Option<Box<Ladders>>) {
    drop(ladders);
}
