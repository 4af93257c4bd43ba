//! Luogu P1242: `N`, then start and goal as three counted piles each. The moves, then their count.

use std::fmt::{self, Write};

use super::piles::Piles;
use super::random::write_counted_piles;
use super::{Case, Puzzle, Question, Random, Spec};
use crate::error::Snag;
use crate::peg::Move;
use crate::text::Scanner;

pub(super) static SPEC: Spec = Spec {
    id: "luogu-p1242",
    title: "Luogu P1242",
    example: "4\n2 4 1\n1 3\n1 2\n1 2\n1 1\n2 4 3\n",
    judge_disks: Some(45),
    read,
    question: Question::Cost,
    lists_moves: |_| true,
    print,
    generate,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, Snag> {
    let disks = scan.disk_count()?;
    let mut state = || Piles::counted(scan, Some(disks))?.in_order(scan);
    Ok(vec![Puzzle::new(state()?, state()?)])
}

fn print(case: &Case<'_>, out: &mut dyn Write) -> fmt::Result {
    for Move { disk, from, to } in case.puzzle.solve().cursor() {
        writeln!(out, "move {disk} from {from} to {to}")?;
    }
    writeln!(out, "{}", case.value)
}

fn generate(disks: usize, random: &mut Random, out: &mut String) -> fmt::Result {
    writeln!(out, "{disks}")?;
    write_counted_piles(out, &random.state(disks))?;
    write_counted_piles(out, &random.state(disks))
}
