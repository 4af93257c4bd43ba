//! The classic puzzle's own solver, seen as a [`Way`](super::Way).

use super::program::{Frame, Item, Site, ThreePegs};
use super::{Position, Rules, Step, Walker};
use crate::peg::Peg;
use crate::solution::{Cursor, Route, Solution};

pub(super) fn program(solution: &Solution) -> ThreePegs {
    ThreePegs {
        rules: Rules::CLASSIC,
        start: Position::of(&solution.start),
        goal: Position::of(&solution.goal),
        detouring: (solution.route == Route::Twice).then(|| solution.crossing_disk()),
    }
}

/// A cursor, whose open calls are read off its counter rather than kept: there may be millions.
#[derive(Clone, Debug)]
pub(super) struct Counter {
    cursor: Cursor,
    program: ThreePegs,
    ends: (Site, Site),
}

impl Counter {
    pub(super) fn new(cursor: Cursor) -> Self {
        let program = program(&cursor.solution);
        let root = program.root();
        Self { cursor, program, ends: (root.from, root.to) }
    }

    #[cfg(feature = "page")]
    pub(super) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// Where the open call for `disk` takes its disks from and to.
    fn sites(&self, disk: usize) -> (Site, Site) {
        let (leg, pivot) = (self.cursor.leg(), self.cursor.stop.pivot);
        if disk > leg.gather.size {
            return self.ends;
        }
        let (from, to) = self.cursor.crossing(disk);
        let on = |peg: Peg| Site::Peg(peg as u8);
        match (self.ends, leg.scatters) {
            _ if disk < pivot => (on(from), on(to)),
            ((_, Site::Goal), true) => (on(from), Site::Goal),
            ((Site::Start, _), false) if leg.entry.is_none() => (Site::Start, on(to)),
            _ => (on(from), on(to)),
        }
    }
}

impl Walker for Counter {
    #[inline]
    fn step(&mut self, forward: bool) -> Option<Step> {
        if forward { self.cursor.step_forward() } else { self.cursor.step_back() }.map(Step::from)
    }

    fn last_move(&self) -> Option<Step> {
        self.cursor.last_move().map(Step::from)
    }

    fn depth(&self) -> usize {
        self.last_move().map_or(0, |made| self.program.start.disks() + 1 - made.disk)
    }

    fn frame(&self, depth: usize, position: &Position) -> Frame {
        let disk = position.disks() - depth;
        let (from, to) = self.sites(disk);
        let call = ThreePegs::call(disk, from, to);
        let line = self.program.line_at(call, position);
        let Some(made) = self.last_move().filter(|made| made.disk == disk) else {
            return Frame { call, line };
        };
        let is_first_hop = self.program.body(call)[1] == Some(Item::Move(made));
        Frame { call, line: if is_first_hop { 1 } else { 3 } }
    }

    fn fork(&self) -> Box<dyn Walker> {
        Box::new(self.clone())
    }
}
