//! The C interface. It converts arguments and results, and holds no search logic.

// The header's opening comment, in cbindgen.toml, is the safety contract of every function.
#![allow(clippy::missing_safety_doc)]

mod boundary;
mod distances;
mod index;
mod ladders;
mod lent;
mod options;
mod search;
mod settings;

/// The release that this header is from.
pub const WORDLADDER_VERSION_MAJOR: u32 = 3;
pub const WORDLADDER_VERSION_MINOR: u32 = 0;
pub const WORDLADDER_VERSION_PATCH: u32 = 0;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_macros_are_the_packages() {
        let version = format!(
            "{WORDLADDER_VERSION_MAJOR}.{WORDLADDER_VERSION_MINOR}.{WORDLADDER_VERSION_PATCH}"
        );
        assert_eq!(version, env!("CARGO_PKG_VERSION"));
    }

    #[test]
    fn the_header_is_what_cbindgen_makes_of_the_code() {
        let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
        let header = cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate();
        let mut made = Vec::new();
        header.unwrap().write(&mut made);
        if std::env::var_os("WRITE_HEADER").is_some() {
            std::fs::write("include/wordladder.h", &made).unwrap();
        }
        assert!(
            made == std::fs::read("include/wordladder.h").unwrap(),
            "include/wordladder.h is out of date; run WRITE_HEADER=1 cargo test -p wordladder-c"
        );
    }
}
