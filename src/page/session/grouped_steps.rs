//! Passing whole calls at once: grouped steps, and a debugger's step over and step out.

use super::Session;
use crate::base::count::Count;
use crate::board::Step;
use crate::page::explain::recursion;
use crate::solve::Walk;
use crate::solve::program::{Call, LINES, Statement};

/// A tower of up to this many moves is stepped through, which keeps the move box's expression.
const MAX_STEPPED: usize = 4096;

/// Disks that are seen to travel together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) smallest: usize,
    pub(crate) largest: usize,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl From<Step> for Block {
    fn from(Step { disk, from, to }: Step) -> Self {
        Self { smallest: disk, largest: disk, from, to }
    }
}

impl Block {
    /// `None` unless the call moves a whole tower.
    pub(crate) fn of(call: Call) -> Option<Self> {
        let (from, to) = call.pegs()?;
        Some(Self { smallest: call.smallest as usize, largest: call.largest as usize, from, to })
    }
}

/// The largest tower of up to `group` disks whose transfer begins, or else ends, with the last move.
fn tower_at_edge(walk: &Walk, group: usize, begins: bool) -> Option<Call> {
    let frames = (0..walk.depth()).rev().map(|depth| walk.frame(depth));
    let at_edge = frames.take_while(|frame| {
        let (body, line) = (walk.way.body(frame.call), usize::from(frame.line));
        let beyond = if begins { &body[..line] } else { &body[line + 1..] };
        frame.call.disks() <= group
            && frame.call.pegs().is_some()
            && beyond.iter().all(Option::is_none)
    });
    at_edge.last().map(|frame| frame.call)
}

impl Session {
    /// One step, in which a whole sub-tower of up to `group` disks counts as one move.
    pub(crate) fn stride(&mut self, forward: bool, group: usize) -> Option<Block> {
        let tower = |session: &Self| {
            let walk = session.timeline.rest().filter(|_| group > 1)?;
            tower_at_edge(walk, group, forward)
        };
        let behind = if forward { None } else { tower(self) };
        let first = self.step(forward, 1)?;
        let Some(call) = (if forward { tower(self) } else { behind }) else {
            return Some(first.into());
        };
        let others = self.way.tower_length(call).minus(&1.into());
        if others.saturating_usize() <= MAX_STEPPED {
            self.step(forward, others.saturating_usize());
        } else {
            let made = self.timeline.made();
            self.jump(if forward { made.plus(&others) } else { made.minus(&others) }, None);
        }
        let block = Block::of(call)?;
        Some(if forward { block } else { Block { from: block.to, to: block.from, ..block } })
    }

    /// Runs the next line of the innermost unfinished call, or with `is_out` all the rest of it.
    pub(crate) fn run_to_return(&mut self, is_out: bool) -> Option<Block> {
        let mut ahead = self.timeline.solver_walk()?.clone();
        let depth = recursion::innermost_unfinished(&mut ahead)?;
        let frame = ahead.frame(depth);
        let line = if is_out { LINES } else { usize::from(frame.line) + 1 };
        self.jump(recursion::moves_before(&ahead, depth, line), None);
        match ahead.way.body(frame.call)[usize::from(frame.line)].filter(|_| !is_out)? {
            Statement::Call(call) => Block::of(call),
            Statement::Move(step) => Some(step.into()),
        }
    }

    /// Goes to the first move of a line of the open call at `depth`.
    pub(crate) fn jump_to_line(&mut self, depth: usize, line: usize) {
        let Some(mut walk) = self.timeline.solver_walk().cloned() else { return };
        if walk.made().is_zero() {
            walk.step_forward();
        }
        if depth < walk.depth() {
            let before: Count = recursion::moves_before(&walk, depth, line);
            self.jump(before.successor(), None);
        }
    }
}
