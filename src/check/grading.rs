//! What a caller may ask of an answer besides its meaning.

use std::num::NonZeroU64;

/// How strictly [`Problem::grade`](crate::Problem::grade) judges. By default it judges meaning alone.
///
/// ```
/// use hanoi_lens::{Grading, Problem, VerdictKind};
///
/// let problem = Problem::read("21", None)?;
/// assert_eq!(problem.check("2,097,151")?.kind(), VerdictKind::Correct);
/// assert_eq!(problem.grade("2,097,151", Grading::default().strict(true))?.kind(), VerdictKind::Wrong);
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grading {
    pub(super) is_strict: bool,
    pub(super) requires_moves: bool,
    pub(super) other_modulus: Option<NonZeroU64>,
}

impl Grading {
    /// Whether a right answer that is not written as the judge prints it is wrong. Spaces at the
    /// ends of lines do not count.
    #[must_use]
    pub const fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Whether a right count without its moves is incomplete.
    #[must_use]
    pub const fn require_moves(self, requires_moves: bool) -> Self {
        Self { requires_moves, ..self }
    }

    /// For `state` and `tower`, takes the cost's remainder by this modulus as right too.
    pub(crate) const fn accept_remainder(self, other_modulus: Option<NonZeroU64>) -> Self {
        Self { other_modulus, ..self }
    }
}
