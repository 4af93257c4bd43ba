//! The one recursive program that solves every puzzle on three pegs, under all three sets of rules.
//! They differ only in whether a disk goes straight to its target or by way of the spare peg.

use super::program::{Body, Call, Placement, Statement};
use super::{adjacent, cyclic};
use crate::base::count::Count;
use crate::board::{PegSet, Position, Rules, Step, Variant};

#[derive(Debug)]
pub(crate) struct ThreePegProgram {
    pub(crate) rules: Rules,
    pub(crate) start: Position,
    pub(crate) goal: Position,
    /// The disk that takes the long way round although the rules allow the short one.
    detouring: Option<usize>,
    pub(crate) root: Call,
}

impl ThreePegProgram {
    pub(super) fn new(
        rules: Rules,
        start: Position,
        goal: Position,
        detouring: Option<usize>,
    ) -> Self {
        let placement = |end: &Position, otherwise| {
            end.tower_peg().map_or(otherwise, |peg| Placement::Peg(peg as u8))
        };
        let (from, to) = (placement(&start, Placement::Start), placement(&goal, Placement::Goal));
        Self { root: Self::call(start.disks(), from, to), rules, start, goal, detouring }
    }

    /// The call that moves the smallest `disks` disks.
    pub(crate) fn call(disks: usize, from: Placement, to: Placement) -> Call {
        Call { smallest: 1, largest: disks as u32, from, to, usable: PegSet::of_board(3) }
    }

    fn peg_at(&self, placement: Placement, disk: usize) -> usize {
        match placement {
            Placement::Peg(peg) => peg.into(),
            Placement::Start => self.start.peg_of(disk),
            Placement::Goal => self.goal.peg_of(disk),
        }
    }

    /// Before each move of the largest disk, the smaller ones go to the peg that it does not use.
    pub(crate) fn body(&self, call: Call) -> Body {
        self.body_down_to(1, call)
    }

    /// The body, without its calls on fewer than `fewest` disks.
    #[inline]
    pub(super) fn body_down_to(&self, fewest: usize, call: Call) -> Body {
        let disk = call.largest as usize;
        if disk == 0 {
            return Body::default();
        }
        let (from, to) = (self.peg_at(call.from, disk), self.peg_at(call.to, disk));
        let smaller = |from, to| {
            (disk > fewest && from != to).then(|| Statement::Call(Self::call(disk - 1, from, to)))
        };
        let move_disk = |from, to| Some(Statement::Move(Step { disk, from, to }));
        let on = |peg: usize| Placement::Peg(peg as u8);
        if from == to {
            return [smaller(call.from, call.to), None, None, None, None];
        }
        let spare = 3 - from - to;
        if self.rules.allows(from, to) && self.detouring != Some(disk) {
            let (clear, finish) = (smaller(call.from, on(spare)), smaller(on(spare), call.to));
            return [clear, move_disk(from, to), None, None, finish];
        }
        let (clear, finish) = (smaller(call.from, on(to)), smaller(on(from), call.to));
        [clear, move_disk(from, spare), smaller(on(to), on(from)), move_disk(spare, to), finish]
    }

    pub(super) fn tower_length(&self, call: Call) -> Count {
        match self.rules.variant() {
            Variant::Classic => Count::tower_length(call.disks()),
            Variant::Adjacent => adjacent::tower_length(call),
            Variant::Cyclic => cyclic::tower_length(call),
        }
    }

    /// Which of the three inner calls of `call` is under way at `position`. Within one call the
    /// largest disk never returns to a peg, so the peg that it is on decides.
    pub(crate) fn line_at(&self, call: Call, position: &Position) -> u8 {
        let disk = call.largest as usize;
        match position.peg_of(disk) {
            peg if peg == self.peg_at(call.from, disk) => 0,
            peg if peg == self.peg_at(call.to, disk) => 4,
            _ => 2,
        }
    }

    /// The position as `line` of `call` begins, given any `position` from within that call.
    pub(crate) fn before_line(&self, call: Call, line: usize, position: &Position) -> Position {
        let mut position = position.clone();
        let mut put = |disks, placement| match placement {
            Placement::Peg(peg) => position.fill(1..=disks, peg.into()),
            Placement::Start => position.copy_smallest(disks, &self.start),
            Placement::Goal => position.copy_smallest(disks, &self.goal),
        };
        put(call.disks(), call.from);
        let (mut smaller, mut largest) = (None, None);
        for statement in self.body(call).into_iter().take(line).flatten() {
            match statement {
                Statement::Call(done) => smaller = Some(done),
                Statement::Move(done) => largest = Some(done),
            }
        }
        if let Some(done) = smaller {
            put(done.disks(), done.to);
        }
        if let Some(done) = largest {
            position.place(done.disk, done.to);
        }
        position
    }
}
