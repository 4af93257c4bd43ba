//! UVa 10795: cases of `N`, start pegs and goal pegs, ended by `0`. The cost of each.

use std::fmt::{self, Write};

use super::many_cases;
use crate::base::error::{Alphabet, Expected, Fault, FaultAt};
use crate::base::limits::{Limit, MAX_DISKS};
use crate::base::random::Random;
use crate::board::Rules;
use crate::format::generate::write_pegs;
use crate::format::{Cases, Detection, Puzzle, Question, Spec};
use crate::text::{Scanner, Spacing};

pub(in crate::format) static SPEC: Spec = Spec {
    id: "uva-10795",
    title: "UVa 10795",
    example: "3\n1 1 2\n2 2 1\n6\n3 1 2 2 1 1\n1 3 3 2 1 2\n0\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(60),
    detection: Detection::Primary,
    read,
    cases: Cases::EndedBy("0"),
    question: Question::Cost,
    lists_moves: |_| false,
    print: |case, out| writeln!(out, "Case {}: {}", case.number, case.value),
    make,
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    many_cases::read(scan, case, |scan, _| is_finished(scan)).inspect_err(|error| {
        if error.fault == Fault::Over(Limit::Cases) {
            pass_surplus(scan);
        }
    })
}

fn case(scan: &mut Scanner<'_>) -> Result<Puzzle, FaultAt> {
    let disks = scan.disk_count()?;
    let mut row = || {
        scan.expect_line_break();
        scan.state(Alphabet::FromOne, Spacing::Apart, disks)
    };
    Ok(Puzzle::new(row()?, row()?))
}

fn is_finished(scan: &mut Scanner<'_>) -> bool {
    scan.expect_line_break();
    scan.at_end() || scan.number(0..=0, Expected::End).is_ok()
}

/// Passes the cases beyond the limit if all are sound, so that detection can tell too many cases
/// from a state in a column. It gives up at a length that no state has.
fn pass_surplus(scan: &mut Scanner<'_>) {
    let mut ahead = scan.clone();
    while case(&mut ahead).is_ok() {
        if is_finished(&mut ahead) || ahead.values() > MAX_DISKS {
            *scan = ahead;
            return;
        }
    }
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    Puzzle::new(random.state(disks), random.state(disks))
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{}", puzzle.disks())?;
    write_pegs(out, &puzzle.start)?;
    write_pegs(out, &puzzle.goal)
}
