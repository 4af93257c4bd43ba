//! Runs a program on a stack of its own, forwards and backwards.

use std::sync::Arc;

use super::ThreePegProgram;
use super::program::{Body, Call, Frame, LINES, Placement, Program, Statement};
use crate::base::count::Count;
use crate::board::{Position, Step};

#[derive(Clone, Debug)]
pub(super) struct StackWalker {
    pub(super) program: Program,
    /// The calls that were open as the last move was made, outermost first. There are none before
    /// the first move.
    pub(super) frames: Vec<Frame>,
}

impl StackWalker {
    pub(super) fn at_start(program: Program) -> Self {
        Self { program, frames: Vec::new() }
    }

    /// Skips from the start over `moves` moves, at least one, and takes `position` along. `length`
    /// is never asked about a call that is the last line of its caller.
    pub(super) fn after(
        program: Program,
        position: &mut Position,
        moves: &Count,
        length: impl Fn(Call) -> Count,
    ) -> Self {
        let (mut frames, mut moves_left) = (Vec::new(), moves.clone());
        let mut open = Some(program.root());
        while let Some(call) = open {
            let body = program.body(call);
            let line = skip_lines(&body, &mut moves_left, &length);
            frames.push(Frame { call, line: line as u8 });
            open = body[line].and_then(Statement::as_call);
            place_own_disks(position, call, &body[..=line], open);
        }
        Self { program, frames }
    }

    /// At a `position` that lies on the program's way.
    pub(super) fn at(program: &Arc<ThreePegProgram>, position: &Position) -> Self {
        let mut frames = Vec::new();
        let mut open = Some(program.root);
        while let Some(call) = open {
            let line = program.line_at(call, position);
            frames.push(Frame { call, line });
            open = program.body(call)[usize::from(line)].and_then(Statement::as_call);
        }
        // The descent ends on an empty line between two moves, so go back to the one that was made.
        let mut walker = Self { program: Program::ThreePegs(program.clone()), frames };
        walker.run_to_move(false);
        walker
    }

    pub(super) fn step_forward(&mut self) -> Option<Step> {
        self.run_to_move(true)
    }

    pub(super) fn step_back(&mut self) -> Option<Step> {
        let undone = self.last_move();
        self.run_to_move(false);
        undone
    }

    pub(super) fn last_move(&self) -> Option<Step> {
        let frame = self.frames.last()?;
        self.program.body(frame.call)[usize::from(frame.line)]?.as_move()
    }

    fn run_to_move(&mut self, forward: bool) -> Option<Step> {
        self.run(forward, |_| false)?.as_move()
    }

    /// Goes to the next move in this direction, or to the next call that `is_passed_whole`. The stack
    /// is left empty if there is neither.
    pub(super) fn run(
        &mut self,
        forward: bool,
        is_passed_whole: impl Fn(Call) -> bool,
    ) -> Option<Statement> {
        // A call that has just been entered stands one line outside its body.
        let outside = if forward { u8::MAX } else { LINES as u8 };
        if forward && self.frames.is_empty() {
            self.frames.push(Frame { call: self.program.root(), line: outside });
        }
        loop {
            let frame = self.frames.last_mut()?;
            let body = self.program.body(frame.call);
            let statement = loop {
                frame.line = frame.line.wrapping_add_signed(if forward { 1 } else { -1 });
                match body.get(usize::from(frame.line)) {
                    Some(None) => {}
                    statement => break statement.copied().flatten(),
                }
            };
            match statement {
                Some(Statement::Call(call)) if !is_passed_whole(call) => {
                    self.frames.push(Frame { call, line: outside });
                }
                Some(statement) => return Some(statement),
                None => drop(self.frames.pop()),
            }
        }
    }
}

/// Finds the line of `body` that makes move number `moves`, and takes the moves of the lines before
/// it off that number.
fn skip_lines(body: &Body, moves: &mut Count, length: impl Fn(Call) -> Count) -> usize {
    let last = body.iter().rposition(Option::is_some).unwrap_or(0);
    for (line, statement) in body[..last].iter().enumerate() {
        let length = match *statement {
            Some(Statement::Call(call)) => length(call),
            Some(Statement::Move(_)) => 1.into(),
            None => continue,
        };
        if length >= *moves {
            return line;
        }
        *moves = moves.minus(&length);
    }
    last
}

/// Places those of `call`'s disks that its `open` inner call does not move, as they lie after the
/// lines that it has `reached`. Each disk belongs to just one frame in this way, so a whole descent
/// takes one pass over the disks.
fn place_own_disks(
    position: &mut Position,
    call: Call,
    reached: &[Option<Statement>],
    open: Option<Call>,
) {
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
            Statement::Call(done @ Call { to: Placement::Peg(peg), .. })
                if own.contains(&(done.largest as usize)) =>
            {
                position.fill(done.range(), peg.into());
            }
            Statement::Call(_) => {}
        }
    }
}
