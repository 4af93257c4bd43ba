//! What a format reads: two states, and sometimes a move to look at.

use std::sync::Arc;

use crate::base::count::{Count, decimal};
use crate::base::error::{Expected, Fault, FaultAt};
use crate::base::random::Random;
use crate::board::{Position, Rules};
use crate::solve::{Cache, Way};
use crate::text::{InputNote, Scanner};

/// One case of an input. Its ends have the same size, and are within reach of a solver.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) start: Position,
    pub(crate) goal: Position,
    /// The move that the input asks about, never past the end; otherwise 0.
    pub(crate) move_number: Count,
    /// False if the input stacked a larger disk on a smaller one, and the judge holds that against it.
    pub(crate) is_well_stacked: bool,
}

impl Puzzle {
    /// Under the classic rules.
    pub(crate) fn new(start: impl Into<Position>, goal: impl Into<Position>) -> Self {
        let (rules, start, goal) = (Rules::CLASSIC, start.into(), goal.into());
        Self { rules, start, goal, move_number: Count::ZERO, is_well_stacked: true }
    }

    pub(crate) fn disks(&self) -> usize {
        self.start.disks()
    }

    /// The pegs that an answer means by `source` and `target`: the first and the last, unless a tower
    /// goes between two others.
    pub(crate) fn source_and_target(&self) -> (usize, usize) {
        let ends = self.start.tower_peg().map(|from| (from, self.goal.peg_of(self.disks())));
        ends.filter(|(from, to)| from != to).unwrap_or((0, self.rules.pegs() - 1))
    }

    pub(crate) fn solve(&self) -> Way {
        self.solve_with(Arc::default())
    }

    /// Whether `position` lies on the shortest way from a tower on A to one on `peg`.
    pub(crate) fn is_on_the_way(&self, position: &Position, peg: usize) -> bool {
        let cost = |peg| Self::new(position.clone(), Position::tower(self.disks(), peg, 3)).solve();
        let whole = cost(0).length().plus(cost(peg).length()).successor();
        self.is_well_stacked && whole == Count::power_of_two(self.disks())
    }

    pub(super) fn solve_with(&self, cache: Arc<Cache>) -> Way {
        Way::with_cache(self.rules, &self.start, &self.goal, cache)
            .expect("readers refuse what is out of reach")
    }

    /// Refuses a puzzle, written at `offset`, that no solver can take.
    pub(super) fn within_reach(
        self,
        scan: &mut Scanner<'_>,
        offset: usize,
    ) -> Result<Self, FaultAt> {
        Way::effort(self.rules, &self.start, &self.goal).map_err(|fault| fault.at(offset))?;
        if !Way::will_be_proven(self.rules, &self.start, &self.goal) {
            scan.note(InputNote::BestKnown);
        }
        Ok(self)
    }

    /// The effort of solving this and going to its move.
    pub(crate) fn effort(&self) -> u64 {
        2 * Way::effort(self.rules, &self.start, &self.goal).unwrap_or(0)
    }

    /// About how many digits the total has at most, without solving. On more than three pegs a total
    /// is never long, and counts as none.
    pub(super) fn most_digits(&self) -> usize {
        let base: f64 = if self.rules == Rules::CLASSIC { 2.0 } else { 3.0 };
        if self.rules.pegs() > 3 { 0 } else { (self.disks() as f64 * base.log10()) as usize }
    }

    pub(super) fn at_random(self, random: &mut Random) -> Self {
        Self { move_number: random.count_below(&self.solve().length().clone().successor()), ..self }
    }

    /// Sets the move that the input asks about.
    pub(super) fn at(
        mut self,
        scan: &mut Scanner<'_>,
        number: &WrittenMoveNumber,
    ) -> Result<Self, FaultAt> {
        scan.spend(self.effort() + 1000 * number.digits.len() as u64)?;
        let way = self.solve();
        let past_the_end =
            || Fault::PastTheEnd { total: way.length().abbreviated() }.at(number.offset);
        if decimal::min_bits(number.digits.len()) > way.length().bits() {
            return Err(past_the_end());
        }
        self.move_number = decimal::parse(&number.digits, &mut |_| ());
        if self.move_number > *way.length() { Err(past_the_end()) } else { Ok(self) }
    }
}

/// An M or K from an input. It may have millions of digits, so it is converted only when the
/// rest of the input has been found sound.
pub(super) struct WrittenMoveNumber {
    digits: String,
    offset: usize,
}

impl WrittenMoveNumber {
    /// `least` is 0 or 1.
    pub(super) fn read(scan: &mut Scanner<'_>, least: u64) -> Result<Self, FaultAt> {
        let (offset, expected) = (scan.offset(), Expected::MoveNumber { least });
        let digits = scan.digits(expected)?;
        if digits.is_empty() && least > 0 {
            return Err(Fault::Unexpected { expected, found: Some("0".into()) }.at(offset));
        }
        Ok(Self { digits, offset })
    }
}
