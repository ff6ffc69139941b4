//! Stands in for `kernel.rs` on the systems that we cannot confine on.

use std::io;

use super::Rights;

pub fn check() -> Result<(), String> {
    Err("that needs Linux".to_owned())
}

pub enum ModeServer {}

impl ModeServer {
    pub fn start(self) -> io::Result<()> {
        match self {}
    }
}

pub fn confine_this_thread(_: &Rights) -> io::Result<ModeServer> {
    Err(io::ErrorKind::Unsupported.into())
}
