//! Runs code with wider vector instructions, if this processor has them.

#![allow(unsafe_code)]

/// Calls `work`, which must be `#[inline(always)]` to be compiled a second time for AVX2.
#[inline]
pub(crate) fn if_available<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the function asks only that the processor have AVX2, which was just checked.
        return unsafe { with_avx2(work) };
    }
    work()
}
