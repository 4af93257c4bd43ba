//! Playing a user's moves by the rules, and noticing the first one that is wasted.

use super::answer::{Answer, Written};
use super::verdict::{Finding, Place};
use crate::error::line_of;
use crate::format::Puzzle;
use crate::peg::Move;
use crate::solution::{Cursor, Solution};
use crate::state::State;
use crate::text::Glyphs;
use crate::way::{Breach, Position, Rules, Stacks};

fn play(stacks: &mut Stacks, written: Written, text: &str) -> Result<Move, Breach> {
    let no_such_peg = |offset| Breach::NoSuchPeg(Glyphs::new(text).at(offset).quote());
    let (from, to) = (written.from.map_err(no_such_peg)?, written.to.map_err(no_such_peg)?);
    Ok(Move { disk: stacks.play(written.disk, (from.index(), to.index()))?.disk, from, to })
}

/// Judges a list of moves. `watch` sees each legal one.
pub(super) fn judge(puzzle: &Puzzle, answer: &Answer<'_>, watch: &mut dyn FnMut(Move)) -> Finding {
    // There are at most two shortest paths, so a move gets closer exactly if it stays on one.
    let (once, twice) = Solution::routes(&puzzle.start, &puzzle.goal);
    let shortest =
        twice.iter().fold(once.length(), |length, twice| length.min(twice.length())).clone();
    let paths = [Some(once), twice].into_iter().flatten();
    let mut paths: Vec<Cursor> =
        paths.filter(|path| *path.length() == shortest).map(|path| path.cursor()).collect();

    let (mut stacks, mut state) =
        (Stacks::new(Rules::CLASSIC, &Position::of(&puzzle.start)), State::clone(&puzzle.start));
    let mut wasted = None;
    for (written, number) in answer.written_moves().zip(1..) {
        let place = || Place { number, line: line_of(answer.text, written.offset) };
        let made = match play(&mut stacks, written, answer.text) {
            Ok(made) => made,
            Err(breach) => return Finding::Illegal { place: place(), breach },
        };
        watch(made);
        state.place(made.disk, made.to);
        paths.retain_mut(|path| path.step_forward() == Some(made));
        if paths.is_empty() && wasted.is_none() {
            wasted = Some((place(), made));
        }
    }

    let moves = answer.moves;
    let rest = Solution::shortest(&state.into(), &puzzle.goal);
    match wasted {
        _ if !rest.length().is_zero() => {
            Finding::Incomplete { moves, needed: rest.length().brief(), wasted }
        }
        Some(wasted) => Finding::Longer { moves, shortest: shortest.window(0) as usize, wasted },
        None => Finding::ShortestList { moves },
    }
}
