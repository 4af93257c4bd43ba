//! What each judge promises about its inputs, and what it warns of, beyond what its format can say.
//! A right program may rely on a promise, so no test breaks one.

use std::ops::RangeInclusive;

use crate::base::count::Count;
use crate::base::random::Random;
use crate::board::{Position, Rules, Variant};
use crate::format::{Format, Puzzle};

/// The sizes for a format that has no judge.
const DISKS_WITHOUT_A_JUDGE: RangeInclusive<usize> = 1..=1000;
/// Luogu P1242 promises that no answer is longer.
const LUOGU_MOVES: u64 = 32_767;

pub(crate) fn disks(format: Format) -> RangeInclusive<usize> {
    if let Some(judge) = format.other_name() {
        return judge.disks.clone();
    }
    match (format.id(), format.spec().judge_max_disks) {
        ("reasoning-gym", _) => 1..=15,
        ("uva-10254", Some(most)) => 0..=most,
        (_, Some(most)) => 1..=most,
        (_, None) => DISKS_WITHOUT_A_JUDGE,
    }
}

/// Whether the judge could give this puzzle.
pub(super) fn are_kept(format: Format, puzzle: &Puzzle) -> bool {
    match format.id() {
        "kattis-endoftheworld" => puzzle.is_on_the_way(&puzzle.start, 1),
        "luogu-p1242" => *puzzle.solve().length() <= LUOGU_MOVES.into(),
        "reasoning-gym" => puzzle.start != puzzle.goal,
        _ => true,
    }
}

/// Whether the judge warns that a larger disk may lie on a smaller one.
pub(super) fn warns_of_bad_stacking(format: Format) -> bool {
    format.id() == "kattis-thathanoi"
}

/// A puzzle that the judge could give, from one of `hanoi gen`, which is released as it is.
pub(super) fn fitted(format: Format, puzzle: Puzzle, random: &mut Random) -> Puzzle {
    let disks = puzzle.disks();
    let mut on_the_way = |puzzle: &Puzzle, most: &Count| {
        let way = puzzle.solve();
        let moves = random.count_below(&way.length().min(most).clone().successor());
        way.walk_within(moves).position().clone()
    };
    match format.id() {
        "kattis-endoftheworld" => {
            let whole = Puzzle { start: Position::tower(disks, 0, 3), ..puzzle };
            Puzzle { start: on_the_way(&whole, &Count::power_of_two(disks)), ..whole }
        }
        "luogu-p1242" if !are_kept(format, &puzzle) => {
            Puzzle { goal: on_the_way(&puzzle, &LUOGU_MOVES.into()), ..puzzle }
        }
        "reasoning-gym" => {
            let pegs = 3 + random.below(3);
            let from = random.below(pegs as u64);
            let to = (from + 1 + random.below(pegs as u64 - 1)) % pegs;
            let [start, goal] = [from, to].map(|peg| Position::tower(disks, peg, pegs));
            let rules = Rules::new(Variant::Classic, pegs).expect("three to five pegs are allowed");
            Puzzle { rules, start, goal, ..puzzle }
        }
        _ if warns_of_bad_stacking(format) => {
            Puzzle { is_well_stacked: random.below(4) > 0, ..puzzle }
        }
        _ => puzzle,
    }
}
