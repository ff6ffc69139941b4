//! Which vector instructions may be used. Tests and fuzzing narrow the choice, so that one machine
//! runs every path.

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[allow(dead_code, reason = "only tests and fuzzing name them all")]
pub(crate) enum Width {
    Plain,
    Avx2,
    Avx512,
}

impl Width {
    /// True only if this processor has the instructions, which `unsafe` code relies on.
    #[inline]
    pub fn is_usable(self) -> bool {
        self.is_allowed() && self.is_present()
    }

    #[cfg(target_arch = "x86_64")]
    #[inline]
    fn is_present(self) -> bool {
        use std::is_x86_feature_detected as has;
        match self {
            Self::Plain => true,
            Self::Avx2 => has!("avx2") && has!("bmi1") && has!("lzcnt") && has!("popcnt"),
            // Processors with VBMI2 do not slow their clock for wide vectors, as earlier ones did.
            Self::Avx512 => {
                has!("avx512vbmi2")
                    && has!("avx512vl")
                    && has!("bmi1")
                    && has!("bmi2")
                    && has!("popcnt")
            }
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn is_present(self) -> bool {
        self == Self::Plain
    }
}

#[cfg(not(any(test, fuzzing)))]
impl Width {
    #[inline(always)]
    fn is_allowed(self) -> bool {
        super::fast_paths::FastPath::Vectors.is_on()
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
        pub(super) fn is_allowed(self) -> bool {
            self <= WIDEST.get()
        }

        /// Limits this thread to one of the widths, by turns. One that cannot run here is reported.
        #[cfg(test)]
        pub fn take_turn(turn: u64) {
            use std::io::Write;

            static REPORTED: [std::sync::Once; 3] = [const { std::sync::Once::new() }; 3];
            let width = [Self::Plain, Self::Avx2, Self::Avx512][turn as usize % 3];
            WIDEST.set(width);
            if !width.is_usable() {
                // The harness would hide an `eprintln!` of a test that passes.
                let line = format!("SKIPPED: the {width:?} path, which this processor lacks\n");
                REPORTED[width as usize]
                    .call_once(|| std::io::stderr().write_all(line.as_bytes()).unwrap());
            }
        }
    }
}
