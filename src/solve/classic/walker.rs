//! The classic puzzle's own solver, seen as a [`Way`].

use super::{Cursor, Route, Solution};
use crate::base::count::Count;
use crate::board::{Position, Rules, Step};
use crate::solve::program::{Call, Frame, Placement, Statement, ThreePegProgram};
use crate::solve::solver::Solver;
use crate::solve::{Walk, Walker, Way};

#[derive(Debug)]
pub(in crate::solve) struct Classic {
    pub(in crate::solve) solution: Solution,
    pub(in crate::solve) program: ThreePegProgram,
}

impl ThreePegProgram {
    pub(in crate::solve) fn of(solution: &Solution) -> Self {
        Self {
            rules: Rules::CLASSIC,
            start: Position::of(&solution.start),
            goal: Position::of(&solution.goal),
            detouring: (solution.route == Route::Twice).then(|| solution.crossing_disk()),
        }
    }
}

impl Solver for Classic {
    fn walker(&self, _: &Way, moves: &Count) -> (Box<dyn Walker>, Position) {
        let cursor = Cursor::new(self.solution.clone(), moves.clone());
        let position = cursor.state().clone().into();
        (Box::new(cursor), position)
    }

    fn tower_length(&self, call: Call) -> Count {
        Count::power_of_two(call.disks()).minus(&1.into())
    }

    fn three_pegs(&self) -> Option<&ThreePegProgram> {
        Some(&self.program)
    }

    fn solution(&self) -> Option<&Solution> {
        Some(&self.solution)
    }
}

impl Walker for Cursor {
    #[inline]
    fn step(&mut self, forward: bool) -> Option<Step> {
        if forward { self.step_forward() } else { self.step_back() }.map(Step::from)
    }

    fn next_statement(&mut self, most: &dyn Fn(u32) -> usize) -> Option<Statement> {
        let Some((from, to)) = self.pass_tower(most(3)) else {
            return self.step_forward().map(|made| Statement::Move(made.into()));
        };
        Some(Statement::Call(ThreePegProgram::call(
            most(3),
            Placement::Peg(from as u8),
            Placement::Peg(to as u8),
        )))
    }

    fn last_move(&self) -> Option<Step> {
        Self::last_move(self).map(Step::from)
    }

    fn depth(&self) -> usize {
        Self::last_move(self).map_or(0, |made| self.state().disks() + 1 - made.disk)
    }

    /// There may be millions of open calls, so each is read off the counter rather than kept.
    fn frame(&self, depth: usize, walk: &Walk) -> Option<Frame> {
        let (program, disk) = (walk.way.three_pegs()?, self.state().disks() - depth);
        let (from, to) = placements(self, walk.root?, disk);
        let call = ThreePegProgram::call(disk, from, to);
        let line = match Walker::last_move(self).filter(|made| made.disk == disk) {
            Some(made) if program.body(call)[1] == Some(Statement::Move(made)) => 1,
            Some(_) => 3,
            None => program.line_at(call, walk.position()),
        };
        Some(Frame { call, line })
    }

    fn fork(&self) -> Box<dyn Walker> {
        Box::new(self.clone())
    }
}

/// Where the open call for `disk` takes its disks from and to.
fn placements(cursor: &Cursor, root: Call, disk: usize) -> (Placement, Placement) {
    let leg = cursor.leg();
    if disk > leg.gather.size {
        return (root.from, root.to);
    }
    let (from, to) = cursor.crossing(disk);
    let [from, to] = [from, to].map(|peg| Placement::Peg(peg as u8));
    match (root.from, root.to, leg.scatters) {
        _ if disk < cursor.progress.pivot => (from, to),
        (_, Placement::Goal, true) => (from, Placement::Goal),
        (Placement::Start, _, false) if leg.entry.is_none() => (Placement::Start, to),
        _ => (from, to),
    }
}
