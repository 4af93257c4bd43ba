//! Playing a user's moves by the rules, and noticing the first one that is wasted.

use super::answer::{Answer, Written};
use super::verdict::{Finding, Place};
use crate::error::line_of;
use crate::format::Puzzle;
use crate::peg::{Move, Peg};
use crate::rules::{Breach, legal_move};
use crate::solution::{Cursor, Solution};
use crate::state::State;
use crate::text::Glyphs;

/// The piles as stacks. Finding a top in a [`State`] can take a pass over every disk, and a list
/// could ask for that on each of its millions of moves.
struct Stacks([Vec<u32>; 3]);

impl Stacks {
    fn new(state: &State) -> Self {
        Self(Peg::ALL.map(|peg| state.pile(peg).map(|disk| disk as u32).collect()))
    }

    fn play(&mut self, written: Written, text: &str) -> Result<Move, Breach> {
        let no_such_peg = |offset| Breach::NoSuchPeg(Glyphs::new(text).at(offset).quote());
        let (from, to) = (written.from.map_err(no_such_peg)?, written.to.map_err(no_such_peg)?);
        let top = |peg: Peg| self.0[peg.index()].last().map(|&disk| disk as usize);
        let made = legal_move(written.disk, from, to, top)?;
        self.0[from.index()].pop();
        self.0[to.index()].push(made.disk as u32);
        Ok(made)
    }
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

    let (mut stacks, mut state) = (Stacks::new(&puzzle.start), State::clone(&puzzle.start));
    let mut wasted = None;
    for (written, number) in answer.written_moves().zip(1..) {
        let place = || Place { number, line: line_of(answer.text, written.offset) };
        let made = match stacks.play(written, answer.text) {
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
