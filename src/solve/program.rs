//! A shortest way as a recursive program: calls that move a range of disks, and single moves.

use std::ops::RangeInclusive;

use crate::board::{Position, Rules, Step};

/// Where a call's disks lie when it begins, or when it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// In one tower.
    Peg(u8),
    /// As the puzzle's start has them.
    Start,
    /// As its goal has them.
    Goal,
}

impl Placement {
    pub(crate) fn peg(self) -> Option<usize> {
        if let Self::Peg(peg) = self { Some(peg.into()) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub(crate) smallest: u32,
    pub(crate) largest: u32,
    pub(crate) from: Placement,
    pub(crate) to: Placement,
    /// A bit for each peg that no smaller disk blocks.
    pub(crate) usable: u8,
}

impl Call {
    pub(crate) fn disks(self) -> usize {
        (self.largest + 1 - self.smallest) as usize
    }

    pub(crate) fn range(self) -> RangeInclusive<usize> {
        self.smallest as usize..=self.largest as usize
    }

    /// The two pegs, if the call moves a whole tower.
    pub(crate) fn pegs(self) -> Option<(usize, usize)> {
        self.from.peg().zip(self.to.peg())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    Call(Call),
    Move(Step),
}

/// What a call does, line by line: clear the way, move, clear it again, move again, finish. A
/// line that does nothing in this call is `None`.
pub(crate) type Body = [Option<Statement>; LINES];
pub(crate) const LINES: usize = 5;

/// An open call, and the line that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) call: Call,
    pub(crate) line: u8,
}

/// The one program that solves every puzzle on three pegs. Only a disk's route differs by rules.
#[derive(Clone, Debug)]
pub(crate) struct ThreePegProgram {
    pub(crate) rules: Rules,
    pub(crate) start: Position,
    pub(crate) goal: Position,
    /// The disk that takes the long way round although the rules allow the short one.
    pub(crate) detouring: Option<usize>,
}

impl ThreePegProgram {
    pub(crate) fn root(&self) -> Call {
        let placement = |end: &Position, otherwise| {
            end.tower_peg().map_or(otherwise, |peg| Placement::Peg(peg as u8))
        };
        Self::call(
            self.start.disks(),
            placement(&self.start, Placement::Start),
            placement(&self.goal, Placement::Goal),
        )
    }

    pub(crate) fn call(disks: usize, from: Placement, to: Placement) -> Call {
        Call { smallest: 1, largest: disks as u32, from, to, usable: 0b111 }
    }

    fn peg_at(&self, placement: Placement, disk: usize) -> usize {
        match placement {
            Placement::Peg(peg) => peg.into(),
            Placement::Start => self.start.peg_of(disk),
            Placement::Goal => self.goal.peg_of(disk),
        }
    }

    /// Before each of the largest disk's hops, the smaller ones go to the peg that it does not use.
    pub(crate) fn body(&self, call: Call) -> Body {
        let disk = call.largest as usize;
        let (from, to) = (self.peg_at(call.from, disk), self.peg_at(call.to, disk));
        let smaller = |from, to| {
            (disk > 1 && from != to).then(|| Statement::Call(Self::call(disk - 1, from, to)))
        };
        let hop = |from, to| Some(Statement::Move(Step { disk, from, to }));
        let on = |peg: usize| Placement::Peg(peg as u8);
        if from == to {
            return [smaller(call.from, call.to), None, None, None, None];
        }
        let spare = 3 - from - to;
        if self.rules.allows(from, to) && self.detouring != Some(disk) {
            let (clear, finish) = (smaller(call.from, on(spare)), smaller(on(spare), call.to));
            return [clear, hop(from, to), None, None, finish];
        }
        let (clear, finish) = (smaller(call.from, on(to)), smaller(on(from), call.to));
        [clear, hop(from, spare), smaller(on(to), on(from)), hop(spare, to), finish]
    }

    /// The line of `call` that is under way at `position`. Its largest disk never returns to a
    /// peg, so that disk's peg tells.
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
        smaller.into_iter().for_each(|done| put(done.disks(), done.to));
        largest.into_iter().for_each(|done| position.place(done.disk, done.to));
        position
    }
}
