//! Where the cost comes from under the other rules: ternary digits, each disk's moves, or groups.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use crate::base::count::Count;
use crate::board::{Variant, letter};
use crate::page::brief::brief;
use crate::solve::program::{Call, Program, Statement};
use crate::solve::{ThreePegProgram, Way, adjacent, frame_stewart};

/// Powers with a smaller exponent than this are written out.
const PLAIN_POWERS: usize = 19;
const LISTED_GROUPS: usize = 15;

/// The cost's table under rules other than the classic ones on three pegs.
#[derive(Serialize, Tsify)]
pub struct CostTable {
    /// The last cell of a row is what that row adds.
    rows: Vec<[String; 4]>,
    /// On many pegs, how many of the smallest disks are set aside.
    split: usize,
}

/// The rows for these `disks`, or on many pegs for the groups. `None` for a way found by search.
pub(crate) fn cost_table(way: &Way, disks: RangeInclusive<usize>) -> Option<CostTable> {
    let program = way.program()?;
    let rows = match &program {
        Program::ThreePegs(_) if way.rules().variant() == Variant::Adjacent => digits(way, disks),
        Program::ThreePegs(program) => moves_of_each(program, disks),
        Program::FrameStewart(_) => groups(way, LISTED_GROUPS),
    };
    let set_aside = program.body(program.root())[0].and_then(Statement::as_call);
    Some(CostTable { rows, split: set_aside.map_or(0, Call::disks) })
}

fn power(base: u8, exponent: usize) -> String {
    match exponent {
        ..PLAIN_POWERS => Count::power(base, exponent).to_string(),
        _ => format!("{base}^{exponent}"),
    }
}

/// Under the adjacent rule, for each disk: its peg and digit at the start and at the goal, and what
/// their difference adds.
pub(super) fn digits(way: &Way, disks: RangeInclusive<usize>) -> Vec<[String; 4]> {
    let [start, goal] = [way.start(), way.goal()].map(adjacent::rank);
    let sign = if goal < start { -1 } else { 1 };
    let row = |disk: usize| {
        let (from, to) = (start.digit(disk - 1), goal.digit(disk - 1));
        let adds = match sign * (i32::from(to) - i32::from(from)) {
            0 => "0".into(),
            times => format!("{times} × {}", power(3, disk - 1)).replace('-', "−"),
        };
        let (source, target) = (letter(way.start().peg_of(disk)), letter(way.goal().peg_of(disk)));
        [disk.to_string(), format!("{source}: {from}"), format!("{target}: {to}"), adds]
    };
    disks.rev().map(row).collect()
}

/// For each disk: its two ends, and how often it moves. Equal calls are counted, not made.
pub(super) fn moves_of_each(
    program: &ThreePegProgram,
    disks: RangeInclusive<usize>,
) -> Vec<[String; 4]> {
    let (mut calls, mut rows) = (vec![(program.root, Count::from(1))], Vec::new());
    for disk in (*disks.start()..=program.start.disks()).rev() {
        let mut moves = Count::ZERO;
        for (call, times) in std::mem::take(&mut calls) {
            for statement in program.body(call).into_iter().flatten() {
                let Statement::Call(inner) = statement else {
                    moves = moves.plus(&times);
                    continue;
                };
                match calls.iter_mut().find(|(known, _)| *known == inner) {
                    Some((_, count)) => *count = count.plus(&times),
                    None => calls.push((inner, times.clone())),
                }
            }
        }
        if disks.contains(&disk) {
            let [from, to] =
                [&program.start, &program.goal].map(|end| letter(end.peg_of(disk)).into());
            let moves = if moves.bits() > 40 {
                super::amount::Amount::whole(&moves).rounded()
            } else {
                moves.to_string()
            };
            rows.push([disk.to_string(), from, to, moves]);
        }
    }
    rows
}

/// For a tower on many pegs, each group's t, its disks, what each of them adds, and their product.
/// The groups between the first `most` and the last share one row, so that the rows still add up.
pub(super) fn groups(way: &Way, most: usize) -> Vec<[String; 4]> {
    let (mut left, mut rows) = (way.start().disks(), Vec::new());
    let (mut merged_disks, mut merged_moves) = (0, Count::ZERO);
    for (t, size) in frame_stewart::group_sizes(way.rules().pegs()).enumerate() {
        let size = size.min(left);
        left -= size;
        if t >= most && left > 0 {
            merged_disks += size;
            merged_moves = merged_moves.plus(&Count::from(size as u64).shifted_left(t));
            continue;
        }
        if merged_disks > 0 {
            let range =
                if t == most + 1 { most.to_string() } else { format!("{most}–{}", t - 1) };
            rows.push([range, merged_disks.to_string(), "…".into(), brief(&merged_moves)]);
        }
        let each = power(2, t);
        rows.push([t.to_string(), size.to_string(), each.clone(), format!("{size} × {each}")]);
        if left == 0 {
            break;
        }
    }
    rows
}
