//! The Python module. It converts arguments and results, and holds no search logic.

mod batch;
mod convert;
mod dictionary;
mod iterator;
mod ladders;
mod rules;

/// Finds every shortest word ladder: cold, cord, card, ward, warm.
#[pyo3::pymodule(name = "wordladder")]
mod module {
    #[pymodule_export]
    use crate::{convert::BadIndexError, dictionary::Dictionary, ladders::Ladders};

    /// The English list's terms ask for its notice in every copy.
    #[pymodule_export]
    const NOTICES: &str = concat!(
        include_str!("../../../LICENSE"),
        "\n",
        include_str!("../../../datasets/english.copyright")
    );
}
