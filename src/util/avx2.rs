//! Runs code with wider vector instructions, if this processor has them.

#![allow(unsafe_code)]

/// Calls `work`, which must be `#[inline(always)]` to be compiled a second time for AVX2, and
/// for the instructions that count and find bits.
#[inline]
pub(crate) fn if_available<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if super::width::Width::Avx2.is_usable() {
        #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the function asks only that the processor have those features, which was just checked.
        return unsafe { with_avx2(work) };
    }
    work()
}
