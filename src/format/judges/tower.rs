//! The classic (BOJ 1914, BOJ 11729, CSES 2165): `N`. The cost from A to C, and then the moves.

use std::fmt::{self, Write};

use crate::base::error::{Alphabet, FaultAt};
use crate::board::{Position, Rules};
use crate::format::{Cases, Detection, PrintedCase, Puzzle, Question, Spec, Value};
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "tower",
    title: "Tower",
    example: "5\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(100),
    detection: Detection::Primary,
    read: |scan| {
        let offset = scan.offset();
        Ok(vec![under(scan.rules, size(scan)?).within_reach(scan, offset)?])
    },
    cases: Cases::One,
    question: Question::Cost,
    lists_moves,
    print,
    make: |disks, rules, _| under(rules, disks),
    write: |puzzle, out| writeln!(out, "{}", puzzle.disks()),
};

/// N, bare or as people say it: `3 disks`, `n = 3`, `원판 3개`.
fn size(scan: &mut Scanner<'_>) -> Result<usize, FaultAt> {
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
    under(Rules::CLASSIC, disks)
}

/// From the first peg to the last.
pub(super) fn under(rules: Rules, disks: usize) -> Puzzle {
    let tower = |peg| Position::tower(disks, peg, rules.pegs());
    Puzzle { rules, ..Puzzle::new(tower(0), tower(rules.pegs() - 1)) }
}

/// The judges list up to 20 disks. Under other rules, the list stops at the same length.
fn lists_moves(puzzle: &Puzzle) -> bool {
    puzzle.disks() < if puzzle.rules.pegs() == 3 { 21 } else { 1 << 20 }
        && puzzle.solve().length().bits() <= 20
}

fn print(case: &PrintedCase<'_>, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "{}", case.value)?;
    if lists_moves(case.puzzle) {
        case.write_moves(|step, out| writeln!(out, "{}", Value::of_move(step)), out)?;
    }
    Ok(())
}
