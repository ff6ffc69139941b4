//! Saved indexes. `docs/index-format.md` specifies the bytes.

mod directory;
#[cfg(feature = "mmap")]
mod map;
mod open;
mod paged;
mod part;
mod read;
mod save;
mod saved;
mod store;
mod version_1;
mod write;

pub(crate) use paged::Paged;
pub(super) use saved::Saved;
