//! Words that are lent to the caller.

use std::ffi::c_char;
use std::ptr;

/// An array of strings that ends with null. It lasts until the next is lent.
#[derive(Default)]
pub struct Lent {
    text: String,
    pointers: Vec<*const c_char>,
}

impl Lent {
    pub fn lend(
        &mut self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> *const *const c_char {
        self.text.clear();
        self.pointers.clear();
        // The text may still move, so each pointer holds an offset at first.
        for word in words {
            self.pointers.push(ptr::without_provenance(self.text.len()));
            self.text.extend([word.as_ref(), "\0"]);
        }
        self.pointers
            .iter_mut()
            .for_each(|pointer| *pointer = self.text[pointer.addr()..].as_ptr().cast());
        self.pointers.push(ptr::null());
        self.pointers.as_ptr()
    }

    /// Null stands for no ladder.
    pub fn lend_ladder(&mut self, ladder: Option<Vec<impl AsRef<str>>>) -> *const *const c_char {
        ladder.map_or(ptr::null(), |ladder| self.lend(ladder))
    }
}
