//! Reading tidy text 64 bytes at a time, with SSE2, NEON or simd128 through `wide`.
//!
//! Each function takes only what it is sure of and stops at anything else. The scanner's plain
//! path then carries on from there, so it alone decides what is valid and where an error is.

use wide::{i16x8, u8x16};

use crate::trits::{Trits, WORD};

/// A bit for each of 64 bytes that passes `test`.
#[inline(always)]
fn mask(lanes: &[u8x16; 4], test: impl Fn(u8x16) -> u8x16) -> u64 {
    let part = |index: usize| u64::from(test(lanes[index]).to_bitmask()) << (16 * index);
    part(0) | part(1) | part(2) | part(3)
}

#[inline(always)]
fn at_most(lane: u8x16, most: u8) -> u8x16 {
    lane.min(u8x16::splat(most)).simd_eq(lane)
}

/// 64 pegs written as `first`, `first + 1` and `first + 2`, if that is what `lanes` holds.
#[inline(always)]
fn pegs(lanes: [u8x16; 4], first: u8) -> Option<Trits> {
    let case = if first.is_ascii_alphabetic() { 0x20 } else { 0 };
    let digit = |index: usize| (lanes[index] | u8x16::splat(case)) - u8x16::splat(first | case);
    let digits = [digit(0), digit(1), digit(2), digit(3)];
    let largest = digits[0].max(digits[1]).max(digits[2].max(digits[3]));
    let plane = |value| mask(&digits, |lane| lane.simd_eq(u8x16::splat(value)));
    at_most(largest, 2).all().then(|| Trits { ones: plane(1), twos: plane(2) })
}

/// Words of pegs written side by side: `BCAB…`.
pub(super) fn packed_pegs(bytes: &[u8], first: u8) -> impl Iterator<Item = Trits> {
    bytes.as_chunks::<WORD>().0.iter().map_while(move |block| pegs(bytemuck::cast(*block), first))
}

/// Words of pegs that are each followed by `separator`: `2 3 1 2 …`.
pub(super) fn spaced_pegs(bytes: &[u8], first: u8, separator: u8) -> impl Iterator<Item = Trits> {
    // A peg and its separator make one 16-bit lane. Cancelling the separator leaves the peg; any
    // other second byte leaves a lane that narrows to 0 or 255, neither of which is a peg.
    let separators = i16x8::splat(i16::from_le_bytes([0, separator]));
    bytes.as_chunks::<{ 2 * WORD }>().0.iter().map_while(move |block| {
        let pairs: [i16x8; 8] = bytemuck::cast(*block);
        let lane =
            |at: usize| u8x16::narrow_i16x8(pairs[at] ^ separators, pairs[at + 1] ^ separators);
        pegs([lane(0), lane(2), lane(4), lane(6)], first)
    })
}

/// Offers `take` each number of up to eight digits from `start` on, as long as only spaces and
/// line ends part them and `take` agrees. Returns the end of the last one taken, or `start`.
#[inline(always)]
pub(super) fn numbers(bytes: &[u8], start: usize, mut take: impl FnMut(usize) -> bool) -> usize {
    let mut done = start;
    // Eight more bytes let the last number of a block be loaded whole.
    while let Some(block) = bytes[done..].first_chunk::<{ WORD + 8 }>() {
        let lanes: [u8x16; 4] = bytemuck::pod_read_unaligned(&block[..WORD]);
        let digits = mask(&lanes, |lane| at_most(lane - u8x16::splat(b'0'), 9));
        let blanks = mask(&lanes, |lane| {
            let is = |byte| lane.simd_eq(u8x16::splat(byte));
            is(b' ') | is(b'\n') | is(b'\r')
        });
        let known = digits | blanks;
        let before_anything_else = known & !known.wrapping_add(1);
        let mut firsts = digits & !(digits << 1);
        let mut ends = blanks & (digits << 1) & before_anything_else;
        if ends == 0 {
            break;
        }
        let base = done;
        while ends != 0 {
            let (first, end) =
                (firsts.trailing_zeros() as usize % WORD, ends.trailing_zeros() as usize);
            let eight = u64::from_le(bytemuck::pod_read_unaligned(&block[first..first + 8]));
            if end - first > 8 || !take(decimal(eight << (8 * (8 - (end - first))))) {
                return done;
            }
            done = base + end;
            firsts &= firsts - 1;
            ends &= ends - 1;
        }
    }
    done
}

/// The value of eight digits, first digit in the lowest byte: by pairs, by fours, then whole.
#[inline(always)]
fn decimal(digits: u64) -> usize {
    let pairs = (digits & 0x0F0F_0F0F_0F0F_0F0F).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (pairs & 0x00FF_00FF_00FF_00FF).wrapping_mul(100 << 16 | 1) >> 16;
    ((fours & 0x0000_FFFF_0000_FFFF).wrapping_mul(10_000 << 32 | 1) >> 32) as usize
}
