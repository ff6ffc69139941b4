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
    if bytes[8] != 1 {
        return seal_version_2(bytes);
    }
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

fn seal_version_2(bytes: &mut [u8]) -> Option<()> {
    let get = |bytes: &[u8], at: usize| {
        Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
    };
    let directory_end = 24 + 4 * get(bytes, 16)?;
    let mut offset = directory_end + 4;
    for entry in (36 + 8 * get(bytes, 32)?..directory_end).step_by(12) {
        let size = get(bytes, entry)?;
        let start = if size == 0 {
            offset
        } else {
            (offset + 4 * size.div_ceil(16 << 10)).next_multiple_of(64)
        };
        let Some(array) = bytes.get(start..start + size) else { break };
        let sums: Vec<u32> = array.chunks(16 << 10).map(crc32fast::hash).collect();
        let stored =
            |stamp: u32| Vec::from_iter(sums.iter().flat_map(|sum| (sum ^ stamp).to_le_bytes()));
        let stamp = crc32fast::hash(&stored(0));
        bytes[offset..][..4 * sums.len()].copy_from_slice(&stored(stamp));
        *bytes.get_mut(entry + 8..)?.first_chunk_mut()? = stamp.to_le_bytes();
        offset = start + size;
    }
    let checksum = crc32fast::hash(bytes.get(24..directory_end)?);
    *bytes.get_mut(directory_end..)?.first_chunk_mut()? = checksum.to_le_bytes();
    Some(())
}
