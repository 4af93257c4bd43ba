//! BOJ 30190: `N K`, then N pegs. The cost from a tower on K to that state, mod 10^9 + 7.

use std::fmt::{self, Write};
use std::num::NonZeroU64;

use crate::base::error::{Alphabet, Expected, FaultAt};
use crate::base::random::Random;
use crate::board::{Peg, Rules, State};
use crate::format::generate::write_pegs;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::{Scanner, Spacing};

pub(in crate::format) static SPEC: Spec = Spec {
    id: "boj-30190",
    title: "BOJ 30190",
    example: "7 1\n2 3 1 2 1 2 3\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(1_000_000),
    detection: Detection::Primary,
    read,
    cases: Cases::One,
    question: Question::CostMod(NonZeroU64::new(1_000_000_007).unwrap()),
    lists_moves: |_| false,
    print: print_value,
    make,
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let disks = scan.disk_count()?;
    // K is judged after the pegs, so that detection sees how well the rest fits.
    let expected = Expected::Peg(Alphabet::FromOne, 3);
    let at_tower = scan.clone();
    let tower = scan.number(0..=9, expected)?;
    scan.expect_line_break();
    let goal = scan.state(Alphabet::FromOne, Spacing::Apart, disks);
    let tower =
        Peg::from_index(tower.wrapping_sub(1)).ok_or_else(|| at_tower.unexpected(expected))?;
    goal.map(|goal| vec![Puzzle::new(State::tower(disks, tower), goal)])
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    Puzzle::new(State::tower(disks, random.peg()), random.state(disks))
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{} {}", puzzle.disks(), puzzle.start.peg_of(puzzle.disks()) + 1)?;
    write_pegs(out, &puzzle.goal)
}
