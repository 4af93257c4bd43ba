//! Shortest paths between states.

use std::sync::Arc;

use super::{Cursor, Gather};
use crate::base::count::Count;
use crate::base::error::{Error, Fault};
use crate::board::{Move, Peg, Position, Rules, State};
use crate::solve::ThreePegProgram;

/// How often the largest disk that must move does so. One of the two is always shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Once,
    Twice,
}

/// A stretch of a solution: a gathering, played forwards or backwards.
#[derive(Debug)]
pub(crate) struct Leg {
    pub(crate) gather: Gather,
    /// Whether it is played backwards, scattering a tower into the gathering's origin.
    pub(crate) scatters: bool,
    /// The move of the largest disk that leads here from the leg before.
    pub(crate) entry: Option<Move>,
    /// The moves made before the leg begins, `entry` included.
    pub(crate) offset: Count,
}

impl Leg {
    /// Where `disk` is when its turn comes in this leg, and where it must go.
    pub(crate) fn crossing(&self, disk: usize) -> (Peg, Peg) {
        let (scattered, gathered) = (self.gather.origin.peg_of(disk), self.gather.target(disk));
        if self.scatters { (gathered, scattered) } else { (scattered, gathered) }
    }
}

/// A shortest sequence of moves from one state to another. No move is ever stored.
///
/// ```
/// use hanoi_lens::Solution;
///
/// // The largest disk moves twice here; moving it once would take seven moves.
/// let solution = Solution::new("AAB".parse()?, "BBA".parse()?)?;
/// assert_eq!(solution.length().to_u64(), Some(5));
/// assert_eq!(solution.state_at(&1.into())?.to_string(), "AAC");
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) start: Arc<State>,
    pub(crate) goal: Arc<State>,
    pub(crate) route: Route,
    /// One leg if either end is a tower; otherwise two by the once route and three by the twice.
    pub(crate) legs: Arc<[Leg]>,
    pub(crate) length: Arc<Count>,
}

impl Solution {
    /// Finds the shortest path in O(N). On a tie it is the one whose largest disk moves once.
    ///
    /// # Errors
    /// If the two states differ in their number of disks.
    pub fn new(start: State, goal: State) -> Result<Self, Error> {
        if start.disks() != goal.disks() {
            return Err(Fault::SizeMismatch { start: start.disks(), goal: goal.disks() }.into());
        }
        Ok(Self::shortest(&start.into(), &goal.into()))
    }

    /// As [`Solution::new`], but a goal of one disk stands for a tower on that peg, as people
    /// mean it in `BCABABC` to `C`.
    ///
    /// # Errors
    /// If the goal has several disks, but not as many as the start.
    pub fn toward(start: State, goal: State) -> Result<Self, Error> {
        let goal =
            if goal.disks() == 1 { State::tower(start.disks(), goal.peg_of(1)) } else { goal };
        Self::new(start, goal)
    }

    /// The state before the first move.
    #[must_use]
    pub fn start(&self) -> &State {
        &self.start
    }

    /// The state after the last move.
    #[must_use]
    pub fn goal(&self) -> &State {
        &self.goal
    }

    /// The number of moves.
    #[must_use]
    pub fn length(&self) -> &Count {
        &self.length
    }

    /// The state after `moves` moves, found in O(N) by skipping whole sub-towers.
    ///
    /// # Errors
    /// If `moves` exceeds [`Solution::length`].
    pub fn state_at(&self, moves: &Count) -> Result<State, Error> {
        Ok(self.cursor_at(moves)?.into_state())
    }

    /// The move with this number, counted from 1; `None` if there is no such move.
    #[must_use]
    pub fn move_at(&self, number: &Count) -> Option<Move> {
        self.cursor_at(number).ok()?.last_move()
    }

    /// A cursor at the start.
    #[must_use]
    pub fn cursor(&self) -> Cursor {
        Cursor::new(self.clone(), Count::ZERO)
    }

