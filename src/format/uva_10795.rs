//! UVa 10795: cases of `N`, start pegs and goal pegs, ended by `0`. The cost of each.

use std::fmt::{self, Write};

use super::random::write_pegs;
use super::{Puzzle, Question, Random, Spec};
use crate::error::{Alphabet, Expected, Fault, Snag};
use crate::limits::{Limit, MAX_CASES};
use crate::text::{Scanner, Spacing};

pub(super) static SPEC: Spec = Spec {
    id: "uva-10795",
    title: "UVa 10795",
    example: "3\n1 1 2\n2 2 1\n6\n3 1 2 2 1 1\n1 3 3 2 1 2\n0\n",
    judge_disks: Some(60),
    read,
    question: Question::Cost,
    lists_moves: |_| false,
    print: |case, out| writeln!(out, "Case {}: {}", case.number, case.value),
    generate,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, Snag> {
    let mut cases = Vec::new();
    loop {
        let disks = scan.disk_count()?;
        let mut row = || {
            scan.expect_line_break();
            scan.state(Alphabet::FromOne, Spacing::Apart, disks)
        };
        cases.push(Puzzle::new(row()?, row()?));
        scan.expect_line_break();
        if scan.at_end() || scan.number(0..=0, Expected::End).is_ok() {
            return Ok(cases);
        }
        if cases.len() == MAX_CASES {
            return Err(scan.snag(Fault::Over(Limit::Cases)));
        }
    }
}

fn generate(disks: usize, random: &mut Random, out: &mut String) -> fmt::Result {
    writeln!(out, "{disks}")?;
    write_pegs(out, &random.state(disks))?;
    write_pegs(out, &random.state(disks))?;
    writeln!(out, "0")
}
