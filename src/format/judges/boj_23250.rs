//! BOJ 23250: `N K`. The K-th move of a tower going from A to C.

use std::fmt::{
    Write, {self},
};

use super::tower;
use crate::base::error::FaultAt;
use crate::base::random::Random;
use crate::board::Rules;
use crate::format::puzzle::MoveNumber;
use crate::format::{Detection, Puzzle, Question, Spec, print_value};
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "boj-23250",
    title: "BOJ 23250",
    example: "6 40\n",
    judge_disks: Some(60),
    detection: Detection::First,
    read,
    question: Question::MoveAtMoment,
    lists_moves: |_| false,
    print: print_value,
    make,
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let disks = scan.disk_count()?;
    let moment = MoveNumber::read(scan, 1)?;
    scan.end()?;
    Ok(vec![tower::puzzle(disks).at(scan, &moment)?])
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    let puzzle = tower::puzzle(disks);
    Puzzle { moment: random.count_below(puzzle.solve().length()).successor(), ..puzzle }
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{} {}", puzzle.disks(), puzzle.moment)
}
