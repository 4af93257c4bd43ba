//! A shortest way as a recursive program: calls that move a range of disks, and single moves.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{ThreePegProgram, frame_stewart};
use crate::base::count::Count;
use crate::board::{PegSet, Step};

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
    /// The pegs that no smaller disk blocks.
    pub(crate) usable: PegSet,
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

impl Statement {
    pub(crate) fn as_call(self) -> Option<Call> {
        if let Self::Call(call) = self { Some(call) } else { None }
    }

    pub(crate) fn as_move(self) -> Option<Step> {
        if let Self::Move(step) = self { Some(step) } else { None }
    }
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

/// The program of a way. It is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) enum Program {
    ThreePegs(Arc<ThreePegProgram>),
    /// Its outermost call is all that it needs.
    FrameStewart(Call),
}

impl Program {
    /// The outermost call.
    pub(crate) fn root(&self) -> Call {
        match self {
            Self::ThreePegs(program) => program.root,
            Self::FrameStewart(root) => *root,
        }
    }

    #[inline]
    pub(crate) fn body(&self, call: Call) -> Body {
        match self {
            Self::ThreePegs(program) => program.body(call),
            Self::FrameStewart(_) => frame_stewart::body(call),
        }
    }

    /// The body as the program is written, with the calls on no disks that are its base case.
    pub(crate) fn literal_body(&self, call: Call) -> Body {
        match self {
            Self::ThreePegs(program) => program.body_down_to(0, call),
            Self::FrameStewart(_) => frame_stewart::body(call),
        }
    }

    pub(crate) fn three_pegs(&self) -> Option<&ThreePegProgram> {
        if let Self::ThreePegs(program) = self { Some(program) } else { None }
    }

    /// The number of moves in a call that moves a whole tower.
    pub(crate) fn tower_length(&self, call: Call) -> Count {
        match self {
            Self::ThreePegs(program) => program.tower_length(call),
            Self::FrameStewart(_) => frame_stewart::tower_length(call),
        }
    }
}
