//! BOJ 16684: `R N K`. The pegs after K moves of a tower from A to C, under rules R.

use std::fmt::{self, Write};

use super::tower;
use crate::base::error::{Alphabet, Expected, FaultAt};
use crate::base::limits::MAX_CYCLIC_DISKS;
use crate::base::random::Random;
use crate::board::Rules;
use crate::format::puzzle::WrittenMoveNumber;
use crate::format::{Cases, Detection, PrintedCase, Puzzle, Question, Spec};
use crate::text::Scanner;

pub(in crate::format) static SPEC: Spec = Spec {
    id: "boj-16684",
    title: "BOJ 16684",
    example: "2 4 50\n",
    peg_names: Alphabet::FromOne,
    judge_max_disks: Some(60),
    detection: Detection::Fallback,
    read,
    cases: Cases::One,
    question: Question::StateAtMoveNumber,
    lists_moves: |_| false,
    print,
    make,
    write,
};

const RULES: [Rules; 3] = [Rules::CLASSIC, Rules::ADJACENT, Rules::CYCLIC];
/// The judge's largest N under each.
const JUDGE_DISKS: [usize; 3] = [60, 40, 30];

fn read(scan: &mut Scanner<'_>) -> Result<Vec<Puzzle>, FaultAt> {
    let rules = RULES[scan.number(1..=3, Expected::RuleNumber)? - 1];
    let (offset, disks) = (scan.offset(), scan.disk_count()?);
    let move_number = WrittenMoveNumber::read(scan, 0)?;
    scan.end()?;
    Ok(vec![tower::under(rules, disks).within_reach(scan, offset)?.at(scan, &move_number)?])
}

fn print(case: &PrintedCase<'_>, out: &mut dyn Write) -> fmt::Result {
    let digit =
        |letter| if letter == '…' { letter } else { char::from(letter as u8 - b'A' + b'1') };
    let spaced: String = case.value.chars().flat_map(|letter| [digit(letter), ' ']).collect();
    writeln!(out, "{}", spaced.trim_end())
}

/// The rules are drawn from those under which the judge allows this many disks. If it allows none,
/// they are drawn from all three while the cyclic solver can take the size, and are classic beyond.
fn make(disks: usize, _: Rules, random: &mut Random) -> Puzzle {
    let admitted = match JUDGE_DISKS.iter().filter(|&&most| disks <= most).count() {
        0 if disks <= MAX_CYCLIC_DISKS => 3,
        count => count.max(1),
    };
    tower::under(RULES[random.below(admitted as u64)], disks).at_random(random)
}

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(
        out,
        "{} {} {}",
        puzzle.rules.variant() as usize + 1,
        puzzle.disks(),
        puzzle.move_number
    )
}
