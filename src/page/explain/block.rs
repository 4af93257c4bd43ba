//! Disks that are seen to travel together.

use serde::Serialize;
use tsify::Tsify;

use crate::base::count::Count;
use crate::board::Step;
use crate::page::brief::brief;
use crate::solve::program::Call;

/// For a single move, the smallest disk is also the largest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Block {
    pub(crate) smallest: usize,
    pub(crate) largest: usize,
    pub(crate) from: usize,
    pub(crate) to: usize,
    /// How many moves it stands for, as a caption writes that.
    pub(crate) moves: String,
}

impl From<Step> for Block {
    fn from(Step { disk, from, to }: Step) -> Self {
        Self { smallest: disk, largest: disk, from, to, moves: "1".into() }
    }
}

impl Block {
    /// `None` unless the call moves a whole tower.
    pub(crate) fn of(call: Call, moves: &Count) -> Option<Self> {
        let ((from, to), (smallest, largest)) = (call.pegs()?, call.range().into_inner());
        Some(Self { smallest, largest, from, to, moves: brief(moves) })
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}
