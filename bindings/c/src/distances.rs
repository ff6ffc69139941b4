//! Distances from one word, and games played towards it.

use std::ffi::{c_char, c_int};
use std::mem::MaybeUninit;

use engine::{Stop, Verdict};

use crate::boundary::{Outcome, Status, answer, given, guard, text, texts};
use crate::index::Index;
use crate::ladders::Ladders;
use crate::options::Options;
use crate::search::Searcher;

/// Every move is good.
pub const WORDLADDER_FAULT_NONE: c_int = 0;
/// The word is not one step from the word before it.
pub const WORDLADDER_FAULT_BAD_STEP: c_int = 1;
pub const WORDLADDER_FAULT_NOT_LISTED: c_int = 2;
pub const WORDLADDER_FAULT_AVOIDED: c_int = 3;
pub const WORDLADDER_FAULT_AFTER_THE_END: c_int = 4;

/// How far every word is from one word. It answers with no search, on any number of threads at
/// once, and does not need its index to last.
pub struct Distances(engine::Distances);

/// The state of a game.
#[repr(C)]
pub struct Review {
    /// What is wrong with the first bad move: one of the WORDLADDER_FAULT constants.
    pub fault: c_int,
    /// That move's place, from 0.
    pub fault_at: usize,
    /// The words in a shortest ladder from the first word played, or 0 if there is none.
    pub par: usize,
    /// The fewest steps to the end: 0 when the game is finished, and SIZE_MAX if there is no way.
    pub steps_left: usize,
    /// The moves that come one step nearer, lent as by wordladder_neighbors.
    pub hints: *const *const c_char,
}

/// Finds every word's distance from `word`, in one sweep. `options` may be null. Its rules hold for
/// all that the result answers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_distances_new(
    searcher: Option<&mut Searcher>,
    index: Option<&Index>,
    word: *const c_char,
    options: Option<&Options>,
    out: Option<&mut MaybeUninit<Box<Distances>>>,
) -> Status {
    answer(out, || {
        let searcher = given(searcher, "searcher")?;
        let index = given(index, "index")?;
        // SAFETY: the caller vouches for the string.
        let word = unsafe { text(word, "word") }?;
        let found = Options::apply(options, |rules, stop| {
            searcher.own.distances(&index.words, word, rules, stop)
        })?;
        Ok(Box::new(Distances(found)))
    })
}

/// Gives the words in a shortest ladder from `word`, listed or not, or 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_distances_length(
    distances: Option<&Distances>,
    word: *const c_char,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the string.
        Ok(given(distances, "distances")?.0.length(unsafe { text(word, "word") }?))
    })
}

/// Fills `ladders` with every shortest ladder from `begin`, or empties it on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_distances_ladders(
    searcher: Option<&mut Searcher>,
    distances: Option<&Distances>,
    begin: *const c_char,
    ladders: Option<&mut Ladders>,
) -> Status {
    guard(|| {
        let found = given(ladders, "ladders")?.emptied();
        let searcher = given(searcher, "searcher")?;
        let distances = given(distances, "distances")?;
        // SAFETY: the caller vouches for the string.
        Ok(searcher.own.solve_from(
            &distances.0,
            unsafe { text(begin, "begin") }?,
            found,
            Stop::NEVER,
        )?)
    })
}

/// Lends the neighbours of `word` that are one step nearer, as wordladder_neighbors does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_distances_hints(
    searcher: Option<&mut Searcher>,
    distances: Option<&Distances>,
    word: *const c_char,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the string.
        Ok(unsafe { review(searcher, distances, &word, 1) }?.hints)
    })
}

/// Reviews a game whose player has `played` these `count` words, the given first one included. Each
/// later word must be listed, unless it is the end, and none may be avoided or follow the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_distances_review(
    searcher: Option<&mut Searcher>,
    distances: Option<&Distances>,
    played: *const *const c_char,
    count: usize,
    out: Option<&mut MaybeUninit<Review>>,
) -> Status {
    answer(out, || {
        // SAFETY: the caller vouches for the pointers.
        unsafe { review(searcher, distances, played, count) }
    })
}

/// `played` must be as [`texts`] takes.
unsafe fn review(
    searcher: Option<&mut Searcher>,
    distances: Option<&Distances>,
    played: *const *const c_char,
    count: usize,
) -> Outcome<Review> {
    let Searcher { review, lent, .. } = given(searcher, "searcher")?;
    // SAFETY: the caller vouches for the pointers. They may be lent ones, so they are read first.
    let played = unsafe { texts(played, count, "played") }?.collect::<Outcome<Vec<_>>>()?;
    given(distances, "distances")?.0.review(&played, review);
    Ok(Review {
        fault: match review.fault() {
            None => WORDLADDER_FAULT_NONE,
            Some(Verdict::NotListed(_)) => WORDLADDER_FAULT_NOT_LISTED,
            Some(Verdict::Avoided(_)) => WORDLADDER_FAULT_AVOIDED,
            Some(Verdict::AfterTheEnd(_)) => WORDLADDER_FAULT_AFTER_THE_END,
            Some(_) => WORDLADDER_FAULT_BAD_STEP,
        },
        fault_at: review.fault().and_then(Verdict::fault_at).unwrap_or(0),
        par: review.par(),
        steps_left: review.steps_left().unwrap_or(usize::MAX),
        hints: lent.lend(review.hints()),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wordladder_distances_free(distances: Option<Box<Distances>>) {
    drop(distances);
}
