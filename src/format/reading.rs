//! An input that has been read: its cases, their ways, and the judge's answer.

use std::fmt::{self, Write};
use std::sync::{Arc, OnceLock};

use super::spec::PrintedCase;
use super::{Format, Listed, Puzzle, Question, Value};
use crate::base::error::{Alphabet, Error, Fault};
use crate::base::limits::{Limit, MAX_LISTED_MOVES};
use crate::solve::{Cache, Way};
use crate::text::InputNote;

/// A text read as one format.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) format: Format,
    /// One for each case, and at least one.
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) notes: Vec<InputNote>,
    /// What the text, or its judge, calls the pegs.
    pub(crate) peg_names: Alphabet,
    /// The other formats that fit, best first.
    pub(crate) alternatives: Vec<Format>,
    pub(crate) cache: Arc<Cache>,
    /// Most inputs have one case, whose way is asked for many times. Keeping every case's way would
    /// double the memory that a long input takes.
    pub(super) first_way: OnceLock<Way>,
}

/// One case of an input, with its way and what is asked about it.
#[derive(Clone)]
pub(crate) struct Case<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) way: Way,
    pub(crate) question: Question,
    pub(crate) format: Format,
}

impl Case<'_> {
    pub(crate) fn answer(&self) -> Value {
        self.question.answer(self.puzzle, &self.way)
    }
}

impl Reading {
    pub(crate) fn new(format: Format, puzzles: Vec<Puzzle>, notes: Vec<InputNote>) -> Self {
        let (alternatives, cache, first_way) = Default::default();
        let peg_names = format.spec().peg_names;
        Self { format, puzzles, notes, peg_names, alternatives, cache, first_way }
    }

    pub(crate) fn question(&self) -> Question {
        self.format.spec().question
    }

    /// The effort of solving every case.
    pub(crate) fn effort(&self) -> u64 {
        self.puzzles.iter().map(Puzzle::effort).sum()
    }

    /// Solves the case at `index`, counted from 0.
    pub(crate) fn case(&self, index: usize) -> Case<'_> {
        let puzzle = &self.puzzles[index];
        let solve = || puzzle.solve_with(self.cache.clone());
        let way = if index == 0 { self.first_way.get_or_init(solve).clone() } else { solve() };
        Case { puzzle, way, question: self.question(), format: self.format }
    }

    /// Solves each case in turn.
    pub(crate) fn cases(&self) -> impl ExactSizeIterator<Item = Case<'_>> {
        (0..self.puzzles.len()).map(|index| self.case(index))
    }

    /// Refuses an answer that would list too many moves.
    pub(crate) fn check_answer_length(&self) -> Result<(), Error> {
        let lists_too_many = |(index, puzzle)| {
            (self.format.spec().lists_moves)(puzzle)
                && self.case(index).way.length().saturating_usize() > MAX_LISTED_MOVES
        };
        if self.puzzles.iter().enumerate().any(lists_too_many) {
            return Err(Error::from(Fault::Over(Limit::ListedMoves)).in_format(self.format.id()));
        }
        Ok(())
    }

    /// Writes the judge's answer, with each case's value turned into text by `spell`. If moves are
    /// `listed`, they stand in for the solver's own.
    pub(crate) fn print_answer(
        &self,
        out: &mut dyn Write,
        spell: &mut dyn FnMut(&Value) -> String,
        listed: Option<Listed<'_>>,
    ) -> fmt::Result {
        self.cases().zip(1..).try_for_each(|(case, number)| {
            let (puzzle, way, value) = (case.puzzle, &case.way, &spell(&case.answer()));
            (self.format.spec().print)(&PrintedCase { number, puzzle, way, value, listed }, out)
        })
    }
}
