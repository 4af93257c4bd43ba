//! The five solvers, and which of them takes which puzzle.

use std::sync::Arc;

use super::classic::Solution;
use super::cyclic::Cyclic;
use super::program::{Call, Program};
use super::{Cache, ThreePegProgram, adjacent, frame_stewart, search};
use crate::base::count::Count;
use crate::base::limits::{Limit, MAX_ADJACENT_DISKS, MAX_CYCLIC_DISKS};
use crate::board::{Position, Rules, Step, Variant};

/// What is kept of a solved puzzle, from which any move of its way can be found.
#[derive(Debug)]
pub(super) enum Solver {
    /// Three pegs under the classic rules. The program makes the same moves as the solution.
    Classic(Solution, Arc<ThreePegProgram>),
    Adjacent(Arc<ThreePegProgram>),
    Cyclic(Cyclic),
    /// From a tower to a tower, on four pegs or more.
    FrameStewart(Call),
    /// Anything else on four pegs or more: the moves themselves, about a hundred at most.
    Search(Arc<[Step]>),
}

impl Solver {
    /// Solves a puzzle for which [`effort`] has a figure, and gives the length of its way too.
    pub(super) fn new(
        rules: Rules,
        start: &Position,
        goal: &Position,
        cache: &Cache,
    ) -> (Self, Arc<Count>) {
        let program = || Arc::new(ThreePegProgram::new(rules, start.clone(), goal.clone(), None));
        match (rules.variant(), start.state().zip(goal.state())) {
            (Variant::Classic, Some((start, goal))) => {
                let solution = Solution::shortest(start, goal);
                let length = solution.length.clone();
                (solution.into(), length)
            }
            (Variant::Adjacent, _) => {
                let program = program();
                let length = adjacent::length(&program, cache);
                (Self::Adjacent(program), length.into())
            }
            (Variant::Cyclic, _) => {
                let (solver, length) = Cyclic::new(program());
                (Self::Cyclic(solver), length.into())
            }
            (Variant::Classic, None) if are_different_towers(start, goal) => {
                let root = frame_stewart::root(rules, start, goal);
                (Self::FrameStewart(root), frame_stewart::tower_length(root).into())
            }
            (Variant::Classic, None) => {
                let moves = search::shortest_moves(rules, start, goal, cache);
                let length = Count::from(moves.len() as u64);
                (Self::Search(moves.into()), length.into())
            }
        }
    }

    /// The recursive program that makes the way's moves. A search finds moves, but no program.
    pub(super) fn program(&self) -> Option<Program> {
        match self {
            Self::Classic(_, program)
            | Self::Adjacent(program)
            | Self::Cyclic(Cyclic { program, .. }) => Some(Program::ThreePegs(program.clone())),
            Self::FrameStewart(root) => Some(Program::FrameStewart(*root)),
            Self::Search(_) => None,
        }
    }
}

impl From<Solution> for Solver {
    fn from(solution: Solution) -> Self {
        let program = solution.program().into();
        Self::Classic(solution, program)
    }
}

fn are_different_towers(start: &Position, goal: &Position) -> bool {
    start.tower_peg().zip(goal.tower_peg()).is_some_and(|(from, to)| from != to)
}

/// The effort of even the smallest puzzle.
const OVERHEAD: u64 = 1000;

/// The effort of solving, or the limit that rules it out.
pub(super) fn effort(rules: Rules, start: &Position, goal: &Position) -> Result<u64, Limit> {
    if rules.pegs() == 3 {
        // Here towers make no difference, and looking for them would take a pass over the disks.
        effort_for_size(rules, start.disks(), false)
    } else if start == goal {
        Ok(OVERHEAD)
    } else {
        effort_for_size(rules, start.disks(), are_different_towers(start, goal))
    }
}

/// As [`effort`], for two different positions of this many disks.
pub(super) fn effort_for_size(rules: Rules, disks: usize, are_towers: bool) -> Result<u64, Limit> {
    let size = disks as u64;
    let work = match rules.variant() {
        Variant::Adjacent if disks > MAX_ADJACENT_DISKS => return Err(Limit::AdjacentDisks),
        Variant::Cyclic if disks > MAX_CYCLIC_DISKS => return Err(Limit::CyclicDisks),
        Variant::Adjacent => 400 * size,
        Variant::Cyclic => size * size / 4,
        Variant::Classic if rules.pegs() == 3 => 2 * size,
        Variant::Classic if are_towers => 1000 * size.isqrt(),
        Variant::Classic => {
            search::effort(rules, disks).ok_or(Limit::Search { pegs: rules.pegs() })?
        }
    };
    Ok(OVERHEAD + work)
}

/// Whether the way that is found is known to be shortest. Frame–Stewart is proven for four pegs
/// (Bousch, 2014), and on more only at the sizes that a search can cover.
pub(super) fn is_proven(rules: Rules, start: &Position, goal: &Position) -> bool {
    rules.pegs() <= 4 || search::positions(rules, start.disks()).is_some() || start == goal
}
