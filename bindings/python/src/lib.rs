//! The Python module. It converts arguments and results, and holds no search logic.

// Python's keyword arguments are Rust's parameters.
#![allow(clippy::too_many_arguments)]

mod analysis;
mod convert;
mod dictionary;
mod distances;
mod game;
mod iterator;
mod ladders;
mod making;
mod queries;
mod rules;
mod waiting;
mod word_set;

/// Finds every shortest word ladder: cold, cord, card, ward, warm.
#[pyo3::pymodule(name = "wordladder")]
mod module {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        convert::{BadIndexError, IndexWarning, ListWarning},
        dictionary::Dictionary,
        distances::{Distances, Review},
        game::{Fault, Game},
        ladders::Ladders,
        queries::Verdict,
        word_set::WordSet,
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        pyo3::types::PyMapping::register::<Distances>(module.py())?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        // The English list's terms ask for its notice in every copy.
        let notices = [include_str!("../LICENSE"), wordladder::wordlist::ENGLISH_NOTICE];
        module.add("NOTICES", notices.join("\n"))
    }
}
