//! Four judges whose input is only the size of a tower, or one size a line.

use std::fmt::{self, Write};
use std::num::NonZeroU64;

use super::{many_cases, tower};
use crate::base::error::Alphabet;
use crate::board::Rules;
use crate::format::{Cases, Detection, Puzzle, Question, Spec, print_value};

/// BOJ 1607: `N`, on four pegs. The cost mod 9901.
pub(in crate::format) static BOJ_1607: Spec = Spec {
    id: "boj-1607",
    title: "BOJ 1607",
    example: "8\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(1_000_000),
    detection: Detection::ExplicitOnly,
    read: |scan| Ok(vec![tower::under(Rules::FOUR_PEGS, scan.disk_count()?)]),
    cases: Cases::One,
    question: Question::CostMod(NonZeroU64::new(9901).unwrap()),
    lists_moves: |_| false,
    print: print_value,
    make: |disks, _, _| tower::under(Rules::FOUR_PEGS, disks),
    write,
};

/// BOJ 9942: one N a line, on four pegs. `Case i: cost`.
pub(in crate::format) static BOJ_9942: Spec = Spec {
    id: "boj-9942",
    title: "BOJ 9942",
    example: "6\n4\n10\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(1000),
    detection: Detection::ExplicitOnly,
    read: |scan| many_cases::towers(scan, Rules::FOUR_PEGS, 1),
    cases: Cases::UntilEnd,
    question: Question::Cost,
    lists_moves: |_| false,
    print: |case, out| writeln!(out, "Case {}: {}", case.number, case.value),
    make: |disks, _, _| tower::under(Rules::FOUR_PEGS, disks),
    write,
};

/// UVa 10254 (HDU 1207): one N a line, from 0, on four pegs. One cost a line.
pub(in crate::format) static UVA_10254: Spec = Spec {
    id: "uva-10254",
    title: "UVa 10254",
    example: "7\n0\n100\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(10_000),
    detection: Detection::ExplicitOnly,
    read: |scan| many_cases::towers(scan, Rules::FOUR_PEGS, 0),
    cases: Cases::UntilEnd,
    question: Question::Cost,
    lists_moves: |_| false,
    print: print_value,
    make: |disks, _, _| tower::under(Rules::FOUR_PEGS, disks),
    write,
};

/// HDU 2064: one N a line, by the adjacent rule. One cost a line.
pub(in crate::format) static HDU_2064: Spec = Spec {
    id: "hdu-2064",
    title: "HDU 2064",
    example: "4\n2\n20\n",
    peg_names: Alphabet::Letters,
    judge_max_disks: Some(35),
    detection: Detection::ExplicitOnly,
    read: |scan| many_cases::towers(scan, Rules::ADJACENT, 1),
    cases: Cases::UntilEnd,
    question: Question::Cost,
    lists_moves: |_| false,
    print: print_value,
    make: |disks, _, _| tower::under(Rules::ADJACENT, disks),
    write,
};

fn write(puzzle: &Puzzle, out: &mut String) -> fmt::Result {
    writeln!(out, "{}", puzzle.disks())
}
