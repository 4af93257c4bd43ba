//! Kattis "That's One Hanoi-ed Teacher": three counted piles. The moves left if the state lies on
//! the shortest way from A to C, or else `No`.

use std::fmt;

use super::tower;
use crate::base::error::{Alphabet, FaultAt};
use crate::base::random::Random;
use crate::board::{Peg, Rules, State};
use crate::format::generate::write_line;
use crate::format::piles::Piles;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::{InputNote, Scanner};

pub(in crate::format) static SPEC: Spec = Spec {
    id: "kattis-thathanoi",
    title: "Kattis thathanoi",
    example: "2 5 4\n1 1\n2 3 2\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(50),
    detection: Detection::Primary,
    read,
    cases: Cases::One,
    question: Question::CostIfOnTheWay,
    lists_moves: |_| false,
    print: print_value,
    make,
    write,
};

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let piles = Piles::counted(scan, None)?;
    let is_well_stacked = piles.are_largest_first();
    if !is_well_stacked {
        scan.note(InputNote::PilesNotLargestFirst);
    }
    let start = piles.in_any_order(scan)?;
    let goal = State::tower(start.disks(), Peg::C);
    Ok(vec![Puzzle { is_well_stacked, ..Puzzle::new(start, goal) }])
}

fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    Puzzle { start: random.maybe_on_the_way(disks, 2), ..tower::puzzle(disks) }
}

/// A puzzle that is not well stacked has the top two disks of its piles the wrong way round.
fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    (0..3).try_for_each(|peg| {
        let mut pile: Vec<_> = puzzle.start.pile(peg).collect();
        if let (false, [.., second, top]) = (puzzle.is_well_stacked, &mut pile[..]) {
            std::mem::swap(second, top);
        }
        write_line(out, [pile.len()].into_iter().chain(pile))
    })
}
