//! A classic solution in stages. In each, one disk moves once, and the smaller disks move as a tower
//! before or after it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::amount::tower_moves;
use super::block::Block;
use crate::base::count::Count;
use crate::board::{Move, Position, Step};
use crate::solve::classic::{Cursor, Leg, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum StageKind {
    /// Before the first move.
    Start,
    /// The disk moves, and the smaller ones follow it.
    Gather,
    /// The largest disk that differs steps aside, and the smaller ones pass it.
    Detour,
    /// That disk moves to its goal, alone.
    Cross,
    /// The smaller disks clear the way, and the disk moves.
    Scatter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Stage {
    pub(crate) kind: StageKind,
    /// 0 at the start.
    pub(crate) disk: usize,
}

impl Stage {
    pub(super) const START: Self = Self { kind: StageKind::Start, disk: 0 };

    /// The stage of the last move that was made.
    pub(crate) fn at(cursor: &Cursor) -> Self {
        let (leg, progress) = (cursor.leg(), &cursor.progress);
        let (kind, disk) = match (leg.scatters, leg.entry, progress.left.trailing_zeros()) {
            (false, None, _) if progress.pivot == 0 => return Self::START,
            (false, None, _) => (StageKind::Gather, progress.pivot),
            (false, Some(entry), _) => (StageKind::Detour, entry.disk),
            // The pivot is the next disk to be placed, unless a larger one has only just been.
            (true, _, Some(zeros)) => (StageKind::Scatter, progress.pivot.max(zeros + 1)),
            (true, Some(entry), None) => (StageKind::Cross, entry.disk),
            (true, None, None) => return Self::START,
        };
        Self { kind, disk }
    }

    fn leg(self, solution: &Solution) -> &Leg {
        &solution.legs[match self.kind {
            StageKind::Start | StageKind::Gather => 0,
            StageKind::Detour => 1,
            StageKind::Cross | StageKind::Scatter => solution.legs.len() - 1,
        }]
    }

    /// The move of its own disk.
    fn own_move(self, solution: &Solution) -> Option<Step> {
        let leg = self.leg(solution);
        let own = match self.kind {
            StageKind::Start => return None,
            StageKind::Detour | StageKind::Cross => leg.entry?,
            StageKind::Gather | StageKind::Scatter => {
                let (from, to) = leg.crossing(self.disk);
                Move { disk: self.disk, from, to }
            }
        };
        Some(own.into())
    }

    /// Its own disk's move and the tower's, if that moves, in the order of play.
    pub(crate) fn blocks(self, solution: &Solution) -> Vec<Block> {
        let Some(own @ Step { disk, from, to }) = self.own_move(solution) else {
            return Vec::new();
        };
        let third = 3 - from - to;
        let tower = |from, to| Block {
            smallest: 1,
            largest: disk - 1,
            from,
            to,
            moves: tower_moves(disk - 1),
        };
        match self.kind {
            StageKind::Gather if disk > 1 => vec![own.into(), tower(third, to)],
            StageKind::Detour => vec![own.into(), tower(third, from)],
            StageKind::Scatter if disk > 1 => vec![tower(from, third), own.into()],
            _ => vec![own.into()],
        }
    }

    /// The move at which it is complete.
    pub(crate) fn end(self, solution: &Solution) -> Count {
        let Leg { gather, offset, .. } = self.leg(solution);
        match self.kind {
            StageKind::Start => Count::ZERO,
            StageKind::Gather => gather.cost.lowest_bits(self.disk),
            StageKind::Detour => offset.plus(&gather.cost),
            StageKind::Cross => offset.clone(),
            StageKind::Scatter => solution.length().minus(&gather.cost.lowest_bits(self.disk - 1)),
        }
    }

    /// The move at which the first `done` of its blocks have been played.
    pub(crate) fn after_blocks(self, solution: &Solution, done: usize) -> Count {
        let to_come = self.blocks(solution).into_iter().skip(done);
        to_come.fold(self.end(solution), |end, block| {
            end.minus(&Count::tower_length(block.largest + 1 - block.smallest))
        })
    }

    /// The position when it is complete. Larger disks have yet to move, or have made their last move.
    pub(super) fn position(self, solution: &Solution) -> Position {
        let is_past_crossing = matches!(self.kind, StageKind::Cross | StageKind::Scatter);
        let mut position =
            Position::of(if is_past_crossing { &solution.goal } else { &solution.start });
        if let (StageKind::Cross, Some(own)) = (self.kind, self.own_move(solution)) {
            position.fill(1..=self.disk - 1, 3 - own.from - own.to);
        }
        for block in self.blocks(solution) {
            position.fill(block.smallest..=block.largest, block.to);
        }
        position
    }
}
