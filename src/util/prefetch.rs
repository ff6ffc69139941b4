//! Asks for memory ahead of its use, so that the waits for it overlap.

#![allow(unsafe_code)]

/// Has no effect but on the cache, so `at` may be anything. Where there is no instruction for it,
/// it does nothing.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], at: usize) {
    let _address = items.as_ptr().wrapping_add(at);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above, for ARM.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
    }
}
