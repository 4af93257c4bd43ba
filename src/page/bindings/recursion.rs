//! The recursion at the current move, and a debugger's steps through it.

use wasm_bindgen::prelude::*;

use super::playback::{Block, block};
use super::puzzle::OpenPuzzle;
use super::shape::{shapes, unions};
use crate::page::explain::recursion::{self, Counted};
use crate::solve::ThreePegProgram;
use crate::solve::program::{Call, Placement, Program, Statement};

/// A stack deeper than this shows its outermost call, and then only its innermost few.
const WHOLE_DEPTH: usize = 64;
const INNERMOST: usize = 12;
const DIGITS: usize = 12;

#[derive(Clone, Copy)]
pub enum Progress {
    Done,
    Open,
    Waiting,
}

unions! {
    Progress {
        Done = "done",
        Open = "open",
        Waiting = "waiting",
    }
    Counted {
        Moves = "moves",
        ToTower = "toTower",
        FromTower = "fromTower",
    }
}

shapes! {
    /// A call or a move in the body of an open call.
    struct Branch as "Branch" {
        line: usize,
        name: String,
        /// For a narrow box: `3 A→B`.
        short: String,
        isMove: bool,
        progress: Progress,
        smallest: usize,
        largest: usize,
    }

    struct OpenCall as "OpenCall" {
        depth: usize,
        name: String,
        smallest: usize,
        largest: usize,
        branches: Vec<Branch>,
    }

    struct Listing as "Listing" {
        lines: Vec<String>,
        lit: Option<usize>,
    }

    struct Digit as "Digit" {
        disk: usize,
        isSet: bool,
    }

    struct Binary as "Binary" {
        counted: Counted,
        digits: Vec<Digit>,
    }

    struct Recursion as "Recursion" {
        /// Outermost first. Before the first move, the one call here has yet to open.
        calls: Vec<OpenCall>,
        hasBegun: bool,
        listings: Vec<Listing>,
        binary: Option<Binary>,
    }
}

fn open_call(program: &Program, depth: usize, call: Call, reached: Option<u8>) -> OpenCall {
    let branches = program.body(call).into_iter().zip(0..).filter_map(|(item, line)| {
        let (name, short, disks) = match item? {
            Statement::Call(call) => {
                (recursion::name(call), recursion::short_name(call), call.range())
            }
            Statement::Move(step) => {
                let (from, to) = step.letters();
                (
                    format!("move({}, {from}, {to})", step.disk),
                    format!("{from}→{to}"),
                    step.disk..=step.disk,
                )
            }
        };
        let progress = match reached {
            Some(reached) if line < reached => Progress::Done,
            Some(reached) if line == reached => Progress::Open,
            _ => Progress::Waiting,
        };
        let ((smallest, largest), is_move) =
            (disks.into_inner(), matches!(item?, Statement::Move(_)));
        Some(Branch {
            line: line.into(),
            name,
            short,
            isMove: is_move,
            progress,
            smallest,
            largest,
        })
    });
    let (smallest, largest) = call.range().into_inner();
    OpenCall { depth, name: recursion::name(call), smallest, largest, branches: branches.collect() }
}

#[wasm_bindgen]
impl OpenPuzzle {
    /// Nothing while the board shows the user's own moves, or for a way that was found by search.
    pub fn recursion(&self) -> Option<Recursion> {
        let walk = self.session.timeline().solver_walk()?;
        let stack = walk.call_stack()?;
        let (program, root, depth) = (&stack.program, stack.program.root(), stack.depth());
        let hidden = if depth > WHOLE_DEPTH { depth - INNERMOST } else { 1 };
        let frames =
            (0..depth.min(1)).chain(hidden..depth).map(|depth| (depth, stack.frame(depth)));
        let mut calls: Vec<_> = frames
            .map(|(depth, frame)| open_call(program, depth, frame.call, Some(frame.line)))
            .collect();

        let innermost = depth.checked_sub(1).map(|depth| stack.frame(depth));
        let plain = innermost.filter(|frame| frame.call.pegs().is_some());
        let special =
            recursion::innermost_special(&stack).map(|frame| (frame.call, Some(frame.line)));
        let special = special.or(root.pegs().is_none().then_some((root, None)));
        let any_tower = ThreePegProgram::call(1, Placement::Peg(0), Placement::Peg(1));
        let plain = plain.map_or((any_tower, None), |frame| (frame.call, Some(frame.line)));
        let listings = special.into_iter().chain([plain]).map(|(call, reached)| {
            let (lines, lit) = recursion::listing(program, call, reached);
            Listing { lines, lit }
        });
        if depth == 0 {
            calls.push(open_call(program, 0, root, None));
        }
        let binary = recursion::binary(walk, DIGITS).map(|(counted, digits)| Binary {
            counted,
            digits: digits
                .into_iter()
                .map(|(disk, is_set)| Digit { disk, isSet: is_set })
                .collect(),
        });
        Some(Recursion { calls, hasBegun: depth > 0, listings: listings.collect(), binary })
    }

    /// Steps over the next line, or out of the innermost unfinished call.
    #[wasm_bindgen(js_name = runToReturn)]
    pub fn run_to_return(&mut self, is_out: bool) -> Option<Block> {
        self.session.run_to_return(is_out).map(block)
    }

    #[wasm_bindgen(js_name = jumpToLine)]
    pub fn jump_to_line(&mut self, depth: usize, line: usize) {
        self.session.jump_to_line(depth, line);
    }
}
