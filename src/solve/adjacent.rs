//! The adjacent rule. All 3^N positions lie on one line, from the tower on A to the tower on C. A
//! position's *rank* is how far along that line it lies, so a cost is the difference of two ranks,
//! and a jump is an addition.

use super::counter::Counter;
use super::program::Call;
use super::{Cache, ThreePegProgram, Unconverted, Way};
use crate::base::count::{Count, Ternary};
use crate::board::trits::{Trits, WORD};
use crate::board::{Position, State};

/// The number of moves in the program's way.
#[inline(never)]
pub(super) fn length(program: &ThreePegProgram, cache: &Cache) -> Count {
    if program.root.pegs().is_some_and(|(from, to)| from != to) {
        return tower_length(program.root);
    }
    let distance = rank(&program.start).distance(&rank(&program.goal));
    cache.convert(Unconverted::Ternary(distance)).count.clone()
}

/// A walker that counts in base 3, and its position, after `moves` moves of `way`.
pub(super) fn counter_after(way: &Way, moves: &Count) -> (Counter, Position) {
    let (start, goal) = (rank(way.start()), rank(way.goal()));
    let ascends = start < goal;
    let rank = if moves == way.length() {
        goal
    } else {
        let moves = &way.cache.convert(Unconverted::Count(moves.clone())).ternary;
        if ascends { start.plus(moves) } else { start.distance(moves) }
    };
    let disks = way.start().disks();
    let mut words: Vec<_> = rank.digits().rchunks(WORD).map(word_of).collect();
    words.resize(disks.div_ceil(WORD), Trits::default());
    let is_odd = words.iter().fold(0, |ones, word| ones ^ word.ones).count_ones() % 2 == 1;
    reflect(&mut words);
    let mut digits = rank.digits().to_vec();
    digits.reverse();
    digits.resize(disks, 0);
    (Counter { digits, is_odd, ascends }, State::from_words(words, disks).into())
}

pub(super) fn tower_length(call: Call) -> Count {
    let whole_line = Count::power(3, call.disks()).minus(&1.into());
    let is_end_to_end = call.pegs().is_some_and(|(from, to)| from + to == 2);
    if is_end_to_end { whole_line } else { whole_line.quotient(&2.into()) }
}

/// It has one digit for each disk, and the largest disk's is the highest.
pub(crate) fn rank(position: &Position) -> Ternary {
    let mut words = position.clone().into_state().words().to_vec();
    reflect(&mut words);
    // Past the largest disk the words hold zeros, and nothing above those reflects them.
    let digits: Vec<_> = words.iter().rev().map(digits_of).collect();
    Ternary::new(digits.into_flattened())
}

/// From pegs to the digits of a rank, or back. This is a reflected Gray code: while a disk is on B,
/// the smaller ones travel from C to A, so their digits count down. A digit is therefore reflected if
/// an odd number of those above it are 1.
fn reflect(words: &mut [Trits]) {
    for (is_reflected, word) in odd_ones_from_above(words).into_iter().zip(words) {
        // A 1 is its own reflection, so it does no harm that each digit counts itself.
        word.twos ^= is_reflected & !word.ones;
    }
}

/// A bit for each digit: whether it and the digits above it hold an odd number of ones.
pub(super) fn odd_ones_from_above(words: &[Trits]) -> Vec<u64> {
    let (mut bits, mut above) = (vec![0; words.len()], 0);
    for (bits, word) in bits.iter_mut().zip(words).rev() {
        *bits =
            above ^ [1, 2, 4, 8, 16, 32].iter().fold(word.ones, |odd, reach| odd ^ odd >> reach);
        above = (*bits & 1).wrapping_neg();
    }
    bits
}

/// Highest first.
#[inline(never)]
fn digits_of(word: &Trits) -> [u8; WORD] {
    // The product has a copy of the byte in each of its bytes, each shifted one place further.
    let spread =
        |bits: u8| u64::from(bits).wrapping_mul(0x8040_2010_0804_0201) >> 7 & 0x0101_0101_0101_0101;
    let (ones, twos) = (word.ones.to_be_bytes(), word.twos.to_be_bytes());
    let eights: [[u8; 8]; 8] =
        std::array::from_fn(|at| (spread(ones[at]) + 2 * spread(twos[at])).to_le_bytes());
    bytemuck::must_cast(eights)
}

/// Up to a word of digits, highest first.
#[inline(never)]
fn word_of(digits: &[u8]) -> Trits {
    digits.iter().fold(Trits::default(), |word, &digit| Trits {
        ones: word.ones << 1 | u64::from(digit & 1),
        twos: word.twos << 1 | u64::from(digit >> 1),
    })
}
