//! The sizes past which input is refused.

/// The most disks that a text may describe.
pub(crate) const MAX_DISKS: usize = 10_000_000;

/// A jump under the adjacent rule changes the base of a number with a digit for each disk.
pub(crate) const MAX_ADJACENT_DISKS: usize = 1_000_000;

/// The cyclic rule keeps two long numbers for each size of tower.
pub(crate) const MAX_CYCLIC_DISKS: usize = 10_000;

/// The most positions that are searched, on four pegs or more. Each takes a byte.
pub(crate) const MAX_SEARCHED_POSITIONS: usize = 1 << 22;

/// The most disks that the cases of one input may hold together, on three pegs.
pub(crate) const MAX_DISKS_IN_ALL_CASES: usize = 100_000_000;

/// A number of more digits than this is *long*. The time to print or read one grows faster than its
/// length, so the limit on disks in all the cases does not bound that time.
pub(crate) const LONG_NUMBER_DIGITS: usize = 20_000;

/// The most digits in all the long totals, or move numbers, of one input: two of the largest.
pub(crate) const MAX_LONG_DIGITS: usize = 7_000_000;

/// The longest input or answer text that is read, in bytes: 128 MiB.
pub const MAX_TEXT_BYTES: usize = 128 << 20;

/// The most moves in a printed judge answer, or in a list being checked.
pub(crate) const MAX_LISTED_MOVES: usize = 1 << 24;

/// The most cases in one input. A case of six bytes takes some 200 to hold.
pub(crate) const MAX_CASES: usize = 100_000;

/// The most bits in any value of a number expression: room above the largest total.
pub(crate) const MAX_NUMBER_BITS: usize = MAX_DISKS + 64;

/// More decimal digits than any number within that limit has. No more are kept of a longer one.
pub(crate) const MAX_NUMBER_DIGITS: usize = MAX_NUMBER_BITS / 3;

/// The effort that one expression may take: that of four multiplications of the largest size.
pub(crate) const MAX_EXPRESSION_EFFORT: u64 = 400 * MAX_NUMBER_BITS as u64;

/// How deep brackets and powers may nest in a number expression, which is read recursively.
pub(crate) const MAX_NESTING: usize = 64;

/// Which limit was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Disks,
    AdjacentDisks,
    CyclicDisks,
    DisksInAllCases,
    LongDigits,
    Search { pegs: usize },
    Pegs,
    TextBytes,
    ListedMoves,
    Cases,
    NumberBits,
    Nesting,
    Arithmetic,
    Modulus,
}
