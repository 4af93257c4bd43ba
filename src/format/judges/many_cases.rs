//! Inputs that hold many cases.

use super::tower;
use crate::base::error::{Expected, Fault, FaultAt};
use crate::base::limits::{
    LONG_NUMBER_DIGITS, Limit, MAX_CASES, MAX_DISKS, MAX_DISKS_IN_ALL_CASES, MAX_LONG_DIGITS,
};
use crate::board::Rules;
use crate::format::Puzzle;
use crate::text::Scanner;

/// Reads one case, and then more until the input `is_over`, which is told how many there are so far.
pub(super) fn read<'a>(
    scan: &mut Scanner<'a>,
    case: impl Fn(&mut Scanner<'a>) -> Result<Puzzle, FaultAt>,
    is_over: impl Fn(&mut Scanner<'a>, usize) -> bool,
) -> Result<Vec<Puzzle>, FaultAt> {
    let (mut cases, mut disks) = (Vec::new(), 0);
    loop {
        let offset = scan.offset();
        let puzzle = case(scan)?;
        if scan.needs_judges_lines && scan.line_breaks().strayed_at.is_some() {
            return Err(scan.unexpected(Expected::End));
        }
        // A case of a few bytes can name a large tower. On many pegs that takes no room.
        disks += if puzzle.rules.pegs() == 3 { puzzle.disks() } else { 0 };
        if disks > MAX_DISKS_IN_ALL_CASES {
            return Err(Fault::Over(Limit::DisksInAllCases).at(offset));
        }
        cases.push(puzzle);
        scan.expect_line_break();
        if is_over(scan, cases.len()) {
            return Ok(cases);
        }
        if cases.len() == MAX_CASES {
            return Err(scan.fault_here(Fault::Over(Limit::Cases)));
        }
    }
}

/// Whether numbers with these counts of digits would together take too long to print or to read.
pub(in crate::format) fn are_too_long(digits: impl Iterator<Item = usize>) -> bool {
    digits.filter(|&digits| digits > LONG_NUMBER_DIGITS).sum::<usize>() > MAX_LONG_DIGITS
}

/// One N a line, from `least` up: a tower from the first peg to the last.
pub(super) fn towers(
    scan: &mut Scanner<'_>,
    rules: Rules,
    least: usize,
) -> Result<Vec<Puzzle>, FaultAt> {
    let case = |scan: &mut Scanner<'_>| {
        let offset = scan.offset();
        tower::under(rules, scan.number(least..=MAX_DISKS, Expected::DiskCount)?)
            .within_reach(scan, offset)
    };
    read(scan, case, |scan, _| scan.at_end())
}

/// Whether the input ends here. Without its `terminator` it is too like others to be detected.
pub(super) fn ends_with(
    scan: &mut Scanner<'_>,
    terminator: impl Fn(&mut Scanner<'_>) -> bool,
) -> bool {
    let mut ahead = scan.clone();
    if terminator(&mut ahead) {
        *scan = ahead;
        return true;
    }
    scan.lacks_terminator = scan.at_end();
    scan.at_end()
}
