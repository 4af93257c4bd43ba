//! The moves that the page plays: some of the user's own, and then the shortest way on.

use std::sync::Arc;

use crate::count::Count;
use crate::peg::{Move, Peg};
use crate::rules::{Breach, legal_move};
use crate::solution::{Cursor, Solution};
use crate::state::State;

/// Whose moves a journey begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    /// Nobody's: it is the puzzle's own solution.
    Solver,
    Hand,
    /// A checked list's. The journey ends where its legal moves do.
    List,
}

#[derive(Debug)]
pub(crate) struct Journey {
    pub(crate) author: Author,
    own: Vec<Move>,
    /// How many of `own` have been made, and the state after them.
    made: usize,
    own_state: State,
    /// In the solution that follows `own`. It stays at its start until they have all been made.
    pub(crate) rest: Cursor,
    position: Count,
    length: Count,
}

impl Journey {
    pub(crate) fn shortest(solution: &Solution) -> Self {
        Self::new(Author::Solver, Vec::new(), solution)
    }

    /// A game by hand that has yet to leave `state`.
    pub(crate) fn by_hand(state: State, goal: &Arc<State>) -> Self {
        Self::new(Author::Hand, Vec::new(), &Solution::shortest(&state.into(), goal))
    }

    /// Legal `moves` from `start`, all made.
    pub(crate) fn listed(start: &State, moves: Vec<Move>) -> Self {
        let mut end = start.clone();
        moves.iter().for_each(|made| end.place(made.disk, made.to));
        let end = end.into();
        Self::new(Author::List, moves, &Solution::shortest(&end, &end))
    }

    /// Placed after the last of `own`, which is where `rest` starts.
    fn new(author: Author, own: Vec<Move>, rest: &Solution) -> Self {
        let position = Count::from(own.len() as u64);
        let length = position.plus(rest.length());
        Self {
            author,
            made: own.len(),
            own,
            own_state: rest.start().clone(),
            rest: rest.cursor(),
            position,
            length,
        }
    }

    pub(crate) fn position(&self) -> &Count {
        &self.position
    }

    pub(crate) fn length(&self) -> &Count {
        &self.length
    }

    pub(crate) fn own_moves_made(&self) -> usize {
        self.made
    }

    /// The place in the puzzle's own solution, if that is the journey.
    pub(crate) fn solver_cursor(&self) -> Option<&Cursor> {
        (self.author == Author::Solver).then_some(&self.rest)
    }

    pub(crate) fn state(&self) -> &State {
        if self.made < self.own.len() { &self.own_state } else { self.rest.state() }
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.rest.last_move().or_else(|| self.own[..self.made].last().copied())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.made == self.own.len() && self.rest.next_move().is_none()
    }

    /// Steps, and returns the move as it is seen: reversed when going back.
    #[inline]
    pub(crate) fn step(&mut self, forward: bool) -> Option<Move> {
        if forward {
            let made = self.step_own(true).or_else(|| self.rest.step_forward())?;
            self.position.increment();
            Some(made)
        } else {
            let made =
                self.rest.step_back().map(Move::reversed).or_else(|| self.step_own(false))?;
            self.position.decrement();
            Some(made)
        }
    }

    fn step_own(&mut self, forward: bool) -> Option<Move> {
        let made = if forward {
            *self.own.get(self.made)?
        } else {
            self.own[..self.made].last()?.reversed()
        };
        self.made = if forward { self.made + 1 } else { self.made - 1 };
        self.own_state.place(made.disk, made.to);
        Some(made)
    }

    /// Goes to `position`, or to the end if that is past it.
    pub(crate) fn seek(&mut self, position: Count) {
        self.position = if position > self.length { self.length.clone() } else { position };
        let own = self
            .position
            .to_u64()
            .map_or(self.own.len(), |moves| moves.min(self.own.len() as u64) as usize);
        while self.made != own {
            self.step_own(self.made < own);
        }
        self.rest =
            Cursor::new(self.rest.solution.clone(), self.position.minus(&(own as u64).into()));
    }

    /// The shortest way from here to `goal`.
    pub(crate) fn way_on(&self, goal: &Arc<State>) -> Solution {
        Solution::shortest(&self.state().clone().into(), goal)
    }

    /// Makes a move by hand, forgetting what lay ahead.
    pub(crate) fn play(&mut self, from: Peg, to: Peg, goal: &Arc<State>) -> Result<Move, Breach> {
        let made = legal_move(None, from, to, |peg| self.state().top(peg))?;
        let mut state = self.state().clone();
        state.place(made.disk, to);
        let mut own = self.take_own_moves();
        own.push(made);
        *self = Self::new(Author::Hand, own, &Solution::shortest(&state.into(), goal));
        Ok(made)
    }

    /// Takes back the last move made by hand, and returns it reversed.
    pub(crate) fn undo(&mut self, goal: &Arc<State>) -> Option<Move> {
        self.seek((self.made.checked_sub(1)? as u64).into());
        let undone = self.own[self.made].reversed();
        self.continue_by_shortest(goal);
        Some(undone)
    }

    /// Replaces whatever of the user's own lies ahead with the shortest way to `goal`.
    pub(crate) fn continue_by_shortest(&mut self, goal: &Arc<State>) {
        if self.made < self.own.len() || self.author == Author::List {
            let rest = self.way_on(goal);
            *self = Self::new(Author::Hand, self.take_own_moves(), &rest);
        }
    }

    /// The user's moves that led here. Once the solver has played on, a new game begins.
    fn take_own_moves(&mut self) -> Vec<Move> {
        self.own.truncate(if self.rest.position().is_zero() { self.made } else { 0 });
        std::mem::take(&mut self.own)
    }
}
