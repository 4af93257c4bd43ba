//! Passing whole calls at once: steps of a block, and a debugger's step over and step out.

use serde::Serialize;
use tsify::Tsify;

use super::{Session, Timeline};
use crate::board::Step;
use crate::page::explain::recursion;
use crate::solve::program::{Call, LINES, Statement};
use crate::solve::{CallStack, MAX_STEPPED};

/// Disks that are seen to travel together. For a single move, the smallest is also the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Block {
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

/// The largest tower of up to `block_size` disks whose transfer begins, or else ends, with the last move.
fn tower_at_edge(stack: &CallStack<'_>, block_size: usize, begins: bool) -> Option<Call> {
    let at_edge = stack.frames().rev().take_while(|&frame| {
        let (body, line) = (stack.body(frame), usize::from(frame.line));
        let beyond = if begins { &body[..line] } else { &body[line + 1..] };
        frame.call.disks() <= block_size
            && frame.call.pegs().is_some()
            && beyond.iter().all(Option::is_none)
    });
    at_edge.last().map(|frame| frame.call)
}

impl Session {
    /// One step, in which a whole sub-tower of up to `block_size` disks counts as one move.
    pub(crate) fn step_block(&mut self, forward: bool, block_size: usize) -> Option<Block> {
        // After moves by hand, the calls are those of the way on from them, not of the puzzle's own.
        let tower_and_length = |timeline: &Timeline| {
            if block_size == 1 {
                return None;
            }
            let stack = timeline.rest()?.call_stack()?;
            let call = tower_at_edge(&stack, block_size, forward)?;
            Some((call, stack.program.tower_length(call)))
        };
        // The stack shows a tower only while one of its moves is the last made.
        let behind = if forward { None } else { tower_and_length(&self.timeline) };
        let first = self.step(forward, 1)?;
        let tower = if forward { tower_and_length(&self.timeline) } else { behind };
        let Some((call, length)) = tower else { return Some(first.into()) };

        let others = length.minus(&1.into());
        if others.saturating_usize() <= MAX_STEPPED {
            // Unlike a jump, steps keep the expression in the move box.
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
        // That call is the innermost to hold both the last move and the next.
        let mut ahead = self.timeline.solver_walk()?.clone();
        let last = ahead.last_move();
        ahead.step_forward()?;
        let stack = ahead.call_stack()?;
        let depth = last.map_or(0, |last| recursion::innermost_with_disk(&stack, last.disk));
        let frame = stack.frame(depth);
        let line = usize::from(frame.line);
        if is_out {
            self.jump(recursion::moves_before(&stack, depth, LINES), None);
            return None;
        }
        self.jump(recursion::moves_before(&stack, depth, line + 1), None);
        match stack.body(frame)[line]? {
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
        if let Some(stack) = walk.call_stack()
            && depth < stack.depth()
        {
            self.jump(recursion::moves_before(&stack, depth, line).successor(), None);
        }
    }
}
