//! The recursion as a debugger shows it: the open calls, the lit line, and the recurrence.

use serde::Serialize;
use tsify::Tsify;

use super::binary::{Binary, binary};
use super::call_tree::{Branch, branches, name, whole_tree};
use super::faulty_run::FaultyRun;
use super::listing::{line_of, listing};
use super::mistake::{Mistake, faulty_line_of, mistake};
use super::open_calls::{Event, OpenCalls, Stack};
use crate::base::count::Count;
use crate::board::Variant;
use crate::page::brief::brief;
use crate::solve::program::{Call, LINES, Program, Statement};
use crate::solve::{ThreePegProgram, Way};

/// A stack deeper than this shows its outermost call, and then only its innermost few.
const MAX_WHOLE_DEPTH: usize = 64;
const INNERMOST_SHOWN: usize = 12;
const DIGITS_SHOWN: usize = 12;
/// Up to this many disks, every call is drawn.
const MAX_TREE_DISKS: usize = 5;
/// Under the adjacent and cyclic rules, the lengths of calls on more disks are slow to work out.
const MAX_RECURRENCE_DISKS: usize = 1000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recursion {
    /// Outermost first.
    pub(crate) calls: Vec<OpenCall>,
    event: EventKind,
    /// The call that has just begun or returned, or that has just moved a disk.
    event_call: String,
    /// Lines of the listing: the innermost call's, and the one on which its caller waits.
    pub(crate) lit: Option<usize>,
    waiting: Option<usize>,
    tree: Option<Branch>,
    binary: Option<Binary>,
    /// Only for the faulty program of a checked list.
    mistake: Option<Mistake>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum EventKind {
    NotBegun,
    Call,
    BaseCase,
    Move,
    Return,
    End,
}

#[derive(Serialize, Tsify)]
pub(crate) struct OpenCall {
    depth: usize,
    pub(crate) name: String,
    smallest: usize,
    largest: usize,
    branches: Vec<Branch>,
}

pub(crate) fn recursion(calls: &OpenCalls<'_>) -> Recursion {
    let (program, listing) = (calls.program(), listing(calls.program()));
    let line_at =
        |from_top| line_of(&listing, program, calls.frame(calls.depth().checked_sub(from_top)?));
    Recursion { binary: binary(calls.walk, DIGITS_SHOWN), ..of_stack(calls, [1, 2].map(line_at)) }
}

/// The board has made so many `legal` moves of the user's list, and `way` is the right one.
pub(crate) fn faulty_recursion(run: &FaultyRun, legal: usize, way: &Way) -> Recursion {
    let line_at = |from_top| match run.depth().checked_sub(from_top) {
        Some(depth) => Some(faulty_line_of(run.found, Some(run.frame(depth)))),
        None => (run.depth() + 1 == from_top).then(|| faulty_line_of(run.found, None)),
    };
    Recursion { mistake: Some(mistake(run, legal, way)), ..of_stack(run, [1, 2].map(line_at)) }
}

fn of_stack(calls: &dyn Stack, [lit, waiting]: [Option<usize>; 2]) -> Recursion {
    let depth = calls.depth();
    let open_call = |depth| {
        let call = calls.frame(depth).call;
        let (smallest, largest) = call.range().into_inner();
        OpenCall { depth, name: name(call), smallest, largest, branches: branches(calls, depth) }
    };
    let second_shown = if depth > MAX_WHOLE_DEPTH { depth - INNERMOST_SHOWN } else { 1 };

    let innermost = calls.innermost().map_or(calls.root(), |frame| frame.call);
    let (event, event_call) = match calls.last_event() {
        Event::NotBegun => (EventKind::NotBegun, innermost),
        Event::Called(call) if call.disks() == 0 => (EventKind::BaseCase, call),
        Event::Called(call) => (EventKind::Call, call),
        Event::Moved => (EventKind::Move, innermost),
        Event::Returned(call) if depth == 0 => (EventKind::End, call),
        Event::Returned(call) => (EventKind::Return, call),
    };
    Recursion {
        calls: (0..depth.min(1)).chain(second_shown..depth).map(open_call).collect(),
        event,
        event_call: name(event_call),
        lit,
        waiting,
        tree: (calls.root().disks() <= MAX_TREE_DISKS).then(|| whole_tree(calls)),
        binary: None,
        mistake: None,
    }
}

/// The length of a call as the sum of its lines: 31 = 15 + 1 + 15.
#[derive(Serialize, Tsify)]
pub struct Recurrence {
    pub(super) whole: Term,
    pub(super) parts: Vec<Term>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Term {
    /// Absent for a single move.
    call: Option<String>,
    /// Absent if it would be slow to work out.
    pub(super) moves: Option<String>,
}

/// That of the outermost call that moves its largest disk. `None` if no call does.
pub(crate) fn recurrence(way: &Way) -> Option<Recurrence> {
    let program = way.program()?;
    let disk = way.start().largest_difference(way.goal())?;
    let root = program.root();
    let call =
        program.three_pegs().map_or(root, |_| ThreePegProgram::call(disk, root.from, root.to));
    let is_quick = way.rules().variant() == Variant::Classic || disk <= MAX_RECURRENCE_DISKS;
    let term = |line, statement| match statement {
        Statement::Move(_) => Term { call: None, moves: Some("1".into()) },
        Statement::Call(inner) => Term {
            call: Some(name(inner)),
            moves: is_quick.then(|| brief(&length_of_line(way, &program, call, line))),
        },
    };
    let body = program.literal_body(call).into_iter().zip(0..LINES);
    Some(Recurrence {
        whole: Term { call: Some(name(call)), moves: is_quick.then(|| brief(way.length())) },
        parts: body.filter_map(|(statement, line)| Some(term(line, statement?))).collect(),
    })
}

/// The moves made by the inner call on a line of `call`, which makes all the moves of `way`.
fn length_of_line(way: &Way, program: &Program, call: Call, line: usize) -> Count {
    match (program.body(call)[line].and_then(Statement::as_call), program.three_pegs()) {
        (Some(inner), _) if inner.pegs().is_some() => program.tower_length(inner),
        (Some(_), Some(program)) => {
            let before = |line| {
                let beginning = way.ending_at(&program.before_line(call, line, way.start()));
                beginning.map_or(Count::ZERO, |beginning| beginning.length().clone())
            };
            before(line + 1).minus(&before(line))
        }
        _ => Count::ZERO,
    }
}
