//! The question of the Reasoning Gym benchmark, in prose: the disks, the pegs, and the two pegs
//! that the tower goes between. One sentence a move.

use std::fmt::{self, Write};

use crate::base::error::{Alphabet, Expected, Fault, FaultAt};
use crate::base::limits::Limit;
use crate::base::random::Random;
use crate::board::{Position, Rules, Variant};
use crate::format::{Cases, Detection, PrintedCase, Puzzle, Question, Spec};
use crate::solve::Line;
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "reasoning-gym",
    title: "Reasoning Gym",
    example: "Tower of Hanoi with 4 disks and 4 pegs.\nMove all disks from Peg 2 to Peg 3.\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(100),
    detection: Detection::Fallback,
    read,
    cases: Cases::One,
    question: Question::Cost,
    lists_moves: |_| true,
    print,
    make,
    write,
};

fn puzzle(rules: Rules, disks: usize, from: usize, to: usize) -> Puzzle {
    let tower = |peg| Position::tower(disks, peg, rules.pegs());
    Puzzle { rules, ..Puzzle::new(tower(from), tower(to)) }
}

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    scan.pass_through("HANOI")?;
    scan.pass_through("WITH")?;
    let disks = scan.disk_count()?;
    scan.pass_through("AND")?;
    let (offset, pegs) = (scan.offset(), scan.number(0..=99, Expected::Number)?);
    let rules =
        Rules::new(Variant::Classic, pegs).map_err(|_| Fault::Over(Limit::Pegs).at(offset))?;
    let mut peg_after = |word| {
        scan.pass_through(word)?;
        scan.pass_through("PEG")?;
        Ok(scan.number(1..=pegs, Expected::Peg(Alphabet::FromOne, pegs))? - 1)
    };
    let (from, to) = (peg_after("FROM")?, peg_after("TO")?);
    scan.pass_all();
    Ok(vec![puzzle(rules, disks, from, to).within_reach(scan, offset)?])
}

fn print(case: &PrintedCase<'_>, out: &mut dyn Write) -> fmt::Result {
    let line: Line = |step, out| {
        writeln!(out, "Move disk {} from Peg {} to Peg {}", step.disk, step.from + 1, step.to + 1)
    };
    case.write_moves(line, out)
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    let rules = [Rules::CLASSIC, Rules::FOUR_PEGS][random.below(2)];
    let from = random.below(rules.pegs() as u64);
    puzzle(rules, disks, from, (from + 1 + random.below(rules.pegs() as u64 - 1)) % rules.pegs())
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    let [from, to] = [&puzzle.start, &puzzle.goal].map(|end| end.peg_of(puzzle.disks()) + 1);
    writeln!(
        out,
        "Tower of Hanoi with {} disks and {} pegs.",
        puzzle.disks(),
        puzzle.rules.pegs()
    )?;
    writeln!(out, "Move all disks from Peg {from} to Peg {to}.")
}
