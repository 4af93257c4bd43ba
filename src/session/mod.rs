//! One puzzle as the page holds it, and everything that a user can do to it.

mod journey;
mod odometer;
mod preview;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use journey::{Author, Journey};
use odometer::Odometer;

use crate::check::Verdict;
use crate::count::{Brief, Count};
use crate::error::{Error, Fault};
use crate::explain::board::Bands;
use crate::peg::{Move, Peg};
use crate::problem::Problem;
use crate::rules::Breach;
use crate::solution::Solution;
use crate::state::State;

/// The scrubber has a stop for each move up to this many, and for each 0.01% beyond.
const MOST_TICKS: u64 = 10_000;

#[derive(Debug)]
pub(crate) struct Session {
    pub(crate) problem: Problem,
    pub(crate) case: usize,
    pub(crate) solution: Solution,
    journey: Journey,
    /// The journey's length, ready for every frame's sentence.
    length: Brief,
    odometer: Odometer,
    bands: Option<Bands>,
    /// The legal moves of the list that was last checked.
    checked: Vec<Move>,
}

impl Session {
    /// Opens `case`, counted from 0, or the last if there are fewer.
    pub(crate) fn new(problem: Problem, case: usize) -> Self {
        let case = case.min(problem.0.puzzles.len() - 1);
        let puzzle = &problem.0.puzzles[case];
        let (solution, moment) = (puzzle.solve(), puzzle.moment.clone());
        let (journey, length) = (Journey::shortest(&solution), solution.length().brief());
        let (odometer, bands, checked) = Default::default();
        let mut session =
            Self { problem, case, solution, journey, length, odometer, bands, checked };
        if !moment.is_zero() {
            session.jump(moment, None);
        }
        session
    }

    pub(crate) fn journey(&self) -> &Journey {
        &self.journey
    }

    pub(crate) fn length(&self) -> &Brief {
        &self.length
    }

    /// The position for the move box, and a form that fits a sentence.
    pub(crate) fn labels(&self) -> (String, String) {
        self.odometer.labels(self.journey.position())
    }

    pub(crate) fn bands(&mut self, rows: usize) -> (&Bands, &State) {
        self.bands.take_if(|bands| bands.rows != rows);
        let state = self.journey.state();
        (self.bands.get_or_insert_with(|| Bands::new(state, rows)), state)
    }

    /// Takes up to `steps` steps, and returns the last as it is seen.
    pub(crate) fn step(&mut self, forward: bool, steps: usize) -> Option<Move> {
        let step = |_| {
            let made = self.journey.step(forward)?;
            self.odometer.count_step(forward);
            if let Some(bands) = &mut self.bands {
                bands.follow(made);
            }
            Some(made)
        };
        (0..steps).map_while(step).last()
    }

    /// Goes to `position`, which the user may have asked for as an `expression`.
    pub(crate) fn jump(&mut self, position: Count, expression: Option<&str>) {
        self.journey.seek(position);
        self.odometer = Odometer::at(self.journey.position(), expression);
        self.bands = None;
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.journey.length().to_u64().map_or(MOST_TICKS, |length| length.min(MOST_TICKS))
    }

    pub(crate) fn scrub(&mut self, tick: u64) {
        let position = Count(&self.journey.length().0 * tick / self.ticks().max(1));
        let share = format!("{}.{:02}", tick / 100, tick % 100);
        self.jump(
            position,
            Some(&format!("{}%", share.trim_end_matches('0').trim_end_matches('.'))),
        );
    }

    /// Returns to the puzzle's own solution.
    pub(crate) fn follow_solver(&mut self) {
        if self.journey.author != Author::Solver {
            self.reroute(|journey, solution| *journey = Journey::shortest(solution));
        }
    }

    /// Takes up a game by hand at `state`.
    pub(crate) fn resume(&mut self, state: State) -> Result<(), Error> {
        let goal = self.solution.goal.disks();
        if state.disks() != goal {
            return Err(Fault::SizeMismatch { start: state.disks(), goal }.into());
        }
        self.reroute(|journey, solution| *journey = Journey::by_hand(state, &solution.goal));
        Ok(())
    }

    /// Makes a move by hand, and says whether it got closer to the goal.
    pub(crate) fn play(&mut self, from: Peg, to: Peg) -> Result<(Move, bool), Breach> {
        let before = self.way_on();
        let made = self.journey.play(from, to, &self.solution.goal)?;
        self.reroute(|_, _| ());
        Ok((made, self.journey.rest.solution.length() < before.length()))
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        self.reroute(|journey, solution| journey.undo(&solution.goal))
    }

    pub(crate) fn continue_by_shortest(&mut self) {
        self.reroute(|journey, solution| journey.continue_by_shortest(&solution.goal));
    }

    /// The shortest way from the board as it stands to the goal.
    pub(crate) fn way_on(&self) -> Solution {
        self.journey.way_on(&self.solution.goal)
    }

    /// Judges an answer, and says how many legal moves it lists.
    pub(crate) fn check(&mut self, answer: &[u8]) -> Result<(Verdict, usize), Error> {
        self.checked.clear();
        let verdict =
            self.problem.check_case(self.case, answer, &mut |made| self.checked.push(made))?;
        Ok((verdict, self.checked.len()))
    }

    /// Shows the checked list after this many of its moves.
    pub(crate) fn replay(&mut self, moves: usize) {
        let list = self.checked.clone();
        self.reroute(|journey, solution| *journey = Journey::listed(&solution.start, list));
        self.jump((moves as u64).into(), None);
    }

    /// The text of this puzzle with the start, or the goal, changed by `edit`.
    pub(crate) fn edited(&self, is_goal: bool, edit: impl FnOnce(&mut State)) -> String {
        let mut ends = [self.solution.start.clone(), self.solution.goal.clone()];
        edit(Arc::make_mut(&mut ends[usize::from(is_goal)]));
        format!("{}\n{}\n", ends[0], ends[1])
    }

    /// Lets `change` alter the journey, and renews what is derived from it.
    fn reroute<T>(&mut self, change: impl FnOnce(&mut Journey, &Solution) -> T) -> T {
        let outcome = change(&mut self.journey, &self.solution);
        self.length = self.journey.length().brief();
        self.odometer = Odometer::at(self.journey.position(), None);
        self.bands = None;
        outcome
    }
}
