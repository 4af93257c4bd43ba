//! The sizes past which input is refused.

/// The most disks that a text may describe.
pub(crate) const MAX_DISKS: usize = 10_000_000;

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

/// How deep brackets and powers may nest in a number expression, which is read recursively.
pub(crate) const MAX_NESTING: usize = 64;

/// Which limit was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Disks,
    TextBytes,
    ListedMoves,
    Cases,
    NumberBits,
    Nesting,
    Arithmetic,
    Modulus,
}
