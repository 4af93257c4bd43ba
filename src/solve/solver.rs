//! What each set of rules provides, and which solver takes which puzzle.

use std::fmt::Debug;
use std::sync::Arc;

use super::program::{Body, Call, ThreePegProgram};
use super::{Walker, Way, adjacent, cyclic, frame_stewart, search};
use crate::base::count::Count;
use crate::base::limits::{Limit, MAX_ADJACENT_DISKS, MAX_CYCLIC_DISKS};
use crate::board::{Position, Rules, Variant};
use crate::solve::classic::Solution;

pub(super) trait Solver: Debug + Send + Sync {
    /// A walker, and its position, after `moves` moves. They are not past the end.
    fn walker(&self, way: &Way, moves: &Count) -> (Box<dyn Walker>, Position);

    /// The length of a call that moves a whole tower.
    fn tower_length(&self, call: Call) -> Count;

    fn three_pegs(&self) -> Option<&ThreePegProgram> {
        None
    }

    /// The outermost call, if the way is that of a program.
    fn root(&self) -> Option<Call> {
        self.three_pegs().map(ThreePegProgram::root)
    }

    fn body(&self, call: Call) -> Body {
        self.three_pegs().map_or_else(Body::default, |program| program.body(call))
    }

    fn solution(&self) -> Option<&Solution> {
        None
    }
}

pub(super) type Solved = (Arc<dyn Solver>, Count);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Classic,
    Adjacent,
    Cyclic,
    FrameStewart,
    Search,
}

impl Method {
    pub(super) fn choose(rules: Rules, start: &Position, goal: &Position) -> Result<Self, Limit> {
        let disks = start.disks();
        match rules.variant() {
            Variant::Adjacent if disks > MAX_ADJACENT_DISKS => Err(Limit::AdjacentDisks),
            Variant::Cyclic if disks > MAX_CYCLIC_DISKS => Err(Limit::CyclicDisks),
            Variant::Adjacent => Ok(Self::Adjacent),
            Variant::Cyclic => Ok(Self::Cyclic),
            Variant::Classic if rules.pegs() == 3 => Ok(Self::Classic),
            _ if start == goal => Ok(Self::Search),
            _ if start.tower_peg().and(goal.tower_peg()).is_some() => Ok(Self::FrameStewart),
            _ if search::positions(rules, disks).is_some() => Ok(Self::Search),
            _ => Err(Limit::Search { pegs: rules.pegs() }),
        }
    }

    /// Roughly how many nanoseconds solving takes in a browser.
    pub(super) fn effort(self, rules: Rules, disks: usize) -> u64 {
        let size = disks as u64;
        1000 + match self {
            Self::Classic => 2 * size,
            Self::Adjacent => 400 * size,
            Self::Cyclic => size * size / 4,
            Self::FrameStewart => 1000 * size.isqrt(),
            Self::Search => 400 * search::positions(rules, disks).unwrap_or(0) as u64,
        }
    }

    pub(super) fn solve(self, rules: Rules, start: &Position, goal: &Position) -> Way {
        let (start, goal) = (start.clone(), goal.clone());
        let program =
            ThreePegProgram { rules, start: start.clone(), goal: goal.clone(), detouring: None };
        let (solver, length) = match (self, start.state().zip(goal.state())) {
            (Self::Classic, Some((start, goal))) => return Solution::shortest(start, goal).into(),
            (Self::Adjacent, _) => adjacent::solve(program),
            (Self::Cyclic, _) => cyclic::solve(program),
            (Self::FrameStewart, _) => frame_stewart::solve(rules, &start, &goal),
            _ => search::solve(rules, &start, &goal),
        };
        Way { rules, start, goal, length: length.into(), solver }
    }
}

impl Rules {
    /// Frame–Stewart is proven for four pegs (Bousch, 2014), and beyond only by search.
    pub(crate) fn is_provable(self, disks: usize) -> bool {
        self.pegs() <= 4 || search::positions(self, disks).is_some()
    }
}
