//! The classic (BOJ 1914, BOJ 11729, CSES 2165): `N`. The cost from A to C, and then the moves.

use std::fmt::{self, Write};

use super::{Case, Puzzle, Question, Spec, Value};
use crate::error::Snag;
use crate::peg::Peg;
use crate::state::State;
use crate::text::Scanner;

pub(super) static SPEC: Spec = Spec {
    id: "tower",
    title: "Tower",
    example: "5\n",
    judge_disks: Some(100),
    read: |scan| Ok(vec![puzzle(size(scan)?)]),
    question: Question::Cost,
    lists_moves,
    print,
    generate: |disks, _, out| writeln!(out, "{disks}"),
};

/// N, bare or as people say it: `3 disks`, `n = 3`, `원판 3개`.
fn size(scan: &mut Scanner<'_>) -> Result<usize, Snag> {
    let mut ahead = scan.clone();
    if ahead.eat(&["N"]) && ahead.eat(&["="]) {
        *scan = ahead;
    } else {
        scan.eat(&["원판", "원반"]);
    }
    let disks = scan.disk_count_or_power()?;
    scan.eat(&["DISKS", "DISCS", "DISK", "DISC", "개"]);
    Ok(disks)
}

pub(super) fn puzzle(disks: usize) -> Puzzle {
    Puzzle::new(State::tower(disks, Peg::A), State::tower(disks, Peg::C))
}

fn lists_moves(disks: usize) -> bool {
    disks <= 20
}

fn print(case: &Case<'_>, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "{}", case.value)?;
    if lists_moves(case.puzzle.disks()) {
        case.puzzle.solve().cursor().try_for_each(|step| writeln!(out, "{}", Value::Move(step)))?;
    }
    Ok(())
}
