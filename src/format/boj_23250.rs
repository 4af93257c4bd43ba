//! BOJ 23250: `N K`. The K-th move of a tower going from A to C.

use std::fmt::{self, Write};

use super::puzzle::MoveNumber;
use super::{Puzzle, Question, Random, Spec, print_value, tower};
use crate::error::Snag;
use crate::text::Scanner;

pub(super) static SPEC: Spec = Spec {
    id: "boj-23250",
    title: "BOJ 23250",
    example: "6 40\n",
    judge_disks: Some(60),
    read,
    question: Question::MoveAtMoment,
    lists_moves: |_| false,
    print: print_value,
    generate,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, Snag> {
    let disks = scan.disk_count()?;
    let moment = MoveNumber::read(scan, 1)?;
    scan.end()?;
    Ok(vec![tower::puzzle(disks).at(&moment)?])
}

fn generate(disks: usize, random: &mut Random, out: &mut String) -> fmt::Result {
    let moment = random.count_below(tower::puzzle(disks).solve().length()).successor();
    writeln!(out, "{disks} {moment}")
}
