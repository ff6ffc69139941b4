//! The kinds of step that a list allows. The `steps` module gives them their meaning.

use std::ops::BitOr;

/// The kinds of step that a ladder may take. A [`Dictionary`](super::Dictionary) has one such set.
///
/// Join them with `|`, or parse their names. Every transposition is a swap, and every swap is an
/// anagram, so the wider kind stands for both.
///
/// ```
/// use wordladder::Steps;
///
/// let steps = Steps::Edit | Steps::Anagram;
/// assert!(steps.allows("team", "meat") && steps.allows("meat", "eat"));
/// assert_eq!("swap,resize,anagram,change".parse::<Steps>()?, steps);
/// assert_eq!(steps.to_string(), "edit,anagram");
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Steps(pub(crate) u8);

#[allow(non_upper_case_globals, reason = "they are used and matched as an enum's variants are")]
impl Steps {
    /// Changes one letter. It is the default.
    pub const Change: Self = Self(0b1);
    /// Adds or drops one letter.
    pub const Resize: Self = Self(0b10);
    /// Changes, adds or drops one letter.
    pub const Edit: Self = Self(0b11);
    /// Exchanges two letters that stand side by side.
    pub const Transpose: Self = Self(0b100);
    /// Exchanges any two letters.
    pub const Swap: Self = Self(0b1100);
    /// Puts the letters in any other order.
    pub const Anagram: Self = Self(0b11100);

    /// Whether it allows all that `other` does.
    #[inline]
    pub(crate) fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl Default for Steps {
    fn default() -> Self {
        Self::Change
    }
}

impl BitOr for Steps {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
