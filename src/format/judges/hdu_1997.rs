//! HDU 1997: `T`, then T cases of `N` and three counted piles. Whether each state lies on the
//! shortest way from A to C.

use std::fmt::{self, Write};

use super::{many_cases, tower};
use crate::base::error::{Alphabet, Expected, FaultAt};
use crate::base::limits::MAX_CASES;
use crate::format::generate::write_counted_piles;
use crate::format::piles::Piles;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "hdu-1997",
    title: "HDU 1997",
    example: "2\n4\n1 4\n2 3 2\n1 1\n4\n1 4\n1 1\n2 3 2\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(64),
    detection: Detection::Fallback,
    read,
    cases: Cases::Counted,
    question: Question::IsOnTheWay,
    lists_moves: |_| false,
    print: print_value,
    make: |disks, _, random| Puzzle {
        start: random.maybe_on_the_way(disks, 2),
        ..tower::puzzle(disks)
    },
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let count = scan.number(1..=MAX_CASES, Expected::CaseCount)?;
    scan.expect_line_break();
    many_cases::read(scan, case, |_, read| read == count)
}

fn case(scan: &mut Scanner<'_>) -> Result<Puzzle, FaultAt> {
    let disks = scan.disk_count()?;
    let piles = Piles::counted(scan, Some(disks))?;
    let is_well_stacked = piles.are_largest_first();
    Ok(Puzzle { start: piles.in_any_order(scan)?, is_well_stacked, ..tower::puzzle(disks) })
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{}", puzzle.disks())?;
    write_counted_piles(out, &puzzle.start)
}
