//! The classic (BOJ 1914, BOJ 11729, CSES 2165): `N`. The cost from A to C, and then the moves.

use std::fmt::{self, Write};

use super::{Case, Puzzle, Question, Spec, Value};
use crate::peg::Peg;
use crate::state::State;

pub(super) static SPEC: Spec = Spec {
    id: "tower",
    title: "Tower",
    example: "5\n",
    judge_disks: Some(100),
    read: |scan| Ok(vec![puzzle(scan.disk_count()?)]),
    question: Question::Cost,
    lists_moves,
    print,
    generate: |disks, _, out| writeln!(out, "{disks}"),
};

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
