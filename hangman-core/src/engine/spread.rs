//! From a bit for each place or letter to a flag for each, eight at a time.

/// For each byte, its bits from the lowest up: `0b101` has `[true, false, true, false, ..]`.
static FLAGS: [[bool; 8]; 256] = {
    let mut flags = [[false; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        flags[byte][bit] = byte >> bit & 1 == 1;
        index += 1;
    }
    flags
};

/// The lowest `N` bits, as flags.
#[inline]
pub fn spread<const N: usize>(bits: u32) -> [bool; N] {
    let mut flags = [false; N];
    for (eight, byte) in flags.chunks_mut(8).zip(bits.to_le_bytes()) {
        eight.copy_from_slice(&FLAGS[usize::from(byte)][..eight.len()]);
    }
    flags
}
