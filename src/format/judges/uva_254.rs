//! UVa 254: lines of `N M`, ended by `0 0`. The three pile sizes after M moves.

use std::fmt::Write;

use super::many_cases;
use crate::base::error::{Alphabet, Expected, Fault, FaultAt};
use crate::base::limits::{Limit, MAX_LONG_DIGITS};
use crate::board::Position;
use crate::format::puzzle::WrittenMoveNumber;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "uva-254",
    title: "UVa 254",
    example: "5 11\n70 1000000\n0 0\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(100),
    detection: Detection::Fallback,
    read,
    cases: Cases::EndedBy("0 0"),
    question: Question::PilesAtMoveNumber,
    lists_moves: |_| false,
    print: print_value,
    make: |disks, _, random| puzzle(disks).at_random(random),
    write: |puzzle, out| writeln!(out, "{} {}", puzzle.disks(), puzzle.move_number),
};

/// Disk 1 always goes A → B → C → A, so an odd tower ends on B and an even one on C.
fn puzzle(disks: usize) -> Puzzle {
    Puzzle::new(Position::tower(disks, 0, 3), Position::tower(disks, 2 - disks % 2, 3))
}

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    // Each M is converted as it is read, so the lengths of all are checked first.
    let mut ahead = scan.clone();
    let lengths = std::iter::from_fn(|| Some(ahead.digits(Expected::Number).ok()?.len()));
    if scan.chars().rest().len() > MAX_LONG_DIGITS && many_cases::are_too_long(lengths) {
        return Err(scan.fault_here(Fault::Over(Limit::LongDigits)));
    }
    many_cases::read(scan, case, |scan, _| many_cases::ends_with(scan, two_zeros))
}

fn case(scan: &mut Scanner<'_>) -> Result<Puzzle, FaultAt> {
    let disks = scan.disk_count()?;
    let move_number = WrittenMoveNumber::read(scan, 0)?;
    puzzle(disks).at(scan, &move_number)
}

fn two_zeros(scan: &mut Scanner<'_>) -> bool {
    (0..2).all(|_| scan.number(0..=0, Expected::End).is_ok())
}
