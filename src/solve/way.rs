//! A shortest way under any rules.

use std::sync::Arc;

use super::program::{Body, Call, ThreePegProgram};
use super::solver::{Method, Solver};
use super::{Walk, classic};
use crate::base::count::Count;
use crate::base::error::{Error, Fault};
use crate::board::{Position, Rules};
use crate::solve::classic::Solution;

/// As much solving, in nanoseconds, as may be spent on the chance that it explains a mistake.
const SPECULATIVE_EFFORT: u64 = 50_000_000;

/// A shortest sequence of moves between two positions, under any [`Rules`]. For the classic puzzle
/// alone, [`Solution`] offers the same with its own types.
///
/// ```
/// use hanoi_lens::{Rules, Variant, Way};
///
/// let way = Way::parse(Rules::new(Variant::Classic, 4)?, "A^64", "D")?;
/// assert_eq!(way.length().to_u64(), Some(18_433));
///
/// let way = Way::parse(Rules::ADJACENT, "AAA", "C")?;
/// assert_eq!(way.walk_at(&6.into())?.position().to_string(), "ACA");
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Way {
    pub(super) rules: Rules,
    pub(super) start: Position,
    pub(super) goal: Position,
    pub(super) length: Arc<Count>,
    pub(super) solver: Arc<dyn Solver>,
}

impl Way {
    /// Finds a shortest way. A goal of one disk stands for a tower on that peg.
    ///
    /// # Errors
    /// If the two differ in size, use a peg that the rules lack, or are past the rules' limits.
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Self, Error> {
        let (start, mut goal) = (start.on_board(rules)?, goal.on_board(rules)?);
        if goal.disks() == 1 {
            goal = Position::tower(start.disks(), goal.peg_of(1), rules.pegs());
        }
        if start.disks() != goal.disks() {
            return Err(Fault::SizeMismatch { start: start.disks(), goal: goal.disks() }.into());
        }
        Ok(Self::between(rules, &start, &goal)?)
    }

    /// The rules that the way follows.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    #[must_use]
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// The number of moves.
    #[must_use]
    pub fn length(&self) -> &Count {
        &self.length
    }

    /// Whether no shorter way can exist. On five pegs or more, past the sizes that search covers,
    /// the way is only the best known.
    #[must_use]
    pub fn is_proven(&self) -> bool {
        self.rules.is_provable(self.start.disks()) || self.length.is_zero()
    }

    /// A walk at the start.
    #[must_use]
    pub fn walk(&self) -> Walk {
        self.walk_within(Count::ZERO)
    }

    /// A walk placed after `moves` moves, which are not replayed.
    ///
    /// # Errors
    /// If `moves` exceeds [`Way::length`].
    pub fn walk_at(&self, moves: &Count) -> Result<Walk, Error> {
        if moves > self.length() {
            return Err(Fault::PastTheEnd { total: self.length.abbreviated() }.into());
        }
        Ok(self.walk_within(moves.clone()))
    }

    /// For two positions of one size, on the rules' board.
    pub(crate) fn between(rules: Rules, start: &Position, goal: &Position) -> Result<Self, Fault> {
        Ok(Method::choose(rules, start, goal).map_err(Fault::Over)?.solve(rules, start, goal))
    }

    /// Roughly how many nanoseconds [`Self::between`] takes in a browser, unless it would refuse.
    pub(crate) fn effort(rules: Rules, start: &Position, goal: &Position) -> Result<u64, Fault> {
        Ok(Method::choose(rules, start, goal).map_err(Fault::Over)?.effort(rules, start.disks()))
    }

    pub(crate) fn if_quick(rules: Rules, start: &Position, goal: &Position) -> Option<Self> {
        Self::effort(rules, start, goal).ok().filter(|&effort| effort <= SPECULATIVE_EFFORT)?;
        Self::between(rules, start, goal).ok()
    }

    /// `moves` must not be past the end.
    pub(crate) fn walk_within(&self, moves: Count) -> Walk {
        let (walker, position) = self.solver.walker(self, &moves);
        Walk::new(self.clone(), moves, position, walker)
    }

    /// The classic solution, if these are the classic rules.
    pub(crate) fn solution(&self) -> Option<&Solution> {
        self.solver.solution()
    }

    /// The program, if the board has three pegs.
    pub(crate) fn three_pegs(&self) -> Option<&ThreePegProgram> {
        self.solver.three_pegs()
    }

    /// The outermost call, unless the way was found by search.
    pub(crate) fn root(&self) -> Option<Call> {
        self.solver.root()
    }

    pub(crate) fn body(&self, call: Call) -> Body {
        self.solver.body(call)
    }

    /// The length of a call that moves a whole tower.
    pub(crate) fn tower_length(&self, call: Call) -> Count {
        self.solver.tower_length(call)
    }
}

impl From<Solution> for Way {
    fn from(solution: Solution) -> Self {
        let program = ThreePegProgram::of(&solution);
        Self {
            rules: Rules::CLASSIC,
            start: program.start.clone(),
            goal: program.goal.clone(),
            length: solution.length.clone(),
            solver: Arc::new(classic::Classic { solution, program }),
        }
    }
}
