//! The fast path. A list of millions of moves has only a few dozen different lines, so a line that
//! has been read once is known by its bytes from then on.

use std::ops::Range;

use wide::u8x16;

use super::list::{Contents, RawMove};

/// A longer line is more likely a whole list than one move.
const LONGEST: usize = 128;

#[derive(Clone, Copy, Default)]
struct Known {
    /// For a line of up to eight bytes, this is the line.
    hash: u64,
    start: u32,
    /// 0 in an empty slot.
    length: u8,
    raw: RawMove,
}

pub(super) struct KnownLines<'a> {
    text: &'a [u8],
    /// Open addressing, never more than a quarter full.
    slots: Vec<Known>,
    count: usize,
    /// What stands before the number of a numbered line, such as `Step `.
    head: Option<&'a [u8]>,
}

/// The length of the line that `bytes` begins with, its end included, and its hash.
#[inline(always)]
fn measure(bytes: &[u8; LONGEST]) -> Option<(usize, u64)> {
    let mut hash = 0_u64;
    for (index, lane) in bytes.as_chunks::<16>().0.iter().enumerate() {
        let ends = u8x16::from(*lane).simd_eq(u8x16::splat(b'\n')).to_bitmask();
        let length = (ends | 1 << 15).trailing_zeros() + 1;
        let kept = u128::from_le_bytes(*lane) << (128 - 8 * length) >> (128 - 8 * length);
        hash = (hash ^ (kept >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
            ^ kept as u64;
        if ends != 0 {
            return Some((16 * index + length as usize, hash));
        }
    }
    None
}

#[inline(always)]
fn first_slot(hash: u64) -> usize {
    (hash.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 48) as usize
}

impl<'a> KnownLines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let slots = (text.len() / 16).clamp(64, 4096).next_power_of_two();
        Self { text: text.as_bytes(), slots: vec![Known::default(); slots], count: 0, head: None }
    }

    /// The slot that holds the line at `start`, or the empty one where it belongs, and that line.
    /// The last few lines of a text are left to the plain path.
    #[inline(always)]
    fn find(&self, start: usize) -> Option<(usize, Known)> {
        let bytes = self.text.get(start..)?.first_chunk()?;
        let (length, hash) = measure(bytes)?;
        let mut slot = first_slot(hash);
        loop {
            slot &= self.slots.len() - 1;
            let known = self.slots[slot];
            let is_same = known.hash == hash
                && usize::from(known.length) == length
                && (length <= 8 || self.text[known.start as usize..][..length] == bytes[..length]);
            if is_same || known.length == 0 {
                return Some((
                    slot,
                    Known { hash, start: start as u32, length: length as u8, ..known },
                ));
            }
            slot += 1;
        }
    }

    /// Notes that `line`, from one line's start to the next, holds this move and nothing else. With
    /// `is_numbered`, its first number is its step.
    pub(super) fn remember(&mut self, line: Range<usize>, raw: RawMove, is_numbered: bool) {
        if is_numbered && self.count == 0 {
            self.head = self.text[line.clone()].split(u8::is_ascii_digit).next();
        }
        let Some(line) = self.after_step(line.start).map(|start| start..line.end) else { return };
        let has_room = 4 * self.count < self.slots.len();
        let found = self
            .find(line.start)
            .filter(|(_, known)| has_room && usize::from(known.length) == line.len());
        if let Some((slot, known)) = found {
            self.slots[slot] = Known { raw, ..known };
            self.count += 1;
        }
    }

    /// Where the part of the line at `start` begins that is known by its bytes: after its step's
    /// number, if the lines are numbered.
    #[inline(always)]
    fn after_step(&self, start: usize) -> Option<usize> {
        let Some(head) = self.head else { return Some(start) };
        // A head is too short to be worth the call that comparing slices makes.
        let (own, rest) = self.text[start..].split_at_checked(head.len())?;
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        (digits > 0 && own.iter().zip(head).all(|(a, b)| a == b))
            .then_some(start + head.len() + digits)
    }

    /// Adds the moves of known lines from `start` on, until there are `most`, and says where it stopped.
    #[inline(never)]
    pub(super) fn read_on(&self, mut start: usize, most: usize, contents: &mut Contents) -> usize {
        while contents.pegs.len() < most
            && let Some(rest) = self.after_step(start)
            && let Some((slot, line)) = self.find(rest)
            && self.slots[slot].length > 0
        {
            let length = usize::from(line.length);
            contents.push(line.raw);
            start = rest + length;
            if length <= 8 && self.head.is_none() {
                start = self.read_short(start, length, most, contents);
            }
        }
        start
    }

    /// As [`Self::read_on`] while the lines keep this `length`, which saves finding where they end.
    #[inline(always)]
    fn read_short(
        &self,
        mut start: usize,
        length: usize,
        most: usize,
        contents: &mut Contents,
    ) -> usize {
        let (mask, last_slot) = (u64::MAX >> (64 - 8 * length), self.slots.len() - 1);
        for _ in contents.pegs.len()..most {
            let Some(&bytes) = self.text.get(start..).and_then(<[u8]>::first_chunk) else { break };
            let line = u64::from_le_bytes(bytes) & mask;
            let known = &self.slots[first_slot(line) & last_slot];
            if known.hash != line || usize::from(known.length) != length {
                break;
            }
            contents.push(known.raw);
            start += length;
        }
        start
    }
}
