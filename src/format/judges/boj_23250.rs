//! BOJ 23250: `N K`. The K-th move of a tower going from A to C.

use std::fmt::{self, Write};

use super::tower;
use crate::base::error::{Alphabet, FaultAt};
use crate::base::random::Random;
use crate::board::Rules;
use crate::format::puzzle::WrittenMoveNumber;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "boj-23250",
    title: "BOJ 23250",
    example: "6 40\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(60),
    detection: Detection::Primary,
    read,
    cases: Cases::One,
    question: Question::MoveAtMoveNumber,
    lists_moves: |_| false,
    print: print_value,
    make,
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let disks = scan.disk_count()?;
    let move_number = WrittenMoveNumber::read(scan, 1)?;
    scan.end()?;
    Ok(vec![tower::puzzle(disks).at(scan, &move_number)?])
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    let puzzle = tower::puzzle(disks);
    Puzzle { move_number: random.count_below(puzzle.solve().length()).successor(), ..puzzle }
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{} {}", puzzle.disks(), puzzle.move_number)
}
