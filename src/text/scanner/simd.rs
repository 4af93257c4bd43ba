//! Reading evenly spaced text many values at a time, with SSE2, NEON or simd128 through `wide`.
//!
//! Each function takes only what it is sure of and stops at anything else. The scanner's plain
//! path then carries on from there, so it alone decides what is valid and where an error is.

use wide::{i16x8, i32x4, u8x16, u16x8, u64x2};

use crate::board::trits::{Trits, WORD};

#[inline]
fn at_most(lane: u8x16, most: u8) -> u8x16 {
    lane.min(u8x16::splat(most)).simd_eq(lane)
}

/// A bit for each of 64 bytes that equals `value`.
#[inline]
fn plane([a, b, c, d]: [u8x16; 4], value: u8) -> u64 {
    let value = u8x16::splat(value);
    u64::from(a.simd_eq(value).to_bitmask() | b.simd_eq(value).to_bitmask() << 16)
        | u64::from(c.simd_eq(value).to_bitmask() | d.simd_eq(value).to_bitmask() << 16) << 32
}

/// 64 pegs written as `first`, `first + 1` and `first + 2`, if that is what the lanes hold.
#[inline]
fn pegs([a, b, c, d]: [u8x16; 4], first: u8) -> Option<Trits> {
    let case = u8x16::splat(if first >= b'A' { 0x20 } else { 0 });
    let zero = u8x16::splat(first) | case;
    let digits @ [a, b, c, d] =
        [(a | case) - zero, (b | case) - zero, (c | case) - zero, (d | case) - zero];
    if !at_most(a.max(b).max(c.max(d)), 2).all() {
        return None;
    }
    Some(Trits { ones: plane(digits, 1), twos: plane(digits, 2) })
}

/// 64 pegs written side by side: `BCAB…`.
pub(super) fn packed_pegs(bytes: &[u8], first: u8) -> Option<Trits> {
    pegs(bytemuck::must_cast(*bytes.first_chunk::<WORD>()?), first)
}

/// 64 pegs that are each followed by `separator`: `2 3 1 2 …`.
pub(super) fn spaced_pegs(bytes: &[u8], first: u8, separator: u8) -> Option<Trits> {
    // A peg and its separator make one 16-bit lane. Cancelling the separator leaves the peg; any
    // other second byte leaves a lane that narrows to 0 or 255, neither of which is a peg.
    let gaps = i16x8::splat(i16::from_le_bytes([0, separator]));
    let [a, b, c, d, e, f, g, h]: [i16x8; 8] =
        bytemuck::must_cast(*bytes.first_chunk::<{ 2 * WORD }>()?);
    let lanes = [
        u8x16::narrow_i16x8(a ^ gaps, b ^ gaps),
        u8x16::narrow_i16x8(c ^ gaps, d ^ gaps),
        u8x16::narrow_i16x8(e ^ gaps, f ^ gaps),
        u8x16::narrow_i16x8(g ^ gaps, h ^ gaps),
    ];
    pegs(lanes, first)
}

/// The shape of a run of numbers that have the same length and the same gap between them. A pile
/// in order is a handful of such runs, so no time goes to finding where each number ends.
#[derive(Clone, Copy)]
pub(super) struct FixedStride {
    pub(super) digits: usize,
    /// The digits and the gap.
    pub(super) stride: usize,
    gap: u16,
    gap_mask: u16,
}

impl FixedStride {
    /// The shape of the number that `bytes` starts with, if it has a usual gap and up to 8 digits.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let digits = bytes
            .iter()
            .take(9)
            .position(|byte| !byte.is_ascii_digit())
            .filter(|&digits| digits > 0)?;
        let (length, gap_mask) = match *bytes[digits..].first_chunk()? {
            [b'\r', b'\n'] | [b',', b' '] => (2, 0xFFFF),
            [b' ' | b'\n' | b',' | b'\t', _] => (1, 0x00FF),
            _ => return None,
        };
        let gap = u16::from_le_bytes([bytes[digits], bytes[digits + 1]]) & gap_mask;
        Some(Self { digits, stride: digits + length, gap, gap_mask })
    }

    /// Fills `groups` with four numbers each while the stride holds, and returns how many it filled.
    ///
    /// A browser optimises a wasm function only between calls, so this one is kept short-lived.
    #[inline(never)]
    pub(super) fn read(self, mut bytes: &[u8], groups: &mut [[u32; 4]]) -> usize {
        let Self { digits, stride, gap, gap_mask } = self;
        let unused_bits = 8 * (8 - digits) as u32;
        for (filled, group) in groups.iter_mut().enumerate() {
            let Some(block) = bytes.first_chunk::<48>() else { return filled };
            // The remainders change nothing, but show the compiler that no bounds check is needed.
            let (stride, digits) = (stride % 11, digits % 9);
            let gaps = (word(block, digits) ^ u64::from(gap))
                | (word(block, stride + digits) ^ u64::from(gap))
                | (word(block, 2 * stride + digits) ^ u64::from(gap))
                | (word(block, 3 * stride + digits) ^ u64::from(gap));
            let low = digit_values(word(block, 0), word(block, stride), unused_bits);
            let high = digit_values(word(block, 2 * stride), word(block, 3 * stride), unused_bits);
            if gaps as u16 & gap_mask != 0 || !at_most(low.max(high), 9).all() {
                return filled;
            }
            let fours =
                i16x8::from_i32x8_saturate(bytemuck::must_cast([by_fours(low), by_fours(high)]));
            *group = bytemuck::must_cast(
                fours.dot(i16x8::from([10_000, 1, 10_000, 1, 10_000, 1, 10_000, 1])),
            );
            bytes = &bytes[4 * stride..];
        }
        groups.len()
    }
}

/// The eight bytes from `offset`.
#[inline]
fn word(block: &[u8; 48], offset: usize) -> u64 {
    u64::from_le(bytemuck::pod_read_unaligned(&block[offset..offset + 8]))
}

/// Two numbers as eight digit values each, padded in front with zeros.
#[inline]
fn digit_values(first: u64, second: u64, unused_bits: u32) -> u8x16 {
    bytemuck::must_cast(
        (u64x2::from([first, second]) ^ u64x2::splat(0x3030_3030_3030_3030)) << unused_bits,
    )
}

/// Joins digits into pairs, and pairs into fours.
#[inline]
fn by_fours(digits: u8x16) -> i32x4 {
    let pairs = (bytemuck::must_cast::<_, u16x8>(digits) * u16x8::splat(10 << 8 | 1)) >> 8_u32;
    bytemuck::must_cast::<_, i16x8>(pairs).dot(i16x8::from([100, 1, 100, 1, 100, 1, 100, 1]))
}
