//! BOJ 2270 (POJ 1920): `N`, three pile sizes, three piles. The best peg to gather on, which is
//! the largest disk's, and the cost mod 10^6.

use std::fmt::{self, Write};
use std::num::NonZeroU64;

use crate::base::error::{Alphabet, Expected, Fault, FaultAt};
use crate::base::random::Random;
use crate::board::{Rules, State};
use crate::format::generate::write_line;
use crate::format::piles::Piles;
use crate::format::{Cases, Detection, PrintedCase, Puzzle, Question, Spec};
use crate::text::{InputNote, Scanner};

pub(in crate::format) static SPEC: Spec = Spec {
    id: "boj-2270",
    title: "BOJ 2270",
    example: "7\n2 3 2\n5 3\n6 4 1\n7 2\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(100_000),
    detection: Detection::Primary,
    read,
    cases: Cases::One,
    question: Question::PegAndCostMod(NonZeroU64::new(1_000_000).unwrap()),
    lists_moves: |_| false,
    print,
    make,
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let disks = scan.disk_count()?;
    scan.expect_line_break();
    let sizes_offset = scan.offset();
    let mut size = || scan.number(0..=disks, Expected::PileSize { most: disks });
    let sizes = [size()?, size()?, size()?];

    // The sizes are judged after the piles, so that detection sees how well the rest fits.
    let mut piles = Piles::<3>::new(Some(disks));
    let listed = sizes.into_iter().enumerate().try_for_each(|(peg, size)| {
        scan.expect_line_break();
        piles.read_exactly(scan, peg, size)
    });
    let sum = sizes.iter().sum();
    if sum != disks {
        return Err(Fault::PileSizes { sum, disks }.at(sizes_offset));
    }
    listed?;
    if !piles.are_largest_first() {
        scan.note(InputNote::PilesSorted);
    }
    Ok(vec![gathering(piles.in_any_order(scan)?.into_state())])
}

fn gathering(start: State) -> Puzzle {
    let goal = State::tower(start.disks(), start.peg_of(start.disks()));
    Puzzle::new(start, goal)
}

fn print(case: &PrintedCase<'_>, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "{}\n{}", case.puzzle.goal.peg_of(1) + 1, case.value)
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    gathering(random.state(disks))
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    let disks = puzzle.disks();
    writeln!(out, "{disks}")?;
    write_line(out, puzzle.start.count_by_peg(1..=disks).into_iter().take(3))?;
    (0..3).try_for_each(|peg| write_line(out, puzzle.start.pile(peg)))
}
