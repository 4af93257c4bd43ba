//! The recursion at the current move: the open calls, what each has done and has yet to do.

use serde::Serialize;
use tsify::Tsify;

use super::binary::{Binary, binary};
use super::listing::{Listing, listing, routine};
use crate::base::count::Count;
use crate::board::letter;
use crate::solve::program::{Call, Frame, LINES, Placement, Program, Statement};
use crate::solve::{CallStack, ThreePegProgram};

/// A stack deeper than this shows its outermost call, and then only its innermost few.
const MAX_WHOLE_DEPTH: usize = 64;
const INNERMOST_SHOWN: usize = 12;
const DIGITS_SHOWN: usize = 12;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recursion {
    /// Outermost first. Before the first move, the one call here has yet to open.
    calls: Vec<OpenCall>,
    has_begun: bool,
    listings: Vec<Listing>,
    binary: Option<Binary>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct OpenCall {
    depth: usize,
    name: String,
    smallest: usize,
    largest: usize,
    branches: Vec<Branch>,
}

/// A call or a move in the body of an open call.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Branch {
    line: u8,
    name: String,
    /// For a narrow box: `3 A→B`.
    short: String,
    is_move: bool,
    progress: BranchProgress,
    smallest: usize,
    largest: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum BranchProgress {
    Done,
    Open,
    Waiting,
}

pub(crate) fn recursion(stack: &CallStack<'_>) -> Recursion {
    let (program, depth) = (&stack.program, stack.depth());
    let calls = if depth == 0 {
        vec![open_call(program, 0, program.root(), None)]
    } else {
        let second_shown = if depth > MAX_WHOLE_DEPTH { depth - INNERMOST_SHOWN } else { 1 };
        let shown = [0].into_iter().chain(second_shown..depth);
        shown
            .map(|depth| {
                let frame = stack.frame(depth);
                open_call(program, depth, frame.call, Some(frame.line))
            })
            .collect()
    };
    let binary = binary(stack.walk, DIGITS_SHOWN);
    Recursion { calls, has_begun: depth > 0, listings: listings(stack), binary }
}

/// The routine for scattered disks, if the puzzle has any, and then the one for a tower.
fn listings(stack: &CallStack<'_>) -> Vec<Listing> {
    let (program, root) = (&stack.program, stack.program.root());
    let under_way = |frame: Frame| listing(program, frame.call, Some(frame.line));
    let mut listings = Vec::new();
    if root.pegs().is_none() {
        let scattered = innermost_scattered(stack);
        listings.push(scattered.map_or_else(|| listing(program, root, None), under_way));
    }
    listings.push(match stack.frames().next_back() {
        Some(innermost) if innermost.call.pegs().is_some() => under_way(innermost),
        _ => listing(program, ThreePegProgram::call(1, Placement::Peg(0), Placement::Peg(1)), None),
    });
    listings
}

/// `reached` is the line of the call's body that is under way, if one is.
fn open_call(program: &Program, depth: usize, call: Call, reached: Option<u8>) -> OpenCall {
    let branches = program.body(call).into_iter().zip(0..).filter_map(|(statement, line)| {
        let progress = match reached {
            Some(reached) if line < reached => BranchProgress::Done,
            Some(reached) if line == reached => BranchProgress::Open,
            _ => BranchProgress::Waiting,
        };
        Some(branch(statement?, line, progress))
    });
    let (smallest, largest) = call.range().into_inner();
    OpenCall { depth, name: name(call), smallest, largest, branches: branches.collect() }
}

fn branch(statement: Statement, line: u8, progress: BranchProgress) -> Branch {
    let (name, short, disks) = match statement {
        Statement::Call(call) => (name(call), short_name(call), call.range()),
        Statement::Move(step) => {
            let (disk, (from, to)) = (step.disk, step.letters());
            (format!("move({disk}, {from}, {to})"), format!("{from}→{to}"), disk..=disk)
        }
    };
    let (smallest, largest) = disks.into_inner();
    let is_move = statement.as_move().is_some();
    Branch { line, name, short, is_move, progress, smallest, largest }
}

/// `hanoi(3, A, B, C)`: the number of disks, the source, the target and the pegs left to use.
pub(super) fn name(call: Call) -> String {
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
    format!("{}({}, {from}, {to}{comma}{spares})", routine(call), call.disks())
}

/// `3 A→B`, with a dot for disks that lie scattered.
fn short_name(call: Call) -> String {
    let placement = |placement: Placement| placement.peg().map_or('·', letter);
    format!("{} {}→{}", call.disks(), placement(call.from), placement(call.to))
}

/// The innermost open call whose disks lie scattered at one end. Millions of calls may be open, but
/// those of this sort all lie further out than those that move a tower.
fn innermost_scattered(stack: &CallStack<'_>) -> Option<Frame> {
    let count = count_while(stack.depth(), |depth| stack.frame(depth).call.pegs().is_none());
    Some(stack.frame(count.checked_sub(1)?))
}

/// The depth of the innermost open call that moves `disk`.
pub(crate) fn innermost_with_disk(stack: &CallStack<'_>, disk: usize) -> usize {
    let has_disk = |depth| stack.frame(depth).call.range().contains(&disk);
    count_while(stack.depth(), has_disk).saturating_sub(1)
}

/// How many of the numbers below `end` pass a test that, once failed, stays so.
fn count_while(end: usize, passes: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, end);
    while low < high {
        let middle = (low + high) / 2;
        if passes(middle) { low = middle + 1 } else { high = middle }
    }
    low
}

/// The moves made before `line` of the open call at `depth`; with [`LINES`], before it returns.
pub(crate) fn moves_before(stack: &CallStack<'_>, depth: usize, line: usize) -> Count {
    if let Program::ThreePegs(program) = &stack.program {
        let then = program.before_line(stack.frame(depth).call, line, stack.walk.position());
        // Any beginning of a shortest way is itself one.
        return stack.walk.way.ending_at(&then).map_or(Count::ZERO, |way| way.length().clone());
    }
    let done = stack.frames().take(depth + 1).enumerate().flat_map(|(level, frame)| {
        let lines = if level == depth { line.min(LINES) } else { frame.line.into() };
        stack.body(frame).into_iter().take(lines).flatten()
    });
    done.fold(Count::ZERO, |sum, statement| match statement {
        Statement::Call(call) => sum.plus(&stack.program.tower_length(call)),
        Statement::Move(_) => sum.successor(),
    })
}
