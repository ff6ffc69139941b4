//! Queries.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use engine::Query;

use crate::boundary::{Outcome, Status, answer, given, guard, text};
use crate::index::Index;
use crate::ladders::Ladders;
use crate::lent::Lent;
use crate::options::Options;

/// One thread's working memory. Keep it between queries; it serves any index, and a query that
/// fails leaves it ready for the next.
#[derive(Default)]
pub struct Searcher {
    pub(crate) own: engine::Searcher,
    pub(crate) review: engine::Review,
    pub(crate) lent: Lent,
}

/// Never null.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_searcher_new() -> Box<Searcher> {
    Box::default()
}

#[unsafe(no_mangle)]
pub extern "C" fn wordladder_searcher_free(searcher: Option<Box<Searcher>>) {
    drop(searcher);
}

/// Gives the words in a shortest ladder, or 0 if there is none. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_length(
    searcher: Option<&mut Searcher>,
    index: Option<&Index>,
    begin: *const c_char,
    end: *const c_char,
    options: Option<&Options>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || {
        let searcher = given(searcher, "searcher")?;
        let index = given(index, "index")?;
        let run = |query: &Query| searcher.own.length(&index.words, query);
        // SAFETY: the caller vouches for the strings.
        unsafe { ask(begin, end, options, run) }
    })
}

/// Fills `ladders` with every shortest ladder, or empties it on failure. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_solve(
    searcher: Option<&mut Searcher>,
    index: Option<&Index>,
    begin: *const c_char,
    end: *const c_char,
    options: Option<&Options>,
    ladders: Option<&mut Ladders>,
) -> Status {
    guard(|| {
        let found = given(ladders, "ladders")?.emptied();
        let searcher = given(searcher, "searcher")?;
        let index = given(index, "index")?;
        // SAFETY: the caller vouches for the strings.
        unsafe {
            ask(begin, end, options, |query| searcher.own.solve_into(&index.words, query, found))
        }
    })
}

/// Lends the listed words one step from `word`, sorted, as an array that ends with null. It lasts
/// until `searcher` next lends words, or is freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_neighbors(
    searcher: Option<&mut Searcher>,
    index: Option<&Index>,
    word: *const c_char,
    out: Option<&mut MaybeUninit<*const *const c_char>>,
) -> Status {
    answer(out, || {
        let Searcher { own, lent, .. } = given(searcher, "searcher")?;
        // SAFETY: the caller vouches for the string.
        Ok(lent.lend(own.neighbors(&given(index, "index")?.words, unsafe { text(word, "word") }?)?))
    })
}

/// Each end must be null or a string.
unsafe fn ask<T>(
    begin: *const c_char,
    end: *const c_char,
    options: Option<&Options>,
    run: impl FnOnce(&Query) -> engine::Result<T>,
) -> Outcome<T> {
    // SAFETY: the caller vouches for the strings.
    let (begin, end) = unsafe { (text(begin, "begin")?, text(end, "end")?) };
    Ok(Options::apply(options, |rules, stop| run(&rules.query(begin, end).stop(stop)))?)
}
