//! The C interface. It converts arguments and results, and holds no search logic.

// The header's opening comment, in cbindgen.toml, is the safety contract of every function.
#![allow(clippy::missing_safety_doc)]

mod boundary;
mod index;
mod ladders;
mod options;
mod search;

#[cfg(test)]
mod tests {
    #[test]
    fn the_header_is_what_cbindgen_makes_of_the_code() {
        let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
        let header = cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate();
        let changed = header.unwrap().write_to_file("include/wordladder.h");
        assert!(!changed, "include/wordladder.h was out of date, and has been written again");
    }
}
