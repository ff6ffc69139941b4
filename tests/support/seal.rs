//! Makes the checksums of an edited index right again, by `docs/index-format.md` alone.

pub fn seal(bytes: &mut [u8]) {
    try_seal(bytes);
}

/// Stops where the file stops making sense.
fn try_seal(bytes: &mut [u8]) -> Option<()> {
    let sum = |covered: std::ops::Range<usize>, at: usize, bytes: &mut [u8]| {
        let checksum = crc32fast::hash(bytes.get(covered)?);
        bytes.get_mut(at..at + 4).map(|place| place.copy_from_slice(&checksum.to_le_bytes()))
    };
    sum(0..12, 12, bytes)?;
    sum(16..20, 20, bytes)?;
    let directory_end = 24 + 24 * usize::from(bytes[16]);
    let mut start = directory_end + 4;
    for entry in (24..directory_end).step_by(24) {
        let size = u64::from_le_bytes(bytes.get(entry + 16..entry + 24)?.try_into().ok()?);
        let end = start.saturating_add(size as usize);
        sum(start..end, entry + 12, bytes);
        start = end;
    }
    sum(24..directory_end, directory_end, bytes)
}
