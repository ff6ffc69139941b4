//! Draws all the shortest ladders of a result as one graph, with each step's letters marked. A step
//! that rearranges them is dashed, and has the name of its kind.
//!
//! ```
//! use wordladder::{Require, draw, shortest_ladders};
//!
//! let found = shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?;
//! assert_eq!(draw::svg(&found)?.matches("<text").count(), 4);
//! # Ok::<(), wordladder::Error>(())
//! ```

mod dot;
mod layout;
mod svg;

use std::fmt;

use layout::Layout;
#[cfg(feature = "bench")]
pub(crate) use layout::escape;

use crate::error::Result;
use crate::ladders::Ladders;

/// An SVG image, or no text if there is no ladder.
///
/// # Errors
/// [`TooLarge`](crate::ErrorKind::TooLarge) past 1,000 words, 60 side by side, or 3,000 steps.
pub fn svg(found: &Ladders) -> Result<String> {
    draw(found, svg::write)
}

/// A graph for Graphviz, or no text if there is no ladder.
///
/// # Errors
/// As [`svg()`].
pub fn dot(found: &Ladders) -> Result<String> {
    draw(found, dot::write)
}

fn draw(found: &Ladders, write: fn(&mut String, &Layout) -> fmt::Result) -> Result<String> {
    let mut text = String::new();
    if !found.is_empty() {
        // Writing to a string cannot fail.
        let _ = write(&mut text, &Layout::of(found)?);
    }
    Ok(text)
}