    /// A cursor placed after `moves` moves.
    ///
    /// # Errors
    /// If `moves` exceeds [`Solution::length`].
    pub fn cursor_at(&self, moves: &Count) -> Result<Cursor, Error> {
        if moves > self.length() {
            return Err(Fault::PastTheEnd { total: self.length.abbreviated() }.into());
        }
        Ok(Cursor::new(self.clone(), moves.clone()))
    }

    /// The recursive program that makes the same moves.
    pub(in crate::solve) fn program(&self) -> ThreePegProgram {
        let detouring = (self.route == Route::Twice).then(|| self.crossing_disk());
        let (start, goal) = (Position::of(&self.start), Position::of(&self.goal));
        ThreePegProgram::new(Rules::CLASSIC, start, goal, detouring)
    }

    /// The largest disk that moves, if neither end is a tower.
    pub(crate) fn crossing_disk(&self) -> usize {
        self.legs[0].gather.size + 1
    }

    /// The shortest path between two states of one size.
    pub(crate) fn shortest(start: &Arc<State>, goal: &Arc<State>) -> Self {
        match Self::routes(start, goal) {
            (once, Some(twice)) if twice.length < once.length => twice,
            (once, _) => once,
        }
    }

    /// The path on which the largest differing disk moves once, and the one on which it moves
    /// twice. The second is left out when either end is a tower, where it never wins.
    pub(crate) fn routes(start: &Arc<State>, goal: &Arc<State>) -> (Self, Option<Self>) {
        let only_leg = |origin: &Arc<State>, size, peg, scatters| {
            let leg = (None, Gather::new(origin.clone(), size, peg), scatters);
            (Self::from_legs(start, goal, Route::Once, [leg]), None)
        };
        if let Some(peg) = goal.tower_peg() {
            return only_leg(start, start.disks(), peg, false);
        }
        if let Some(peg) = start.tower_peg() {
            return only_leg(goal, goal.disks(), peg, true);
        }
        match start.largest_difference(goal) {
            None => only_leg(start, 0, Peg::A, false),
            Some(disk) => {
                let along = |route| Self::along(start, goal, disk, route);
                (along(Route::Once), Some(along(Route::Twice)))
            }
        }
    }

    /// The path on which `disk`, the largest that differs, takes `route`.
    fn along(start: &Arc<State>, goal: &Arc<State>, disk: usize, route: Route) -> Self {
        let (from, to) = (start.peg_of(disk), goal.peg_of(disk));
        let spare = from.third(to);
        let smaller = |origin: &Arc<State>, peg| Gather::new(origin.clone(), disk - 1, peg);
        let hop = |from, to| Some(Move { disk, from, to });
        if route == Route::Once {
            let clear = (None, smaller(start, spare), false);
            let build = (hop(from, to), smaller(goal, spare), true);
            return Self::from_legs(start, goal, route, [clear, build]);
        }
        let mut halfway = State::clone(start);
        halfway.overwrite_smallest(disk - 1, State::tower(disk - 1, to).words());
        halfway.place(disk, spare);
        let clear = (None, smaller(start, to), false);
        let cross = (hop(from, spare), smaller(&halfway.into(), from), false);
        let build = (hop(spare, to), smaller(goal, from), true);
        Self::from_legs(start, goal, route, [clear, cross, build])
    }

    fn from_legs(
        start: &Arc<State>,
        goal: &Arc<State>,
        route: Route,
        legs: impl IntoIterator<Item = (Option<Move>, Gather, bool)>,
    ) -> Self {
        let mut length = Count::ZERO;
        let into_leg = |(entry, gather, scatters): (Option<Move>, Gather, bool)| {
            let offset = length.plus(&u64::from(entry.is_some()).into());
            length = offset.plus(&gather.cost);
            Leg { gather, scatters, entry, offset }
        };
        let legs = legs.into_iter().map(into_leg).collect();
        Self { start: start.clone(), goal: goal.clone(), route, legs, length: length.into() }
    }
}
