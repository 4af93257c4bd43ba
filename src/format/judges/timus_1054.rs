//! Timus 1054: `N`, then N pegs. That state's move number on the way from A to B, or else `-1`.

use std::fmt::{self, Write};

use crate::base::error::{Alphabet, FaultAt};
use crate::board::Position;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::{Scanner, Spacing};

pub(in crate::format) static SPEC: Spec = Spec {
    id: "timus-1054",
    title: "Timus 1054",
    example: "4\n2\n3\n3\n1\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(31),
    detection: Detection::ExplicitOnly,
    read,
    cases: Cases::One,
    question: Question::MoveNumberOnTheWay,
    lists_moves: |_| false,
    print: print_value,
    make: |disks, _, random| puzzle(random.maybe_on_the_way(disks, 1)),
    write,
};

fn puzzle(goal: Position) -> Puzzle {
    Puzzle::new(Position::tower(goal.disks(), 0, 3), goal)
}

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let disks = scan.disk_count()?;
    scan.expect_line_break();
    Ok(vec![puzzle(scan.state(Alphabet::FromOne, Spacing::Apart, disks)?.into())])
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{}", puzzle.disks())?;
    puzzle.goal.pegs().try_for_each(|peg| writeln!(out, "{}", peg + 1))
}
