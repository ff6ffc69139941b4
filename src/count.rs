//! Exact counts of any size.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;
use smallvec::SmallVec;

use crate::error::{Error, ErrorKind};

/// A number of ladders, or a position among them. 193 words can have more shortest ladders than a
/// `u64` holds, so it has no upper limit. Below 2^128 it lives on the stack.
///
/// ```
/// use wordladder::Count;
///
/// let huge: Count = "340282366920938463463374607431768211456".parse()?;
/// assert!(huge > Count::from(u64::MAX));
/// assert_eq!(huge.to_u64(), None);
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// Least significant first, with no zero at the top.
    limbs: SmallVec<[u64; 2]>,
}

impl Count {
    /// The count as a machine word, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        match *self.limbs {
            [] => Some(0),
            [limb] => Some(limb),
            _ => None,
        }
    }

    /// The count in base 256, least significant byte first, for any big-integer type to read.
    /// The last bytes may be zero.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect()
    }

    /// The inverse of [`to_le_bytes`](Self::to_le_bytes).
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self::from_big(&BigUint::from_bytes_le(bytes))
    }

    /// `self - other`, unless that is negative.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        let mut difference = self.clone();
        difference.take(&other.limbs).then_some(difference)
    }

    fn from_big(number: &BigUint) -> Self {
        Self { limbs: number.iter_u64_digits().collect() }
    }

    pub(crate) fn set(&mut self, limbs: &[u64]) {
        self.limbs.clear();
        self.limbs.extend(trimmed(limbs).iter().copied());
    }

    /// Subtracts `limbs` and returns true, unless they are the greater number.
    pub(crate) fn take(&mut self, limbs: &[u64]) -> bool {
        let limbs = trimmed(limbs);
        if compare(&self.limbs, limbs).is_lt() {
            return false;
        }
        let mut borrow = false;
        for (at, limb) in self.limbs.iter_mut().enumerate() {
            let (less, first) = limb.overflowing_sub(limbs.get(at).copied().unwrap_or(0));
            let (less, second) = less.overflowing_sub(u64::from(borrow));
            *limb = less;
            borrow = first | second;
        }
        self.limbs.truncate(trimmed(&self.limbs).len());
        true
    }

    /// A uniformly random smaller count, unless this one is zero.
    pub(crate) fn random_below(&self, random: &mut fastrand::Rng) -> Option<Self> {
        let (top, lower) = self.limbs.split_last()?;
        loop {
            let mut limbs: SmallVec<[u64; 2]> = lower.iter().map(|_| random.u64(..)).collect();
            limbs.push(random.u64(..=*top));
            limbs.truncate(trimmed(&limbs).len());
            if compare(&limbs, &self.limbs).is_lt() {
                return Some(Self { limbs });
            }
        }
    }
}

/// Adds `term` to `sum`, which the caller has made wide enough.
pub(crate) fn add_limbs(sum: &mut [u64], term: &[u64]) {
    let (low, high) = sum.split_at_mut(term.len());
    let mut carry = 0;
    for (limb, &other) in low.iter_mut().zip(term) {
        let wide = u128::from(*limb) + u128::from(other) + u128::from(carry);
        *limb = wide as u64;
        carry = (wide >> 64) as u64;
    }
    if let Some(top) = high.first_mut() {
        *top += carry;
    }
}

fn trimmed(limbs: &[u64]) -> &[u64] {
    &limbs[..limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1)]
}

fn compare(a: &[u64], b: &[u64]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

impl Ord for Count {
    fn cmp(&self, other: &Self) -> Ordering {
        compare(&self.limbs, &other.limbs)
    }
}

impl PartialOrd for Count {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<u64> for Count {
    fn from(number: u64) -> Self {
        Self { limbs: SmallVec::from_slice(trimmed(&[number])) }
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let only_digits = text.bytes().all(|byte| byte.is_ascii_digit());
        match text.parse::<BigUint>() {
            Ok(number) if only_digits => Ok(Self::from_big(&number)),
            _ => {
                Err(Error::new(ErrorKind::InvalidCount, "a count is written in the digits 0 to 9"))
            }
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_u64() {
            Some(small) => small.fmt(f),
            None => BigUint::from_bytes_le(&self.to_le_bytes()).fmt(f),
        }
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::add_limbs;

    // A search needs two groups of over 65,536 words in a row to come here.
    #[test]
    fn a_carry_reaches_a_limb_that_the_term_lacks() {
        let mut sum = [u64::MAX, u64::MAX, 5];
        add_limbs(&mut sum, &[3, 0]);
        assert_eq!(sum, [2, 0, 6]);
    }
}
