//! The mixing step of this crate's own hashes.

/// Spreads each bit of `number` over the whole result. Saved indexes depend on its exact values.
#[inline]
pub(crate) fn mix(number: u64) -> u64 {
    let product = u128::from(number) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
