//! Queries.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use engine::Query;

use crate::boundary::{Outcome, Status, given, guard, text};
use crate::index::Index;
use crate::ladders::Ladders;
use crate::options::Options;

/// One thread's working memory. Keep it between queries; it serves any index, and a query that
/// fails leaves it ready for the next.
#[derive(Default)]
pub struct Searcher(engine::Searcher);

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
    guard(|| {
        let (searcher, index) = (given(searcher, "searcher")?, given(index, "index")?);
        let run = |query: &Query| searcher.0.length(&index.0, query);
        // SAFETY: the caller vouches for the strings.
        given(out, "out")?.write(unsafe { ask(begin, end, options, run) }?);
        Ok(())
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
        let (searcher, index) = (given(searcher, "searcher")?, given(index, "index")?);
        // SAFETY: the caller vouches for the strings.
        unsafe { ask(begin, end, options, |query| searcher.0.solve_into(&index.0, query, found)) }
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
    let query = unsafe { Query::new(text(begin, "begin")?, text(end, "end")?) };
    Ok(match options {
        Some(options) => options.apply(query, run),
        None => run(&query),
    }?)
}
