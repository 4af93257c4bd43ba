//! BOJ 1631: `N M`, then N letters. The state after M moves from a tower on A toward that one.

use std::fmt::{self, Write};

use super::puzzle::MoveNumber;
use super::{Puzzle, Question, Random, Spec, print_value};
use crate::error::{Alphabet, Snag};
use crate::peg::Peg;
use crate::state::State;
use crate::text::{Scanner, Spacing};

pub(super) static SPEC: Spec = Spec {
    id: "boj-1631",
    title: "BOJ 1631",
    example: "8 100\nCABBACAB\n",
    judge_disks: Some(30),
    read,
    question: Question::StateAtMoment,
    lists_moves: |_| false,
    print: print_value,
    generate,
};

fn puzzle(goal: State) -> Puzzle {
    Puzzle::new(State::tower(goal.disks(), Peg::A), goal)
}

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, Snag> {
    let disks = scan.disk_count()?;
    let moment = MoveNumber::read(scan, 0)?;
    scan.expect_line_break();
    let goal = scan.state(Alphabet::Letters, Spacing::Free, disks)?;
    scan.end()?;
    Ok(vec![puzzle(goal).at(&moment)?])
}

fn generate(disks: usize, random: &mut Random, out: &mut String) -> fmt::Result {
    let puzzle = puzzle(random.state(disks));
    let moment = random.count_below(&puzzle.solve().length().clone().successor());
    writeln!(out, "{disks} {moment}\n{}", puzzle.goal)
}
