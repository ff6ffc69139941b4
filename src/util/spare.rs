//! Working memory that a thread keeps between calls.

use std::cell::Cell;
use std::thread::LocalKey;

pub(crate) type Spare<T> = Cell<Option<Box<T>>>;

/// It is taken and not borrowed, so `work` may ask for it again, and then gets a new one.
pub(crate) fn lend<T: Default, R>(
    spare: &'static LocalKey<Spare<T>>,
    work: impl FnOnce(&mut T) -> R,
) -> R {
    let mut memory = spare.try_with(Cell::take).ok().flatten().unwrap_or_default();
    let done = work(&mut memory);
    // It fails only while the thread ends.
    let _ = spare.try_with(|spare| spare.set(Some(memory)));
    done
}
