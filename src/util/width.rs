//! Which vector instructions may be used. Tests and fuzzing narrow the choice, so that one machine
//! runs every path.

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[allow(dead_code, reason = "only tests and fuzzing name them all")]
pub(crate) enum Width {
    Plain,
    Avx2,
    Avx512,
}

#[cfg(not(any(test, fuzzing)))]
impl Width {
    pub const fn is_allowed(self) -> bool {
        true
    }
}

#[cfg(any(test, fuzzing))]
mod narrowed {
    use std::cell::Cell;

    use super::Width;

    thread_local!(static WIDEST: Cell<Width> = Cell::new(from_environment()));

    fn from_environment() -> Width {
        match std::env::var("WORDLADDER_VECTORS").as_deref() {
            Ok("plain") => Width::Plain,
            Ok("avx2") => Width::Avx2,
            _ => Width::Avx512,
        }
    }

    impl Width {
        pub fn is_allowed(self) -> bool {
            self <= WIDEST.get()
        }

        /// Limits this thread to one of the widths, by turns.
        #[cfg(test)]
        pub fn take_turn(turn: u64) {
            WIDEST.set([Self::Plain, Self::Avx2, Self::Avx512][turn as usize % 3]);
        }
    }
}
