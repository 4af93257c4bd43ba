//! Stepping through the recursion. A call, a move and a return are each one event.

use super::Session;
use crate::page::explain::block::Block;
use crate::page::explain::open_calls::{ENTERED, Event, OpenCalls, Pause};
use crate::solve::program::{Call, Frame, LINES, Statement};

impl Session {
    /// `None` while the board shows the user's own moves, or if there is no program to run.
    pub(crate) fn open_calls(&self) -> Option<OpenCalls<'_>> {
        OpenCalls::new(self.timeline.solver_walk()?, self.pause.as_ref())
    }

    /// Goes back to the calls that were open as the last move was made.
    pub(crate) fn end_pause(&mut self) {
        self.pause = None;
    }

    /// Makes the next event, and returns it if it is a move.
    pub(crate) fn step_into(&mut self) -> Option<Block> {
        let calls = self.open_calls()?;
        let Some(frame) = calls.innermost() else {
            if calls.last_event() == Event::NotBegun {
                self.enter(0, calls.program().root());
            }
            return None;
        };
        let (depth, body) = (calls.depth() - 1, calls.program().literal_body(frame.call));
        let mut lines = frame.line.wrapping_add(1)..LINES as u8;
        match lines.find(|&line| body[usize::from(line)].is_some()) {
            Some(line) => self.run_line(depth, line),
            None => {
                self.pause()?.truncate(depth);
                None
            }
        }
    }

    /// Finishes the call that has just begun, or else runs the next line whole. Returns what moved,
    /// if that was one block.
    pub(crate) fn step_over(&mut self) -> Option<Block> {
        let event = self.open_calls()?.last_event();
        if event == Event::NotBegun {
            self.step_into();
        }
        let moved = if matches!(event, Event::Called(_)) { None } else { self.step_into() };
        let calls = self.open_calls()?;
        let Event::Called(call) = calls.last_event() else { return moved };
        let (depth, before) = (calls.depth() - 1, self.timeline.made().clone());
        self.finish(depth);
        let moves = self.timeline.made().minus(&before);
        if moves.is_zero() { None } else { Block::of(call, &moves) }
    }

    /// Finishes the innermost call that has a move still to make.
    pub(crate) fn step_out(&mut self) -> Option<()> {
        if self.open_calls()?.last_event() == Event::NotBegun {
            self.step_into();
        }
        let calls = self.open_calls().filter(|calls| calls.depth() > 0)?;
        self.finish(calls.innermost_unfinished())
    }

    /// Goes back to the beginning of the open call at `depth`, and from there down `lines`: to a
    /// call as it begins, or to a move as it is made.
    pub(crate) fn go_to_line(&mut self, depth: usize, lines: &[u8]) -> Option<()> {
        let calls = self.open_calls()?;
        if calls.depth() == 0 {
            self.enter(0, calls.program().root());
        }
        let calls = self.open_calls().filter(|calls| depth < calls.depth())?;
        let call = calls.frame(depth).call;
        self.go_before(depth, 0);
        self.enter(depth, call);
        for (depth, &line) in (depth..).zip(lines) {
            self.go_before(depth, line.into())?;
            self.run_line(depth, line);
        }
        Some(())
    }

    fn pause(&mut self) -> Option<&mut Pause> {
        if self.pause.is_none() {
            self.pause = Pause::at(self.timeline.solver_walk()?);
        }
        self.pause.as_mut()
    }

    fn enter(&mut self, depth: usize, call: Call) {
        if let Some(pause) = self.pause() {
            pause.put(depth, Frame { call, line: ENTERED });
        }
    }

    /// Makes the move, or begins the call, on `line` of the open call at `depth`. The board must be
    /// just before that line.
    fn run_line(&mut self, depth: usize, line: u8) -> Option<Block> {
        let calls = self.open_calls()?;
        let call = calls.frame(depth).call;
        match (*calls.program().literal_body(call).get(usize::from(line))?)? {
            Statement::Move(_) => self.step(true, 1).map(Block::from),
            Statement::Call(inner) => {
                self.pause()?.put(depth, Frame { call, line });
                self.enter(depth + 1, inner);
                None
            }
        }
    }

    /// Takes the board to just before `line` of the open call at `depth`, and leaves the stack as it is.
    fn go_before(&mut self, depth: usize, line: usize) -> Option<()> {
        let moves =
            self.open_calls().filter(|calls| depth < calls.depth())?.moves_before(depth, line);
        self.pause()?;
        if moves != *self.timeline.made() {
            let pause = self.pause.take();
            self.jump(moves);
            self.pause = pause;
        }
        Some(())
    }

    /// Runs the open call at `depth` until it has returned.
    fn finish(&mut self, depth: usize) -> Option<()> {
        self.go_before(depth, LINES)?;
        self.pause()?.truncate(depth);
        Some(())
    }
}
