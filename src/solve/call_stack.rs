//! The calls of a way's program that were open as the last move was made.

use super::classic::Cursor;
use super::counter::CountedCalls;
use super::program::{Body, Call, Frame, Placement, Program, Statement};
use super::solver::Solver;
use super::walker::Walker;
use super::{ThreePegProgram, Walk};
use crate::board::Step;

/// It is empty before the first move.
pub(crate) struct CallStack<'a> {
    pub(crate) walk: &'a Walk,
    pub(crate) program: Program,
    frames: Frames<'a>,
}

enum Frames<'a> {
    Stored(&'a [Frame]),
    /// A walker that counts keeps no stack, which could be ten million calls deep. Each frame is worked
    /// out from the position instead.
    Derived {
        calls: Calls<'a>,
        program: &'a ThreePegProgram,
        last_move: Option<Step>,
    },
}

enum Calls<'a> {
    Classic(&'a Cursor),
    Adjacent(CountedCalls),
}

impl Walk {
    /// `None` on a way that was found by search, which has no program.
    pub(crate) fn call_stack(&self) -> Option<CallStack<'_>> {
        let derived =
            |calls, program| Frames::Derived { calls, program, last_move: self.last_move() };
        let frames = match (&self.walker, &*self.way.solver) {
            (Walker::Stack(walker), _) => Frames::Stored(&walker.frames),
            (Walker::Cursor(cursor), Solver::Classic(_, program)) => {
                derived(Calls::Classic(cursor), program)
            }
            (Walker::Counter(counter), Solver::Adjacent(program)) => {
                derived(Calls::Adjacent(CountedCalls::of(self, counter)?), program)
            }
            _ => return None,
        };
        Some(CallStack { walk: self, program: self.way.program()?, frames })
    }
}

impl CallStack<'_> {
    /// How many calls are open.
    pub(crate) fn depth(&self) -> usize {
        match self.frames {
            Frames::Stored(frames) => frames.len(),
            Frames::Derived { last_move, .. } => {
                last_move.map_or(0, |made| self.walk.position().disks() + 1 - made.disk)
            }
        }
    }

    /// The outermost call is at depth 0. `depth` must be less than [`Self::depth`].
    pub(crate) fn frame(&self, depth: usize) -> Frame {
        match self.frames {
            Frames::Stored(frames) => frames[depth],
            Frames::Derived { ref calls, program, last_move } => {
                let position = self.walk.position();
                let disk = position.disks() - depth;
                let call = match calls {
                    Calls::Classic(cursor) => open_call(cursor, program.root, disk),
                    Calls::Adjacent(calls) => calls.call(program.root, disk),
                };
                let line = match last_move.filter(|made| made.disk == disk).map(Statement::Move) {
                    Some(made) if program.body(call)[1] == Some(made) => 1,
                    Some(_) => 3,
                    None => program.line_at(call, position),
                };
                Frame { call, line }
            }
        }
    }

    pub(crate) fn body(&self, frame: Frame) -> Body {
        self.program.body(frame.call)
    }
}

/// Under the classic rules, the open call whose largest disk is `disk`.
fn open_call(cursor: &Cursor, root: Call, disk: usize) -> Call {
    let leg = cursor.leg();
    if disk > leg.gather.size {
        return ThreePegProgram::call(disk, root.from, root.to);
    }
    let (from, to) = cursor.crossing(disk);
    let [from, to] = [from, to].map(|peg| Placement::Peg(peg as u8));
    // The disks below the pivot travel as towers. The others still lie as the start has them, in the
    // first leg, or are on their way to where the goal has them, in the last.
    let (from, to) = match (root.from, root.to, leg.scatters) {
        _ if disk < cursor.progress.pivot => (from, to),
        (_, Placement::Goal, true) => (from, Placement::Goal),
        (Placement::Start, _, false) if leg.entry.is_none() => (Placement::Start, to),
        _ => (from, to),
    };
    ThreePegProgram::call(disk, from, to)
}
