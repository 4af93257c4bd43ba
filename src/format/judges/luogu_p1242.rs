//! Luogu P1242: `N`, then start and goal as three counted piles each. The moves, then their count.

use std::fmt::{self, Write};

use crate::base::error::{Alphabet, FaultAt};
use crate::base::random::Random;
use crate::board::Rules;
use crate::format::generate::write_counted_piles;
use crate::format::piles::Piles;
use crate::format::{Cases, Detection, PrintedCase, Puzzle, Question, Spec};
use crate::solve::Line;
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "luogu-p1242",
    title: "Luogu P1242",
    example: "4\n2 4 1\n1 3\n1 2\n1 2\n1 1\n2 4 3\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(45),
    detection: Detection::Primary,
    read,
    cases: Cases::One,
    question: Question::Cost,
    lists_moves: |_| true,
    print,
    make,
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let disks = scan.disk_count()?;
    let mut state = || Piles::counted(scan, Some(disks))?.in_order(scan);
    Ok(vec![Puzzle::new(state()?, state()?)])
}

fn print(case: &PrintedCase<'_>, out: &mut dyn Write) -> fmt::Result {
    let line: Line = |step, out| {
        let (from, to) = step.letters();
        writeln!(out, "move {} from {from} to {to}", step.disk)
    };
    case.write_moves(line, out)?;
    writeln!(out, "{}", case.value)
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    Puzzle::new(random.state(disks), random.state(disks))
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{}", puzzle.disks())?;
    write_counted_piles(out, &puzzle.start)?;
    write_counted_piles(out, &puzzle.goal)
}
