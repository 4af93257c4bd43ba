//! The calls and moves of a program as branches of a tree, each with how far it has got.

use serde::Serialize;
use tsify::Tsify;

use super::listing::Routine;
use super::open_calls::{ENTERED, Event, Stack};
use crate::board::letter;
use crate::solve::program::{Call, Frame, Placement, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum BranchProgress {
    Done,
    Open,
    Waiting,
}

/// A call or a move in the body of a call. Calls on no disks are left out.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Branch {
    /// In its caller's body.
    line: u8,
    name: String,
    /// For a narrow box: `A→B`, with a dot for disks that lie scattered.
    pegs: String,
    is_move: bool,
    progress: BranchProgress,
    smallest: usize,
    largest: usize,
    /// The calls that it makes, in a whole tree.
    calls: Vec<Branch>,
}

impl Branch {
    fn new(statement: Statement, line: u8, progress: BranchProgress) -> Self {
        let peg = |placement: Placement| placement.peg().map_or('·', letter);
        let (name, (from, to), disks) = match statement {
            Statement::Call(call) => (name(call), (peg(call.from), peg(call.to)), call.range()),
            Statement::Move(step) => {
                let (disk, (from, to)) = (step.disk, step.letters());
                (format!("move({disk}, {from}, {to})"), (from, to), disk..=disk)
            }
        };
        let (smallest, largest) = disks.into_inner();
        let (pegs, is_move) = (format!("{from}→{to}"), statement.as_move().is_some());
        Self { line, name, pegs, is_move, progress, smallest, largest, calls: Vec::new() }
    }
}

/// `hanoi(3, A, B, C)`: the number of disks, the source, the target and the pegs left to use.
pub(crate) fn name(call: Call) -> String {
    let placement = |placement| match placement {
        Placement::Peg(peg) => letter(peg.into()).to_string(),
        Placement::Start => "start".into(),
        Placement::Goal => "goal".into(),
    };
    let spares: String = match call.pegs() {
        Some((from, to)) => call.usable.without(from).without(to).pegs().map(letter).collect(),
        None => String::new(),
    };
    let comma = if spares.is_empty() { "" } else { ", " };
    let (from, to) = (placement(call.from), placement(call.to));
    format!("{}({}, {from}, {to}{comma}{spares})", Routine::of(call).name(), call.disks())
}

/// The lines of the open call at `depth`.
pub(super) fn branches(calls: &dyn Stack, depth: usize) -> Vec<Branch> {
    let body = calls.body(calls.frame(depth).call).into_iter().zip(0..);
    body.filter_map(|(statement, line)| {
        Some(Branch::new(statement?, line, progress_of_line(calls, depth, line)))
    })
    .collect()
}

fn progress_of_line(calls: &dyn Stack, depth: usize, line: u8) -> BranchProgress {
    let Frame { line: reached, .. } = calls.frame(depth);
    let has_returned = depth + 1 == calls.depth() && calls.last_event() != Event::Moved;
    if reached == ENTERED || line > reached {
        BranchProgress::Waiting
    } else if line < reached || has_returned {
        BranchProgress::Done
    } else {
        BranchProgress::Open
    }
}

/// Every call that the program makes.
pub(super) fn whole_tree(calls: &dyn Stack) -> Branch {
    let progress = match calls.last_event() {
        _ if calls.depth() > 0 => BranchProgress::Open,
        Event::NotBegun => BranchProgress::Waiting,
        _ => BranchProgress::Done,
    };
    subtree(calls, Frame { call: calls.root(), line: 0 }, 0, progress)
}

/// `made` is the call at `depth`, with the line of its caller that makes it.
fn subtree(calls: &dyn Stack, made: Frame, depth: usize, progress: BranchProgress) -> Branch {
    let body = calls.body(made.call).into_iter().zip(0..);
    let inner = body.filter_map(|(statement, line)| {
        let is_open = progress == BranchProgress::Open;
        let progress = if is_open { progress_of_line(calls, depth, line) } else { progress };
        Some(subtree(calls, Frame { call: statement?.as_call()?, line }, depth + 1, progress))
    });
    Branch {
        calls: inner.collect(),
        ..Branch::new(Statement::Call(made.call), made.line, progress)
    }
}
