//! One puzzle as the page holds it, and everything that a user can do to it.

mod game;
mod journey;
mod odometer;
mod preview;
mod strides;

#[cfg(test)]
mod tests;

pub(crate) use game::Record;
pub(crate) use journey::{Author, Journey, OwnMove};
use odometer::Odometer;
pub(crate) use odometer::{Expression, Spot};
pub(crate) use strides::Block;

use crate::base::count::{Brief, Count};
use crate::base::error::{Error, Fault};
use crate::base::limits::Limit;
use crate::board::{Position, Step};
use crate::page::explain::board::Bands;
use crate::solve::Way;
use crate::text::expression::{QUICK_EFFORT, parse_position};

/// The scrubber has a stop for each move up to this many, and for each 0.01% beyond.
const MOST_TICKS: u64 = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct Session {
    pub(crate) way: Way,
    journey: Journey,
    /// The journey's length, ready for every frame's sentence.
    length: Brief,
    odometer: Odometer,
    bands: Option<Bands>,
    /// Where the user's own moves left the solution.
    departure: (Spot, Position),
}

impl Session {
    pub(crate) fn new(way: Way) -> Self {
        Self {
            journey: Journey::shortest(&way),
            length: way.length().brief(),
            odometer: Odometer::at(&Count::ZERO, None),
            bands: None,
            departure: (Spot::start(), way.start().clone()),
            way,
        }
    }

    pub(crate) fn journey(&self) -> &Journey {
        &self.journey
    }

    pub(crate) fn length(&self) -> &Brief {
        &self.length
    }

    /// The move number for the move box, and a form that fits a sentence.
    pub(crate) fn labels(&self) -> (String, String) {
        self.odometer.labels(self.journey.made())
    }

    /// The place in the journey.
    pub(crate) fn spot(&self) -> Spot {
        self.odometer.spot(self.journey.made())
    }

    /// The place in the puzzle's own solution: the present one, or the one that the user left.
    pub(crate) fn departure(&self) -> Spot {
        if self.journey.author == Author::Solver { self.spot() } else { self.departure.0.clone() }
    }

    pub(crate) fn bands(&mut self, rows: usize) -> (&Bands, &Position) {
        self.bands.take_if(|bands| bands.rows != rows);
        let position = self.journey.position();
        (self.bands.get_or_insert_with(|| Bands::new(position, rows)), position)
    }

    /// Takes up to `steps` steps, and returns the last as it is seen.
    pub(crate) fn step(&mut self, forward: bool, steps: usize) -> Option<Step> {
        let step = |_| {
            let made = self.journey.step(forward)?;
            self.odometer.count(if forward { 1 } else { -1 });
            if let Some(bands) = &mut self.bands {
                bands.follow(made);
            }
            Some(made)
        };
        (0..steps).map_while(step).last()
    }

    /// Goes to the place after `moves` moves, which the user may have asked for as an `expression`.
    pub(crate) fn jump(&mut self, moves: Count, expression: Option<Expression<'_>>) {
        self.journey.seek(moves);
        self.odometer = Odometer::at(self.journey.made(), expression);
        self.bands = None;
    }

    /// Fails, without moving, if `spot` is past the end or would be slow to work out.
    pub(crate) fn go_to(&mut self, Spot { label, exact, steps }: &Spot) -> Result<(), Error> {
        let anchor = parse_position(exact, self.journey.length(), QUICK_EFFORT, &mut |_| ())?;
        let moves = anchor.offset_by(*steps);
        if self.journey.solver_walk().is_some_and(|walk| walk.is_far_from(&moves)) {
            return Err(Fault::Over(Limit::Arithmetic).into());
        }
        self.jump(moves, None);
        self.odometer =
            Odometer::at(&anchor, Some(Expression { text: label, is_quick: label == exact }));
        self.odometer.count(*steps);
        Ok(())
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.journey.length().to_u64().map_or(MOST_TICKS, |length| length.min(MOST_TICKS))
    }

    pub(crate) fn scrub(&mut self, tick: u64) {
        let share = format!("{}.{:02}", tick / 100, tick % 100);
        let text = &format!("{}%", share.trim_end_matches('0').trim_end_matches('.'));
        let moves = self.journey.length().scaled(tick, self.ticks().max(1));
        self.jump(moves, Some(Expression { text, is_quick: true }));
    }

    /// Returns to the puzzle's own solution, at its start.
    pub(crate) fn follow_solver(&mut self) {
        if self.journey.author != Author::Solver {
            self.set_out(Journey::shortest(&self.way));
        }
    }

    /// The text of this puzzle with the start, or the goal, changed by `edit`.
    pub(crate) fn edited(&self, is_goal: bool, edit: impl FnOnce(&mut Position)) -> String {
        let mut ends = [self.way.start().clone(), self.way.goal().clone()];
        edit(&mut ends[usize::from(is_goal)]);
        format!("{}\n{}\n", ends[0], ends[1])
    }

    /// Takes another journey, and renews what is derived from it.
    fn set_out(&mut self, journey: Journey) {
        self.length = journey.length().brief();
        self.odometer = Odometer::at(journey.made(), None);
        self.journey = journey;
        self.bands = None;
    }
}
