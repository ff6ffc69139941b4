//! What spelling needs of Unicode's normal forms.
//!
//! Their tables would be a fifth of the npm package's download, and every JavaScript host has them
//! already. So its build sets `wordladder_host_unicode`, and provides two functions.

#[cfg(wordladder_host_unicode)]
pub(super) use host::{is_combining_mark, is_stable, nfc};
#[cfg(not(wordladder_host_unicode))]
pub(super) use tables::{is_combining_mark, is_stable, nfc};

#[cfg(not(wordladder_host_unicode))]
mod tables {
    use unicode_normalization::char::canonical_combining_class;
    pub use unicode_normalization::char::is_combining_mark;
    use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

    pub fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    /// True only of letters that NFC leaves alone in any text of such letters.
    pub fn is_stable(letter: char) -> bool {
        canonical_combining_class(letter) == 0
            && is_nfc_quick([letter].into_iter()) == IsNormalized::Yes
    }
}

#[cfg(wordladder_host_unicode)]
#[allow(unsafe_code)]
mod host {
    // SAFETY: `bindings/js/wasm/boundary.rs` defines them, with these types.
    unsafe extern "Rust" {
        #[link_name = "wordladder_host_nfc"]
        pub safe fn nfc(text: &str) -> String;
        #[link_name = "wordladder_host_is_combining_mark"]
        pub safe fn is_combining_mark(letter: char) -> bool;
    }

    /// Below U+10000, only marks and Hangul's jamo compose with what comes before them.
    pub fn is_stable(letter: char) -> bool {
        let is_jamo = ('\u{1100}'..='\u{11FF}').contains(&letter);
        let may_compose = is_jamo || letter > '\u{FFFF}' || is_combining_mark(letter);
        !may_compose && nfc(letter.encode_utf8(&mut [0; 4])).chars().eq([letter])
    }
}
