//! Runs a way's program on a stack of its own, forwards and backwards.

use super::program::{Call, Frame, LINES, Placement, Statement, ThreePegProgram};
use super::{Walker, Way};
use crate::base::count::Count;
use crate::board::{Position, Step};

/// The calls that were open as the last move was made; none before the first.
#[derive(Clone, Debug)]
pub(super) struct StackWalker {
    way: Way,
    frames: Vec<Frame>,
}

impl StackWalker {
    /// After `moves` moves, given the `length` of any call that is not the last in its body.
    pub(super) fn after(
        way: &Way,
        moves: &Count,
        length: impl Fn(Call) -> Count,
    ) -> (Box<dyn Walker>, Position) {
        let mut machine = Self { way: way.clone(), frames: Vec::new() };
        let (mut position, mut left) = (way.start().clone(), moves.clone());
        let mut open = way.root().filter(|_| !moves.is_zero());
        while let Some(call) = open.take() {
            let body = way.body(call);
            let last = body.iter().rposition(Option::is_some).unwrap_or(0);
            let mut is_passed = |line: usize| {
                let Some(statement) = body[line] else { return true };
                let length =
                    if let Statement::Call(call) = statement { length(call) } else { 1.into() };
                (length < left).then(|| left = left.minus(&length)).is_some()
            };
            let line = (0..last).find(|&line| !is_passed(line)).unwrap_or(last);
            machine.frames.push(Frame { call, line: line as u8 });
            if let Some(Statement::Call(inner)) = body[line] {
                open = Some(inner);
            }
            settle(&mut position, call, &body[..=line], open);
        }
        (Box::new(machine), position)
    }

    /// At a `position` on the way, on three pegs.
    pub(super) fn at(way: &Way, program: &ThreePegProgram, position: &Position) -> Box<dyn Walker> {
        let mut machine = Self { way: way.clone(), frames: Vec::new() };
        let mut open = Some(Statement::Call(program.root())).filter(|_| position != way.start());
        while let Some(Statement::Call(call)) = open {
            let line = program.line_at(call, position);
            machine.frames.push(Frame { call, line });
            open = program.body(call)[usize::from(line)];
        }
        // That is between two moves.
        machine.run(false);
        Box::new(machine)
    }

    /// Goes to the next move in this direction. The stack is left empty if there is none.
    fn run(&mut self, forward: bool) -> Option<Step> {
        if let Statement::Move(step) = self.run_until(forward, &|_| false)? {
            Some(step)
        } else {
            None
        }
    }

    /// As [`Self::run`], but it passes over a call that `is_whole` without opening it.
    fn run_until(&mut self, forward: bool, is_whole: &dyn Fn(Call) -> bool) -> Option<Statement> {
        // A line is entered from just outside the body.
        let edge = if forward { u8::MAX } else { LINES as u8 };
        if forward && self.frames.is_empty() {
            self.frames.push(Frame { call: self.way.root()?, line: edge });
        }
        loop {
            let frame = self.frames.last_mut()?;
            let body = self.way.body(frame.call);
            let statement = loop {
                frame.line = frame.line.wrapping_add_signed(if forward { 1 } else { -1 });
                match body.get(usize::from(frame.line)) {
                    Some(None) => {}
                    statement => break statement.copied().flatten(),
                }
            };
            match statement {
                Some(Statement::Call(call)) if !is_whole(call) => {
                    self.frames.push(Frame { call, line: edge })
                }
                Some(statement) => return Some(statement),
                None => drop(self.frames.pop()),
            }
        }
    }
}

/// Places those of `call`'s disks that its `open` inner call has no part in. Each disk is such in
/// just one frame, so a whole descent takes one pass over the disks.
fn settle(position: &mut Position, call: Call, reached: &[Option<Statement>], open: Option<Call>) {
    let own = match open {
        Some(open) if open.smallest == call.smallest => {
            open.largest as usize + 1..=call.largest as usize
        }
        Some(open) => call.smallest as usize..=open.smallest as usize - 1,
        None => call.range(),
    };
    if let Placement::Peg(peg) = call.from {
        position.fill(own.clone(), peg.into());
    }
    for statement in reached.iter().flatten() {
        match *statement {
            Statement::Move(step) => position.place(step.disk, step.to),
            Statement::Call(done) if own.contains(&(done.largest as usize)) => {
                done.to.peg().into_iter().for_each(|peg| position.fill(done.range(), peg))
            }
            Statement::Call(_) => {}
        }
    }
}

impl Walker for StackWalker {
    fn step(&mut self, forward: bool) -> Option<Step> {
        if forward {
            return self.run(true);
        }
        let undone = self.last_move();
        self.run(false);
        undone
    }

    fn next_statement(&mut self, most: &dyn Fn(u32) -> usize) -> Option<Statement> {
        self.run_until(true, &|call| {
            call.pegs().is_some() && call.disks() <= most(call.usable.count_ones())
        })
    }

    fn last_move(&self) -> Option<Step> {
        let frame = self.frames.last()?;
        if let Statement::Move(step) = self.way.body(frame.call)[usize::from(frame.line)]? {
            Some(step)
        } else {
            None
        }
    }

    fn depth(&self) -> usize {
        self.frames.len()
    }

    fn frame(&self, depth: usize, _: &super::Walk) -> Option<Frame> {
        self.frames.get(depth).copied()
    }

    fn fork(&self) -> Box<dyn Walker> {
        Box::new(self.clone())
    }
}
