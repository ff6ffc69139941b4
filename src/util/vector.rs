//! Runs a job with the widest vector instructions that this processor has.

#![allow(unsafe_code)]

use super::avx2;

/// Work that is compiled once for each set of instructions. `run` must be `#[inline(always)]`.
pub(crate) trait Job {
    type Output;

    fn run<V: Vector>(self, vector: V) -> Self::Output;
}

/// What the compiler cannot make of plain code by itself.
pub(crate) trait Vector: Copy {
    /// Writes `first` plus the place of each set bit to the start of `out`, and anything after them.
    fn list_bits(self, first: u32, bits: u64, out: &mut [u32; 64]);
}

#[derive(Clone, Copy)]
pub(crate) struct Plain;

impl Vector for Plain {
    /// Most masks have four bits or fewer, so the loop's end is seldom mispredicted.
    #[inline(always)]
    fn list_bits(self, first: u32, mut bits: u64, out: &mut [u32; 64]) {
        #[inline(always)]
        fn take_lowest(bits: &mut u64) -> u32 {
            let place = bits.trailing_zeros();
            *bits &= bits.wrapping_sub(1);
            place
        }
        // Spelled out, since a build for size would not unroll a loop.
        for four in out.as_chunks_mut::<4>().0 {
            four[0] = first + take_lowest(&mut bits);
            four[1] = first + take_lowest(&mut bits);
            four[2] = first + take_lowest(&mut bits);
            four[3] = first + take_lowest(&mut bits);
            if bits == 0 {
                break;
            }
        }
    }
}

#[inline]
pub(crate) fn run<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(vector) = avx512::Avx512::detect() {
        return vector.run(job);
    }
    avx2::if_available(
        #[inline(always)]
        || job.run(Plain),
    )
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::*;

    use super::{Job, Vector};
    use crate::util::width::Width;

    /// Only a processor that has the instructions can make one.
    #[derive(Clone, Copy)]
    pub struct Avx512(());

    impl Avx512 {
        #[inline]
        pub fn detect() -> Option<Self> {
            Width::Avx512.is_usable().then_some(Self(()))
        }

        #[inline]
        pub fn run<J: Job>(self, job: J) -> J::Output {
            #[target_feature(enable = "avx512vbmi2,avx512vl,bmi1,bmi2,popcnt")]
            fn with_avx512<J: Job>(vector: Avx512, job: J) -> J::Output {
                job.run(vector)
            }
            // SAFETY: `self` shows that the processor has those features.
            unsafe { with_avx512(self, job) }
        }
    }

    impl Vector for Avx512 {
        #[inline(always)]
        fn list_bits(self, first: u32, bits: u64, out: &mut [u32; 64]) {
            let places: [u8; 64] = std::array::from_fn(|place| place as u8);
            // SAFETY: `self` shows that the processor has the instructions. The load and each store
            // cover exactly one array of 64 bytes.
            unsafe {
                let mut packed =
                    _mm512_maskz_compress_epi8(bits, _mm512_loadu_si512(places.as_ptr().cast()));
                for (sixteen, listed) in
                    out.as_chunks_mut::<16>().0.iter_mut().zip([16, 32, 48, 64])
                {
                    let ids = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed));
                    _mm512_storeu_si512(
                        sixteen.as_mut_ptr().cast(),
                        _mm512_add_epi32(ids, _mm512_set1_epi32(first as i32)),
                    );
                    if bits.count_ones() <= listed {
                        break;
                    }
                    packed = _mm512_alignr_epi32::<4>(packed, packed);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct List(u64);

    impl Job for List {
        type Output = Vec<u32>;

        #[inline(always)]
        fn run<V: Vector>(self, vector: V) -> Vec<u32> {
            let mut out = [0; 64];
            vector.list_bits(640, self.0, &mut out);
            out[..self.0.count_ones() as usize].to_vec()
        }
    }

    #[test]
    fn each_build_lists_the_set_bits() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in (0..=64).cycle().take(650) {
            let mut places = random.choose_multiple(0..64, count);
            places.sort();
            let bits = places.iter().map(|place| 1 << place).sum();
            let wanted = Vec::from_iter(places.iter().map(|place| 640 + place));
            assert_eq!([run(List(bits)), List(bits).run(Plain)], [&wanted[..]; 2]);
        }
    }
}
