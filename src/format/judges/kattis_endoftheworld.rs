//! Kattis "The End of the World": one state in letters a line, ended by `X`. The moves left to a
//! tower on B.

use std::fmt::Write;

use super::many_cases;
use crate::base::error::{Alphabet, Expected, FaultAt};
use crate::base::limits::MAX_DISKS;
use crate::board::{Peg, State};
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};
use crate::text::{Scanner, Spacing};

pub(in crate::format) static SPEC: Spec = Spec {
    id: "kattis-endoftheworld",
    title: "Kattis endoftheworld",
    example: "AABCA\nBCCB\nX\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(63),
    detection: Detection::Fallback,
    read: |scan| {
        many_cases::read(scan, case, |scan, _| many_cases::ends_with(scan, |scan| scan.eat(&["X"])))
    },
    cases: Cases::EndedBy("X"),
    question: Question::Cost,
    lists_moves: |_| false,
    print: print_value,
    make: |disks, _, random| puzzle(random.state(disks)),
    write: |puzzle, out| writeln!(out, "{}", puzzle.start),
};

fn puzzle(start: State) -> Puzzle {
    let goal = State::tower(start.disks(), Peg::B);
    Puzzle::new(start, goal)
}

fn case(scan: &mut Scanner<'_>) -> Result<Puzzle, FaultAt> {
    let start = scan.pegs_and_runs(Alphabet::Letters, Spacing::Packed, MAX_DISKS)?;
    if start.disks() == 0 || scan.continues(Spacing::Packed) {
        return Err(scan.unexpected(Expected::Peg(Alphabet::Letters, 3)));
    }
    Ok(puzzle(start))
}
