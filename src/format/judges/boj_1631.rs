//! BOJ 1631: `N M`, then N letters. The state after M moves from a tower on A toward that one.

use std::fmt::{self, Write};

use crate::base::error::{Alphabet, FaultAt};
use crate::base::random::Random;
use crate::board::{Peg, Rules, State};
use crate::format::puzzle::WrittenMoveNumber;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::{Scanner, Spacing};

pub(in crate::format) static SPEC: Spec = Spec {
    id: "boj-1631",
    title: "BOJ 1631",
    example: "8 100\nCABBACAB\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(30),
    detection: Detection::Primary,
    read,
    cases: Cases::One,
    question: Question::StateAtMoveNumber,
    lists_moves: |_| false,
    print: print_value,
    make,
    write,
};

fn puzzle(goal: State) -> Puzzle {
    Puzzle::new(State::tower(goal.disks(), Peg::A), goal)
}

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let disks = scan.disk_count()?;
    let move_number = WrittenMoveNumber::read(scan, 0)?;
    scan.expect_line_break();
    let goal = scan.state(Alphabet::Letters, Spacing::Free, disks)?;
    scan.end()?;
    Ok(vec![puzzle(goal).at(scan, &move_number)?])
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    puzzle(random.state(disks)).at_random(random)
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{} {}\n{}", puzzle.disks(), puzzle.move_number, puzzle.goal)
}
