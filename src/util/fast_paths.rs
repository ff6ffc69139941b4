//! Lets the benchmarks show what each fast path earns. In any other build, all are always on.

/// In a build with `--cfg wordladder_ablation`, a thread named `without Tiles` does without those.
#[derive(Clone, Copy, Debug)]
pub(crate) enum FastPath {
    BitSets,
    Flags,
    Landmarks,
    Letters,
    Pages,
    Slots,
    SmallCounts,
    Tags,
    Tiles,
    #[cfg(all(target_arch = "x86_64", not(any(test, fuzzing))))]
    Vectors,
}

impl FastPath {
    #[cfg(not(wordladder_ablation))]
    #[inline(always)]
    pub const fn is_on(self) -> bool {
        true
    }

    #[cfg(wordladder_ablation)]
    #[inline]
    pub fn is_on(self) -> bool {
        use std::cell::Cell;

        thread_local!(static ANSWERS: [Cell<Option<bool>>; 16] = const { [const { Cell::new(None) }; 16] });
        ANSWERS.with(|answers| {
            let ask = || std::thread::current().name() != Some(&format!("without {self:?}"));
            let answer = answers[self as usize].get().unwrap_or_else(ask);
            answers[self as usize].set(Some(answer));
            answer
        })
    }
}
