//! Playing by hand, and writing such a game down.

use super::journey::{Author, Journey, OwnMove};
use super::{Session, Spot};
use crate::base::count::Count;
use crate::base::error::{Error, Expected, Fault};
use crate::board::{Breach, Position, Stacks, Step, letter};
use crate::solve::Way;
use crate::text::Glyphs;

/// A game that has run longer than this, by the solver's moves or a list's, starts afresh from
/// where it stands when the user next moves.
const MOST_KEPT_MOVES: usize = 10_000;

/// A game as it is saved and linked.
pub(crate) struct Record {
    /// Where it began, unless that is where it left the solution.
    pub(crate) origin: Option<String>,
    /// Two peg letters a move: capitals by hand, small letters by the solver.
    pub(crate) moves: String,
}

impl Session {
    fn way_from(&self, position: &Position) -> Option<Way> {
        Way::between(self.way.rules(), position, self.way.goal()).ok()
    }

    /// The shortest way from the board as it stands to the goal, if that is within reach.
    pub(crate) fn way_on(&self) -> Option<Way> {
        self.way_from(self.journey.position())
    }

    /// The moves left from the board as it stands, if that is within reach.
    pub(crate) fn remaining(&self) -> Option<Count> {
        match self.journey.rest() {
            Some(rest) => Some(rest.way.length().minus(rest.made())),
            None => self.way_on().map(|way| way.length().clone()),
        }
    }

    /// The next move of a shortest way.
    pub(crate) fn hint(&self) -> Option<Step> {
        self.journey.rest().cloned().or_else(|| Some(self.way_on()?.walk()))?.next()
    }

    /// Makes a move by hand, forgetting what lay ahead, and says whether it is known to be wasted.
    pub(crate) fn play(&mut self, from: usize, to: usize) -> Result<(Step, bool), Breach> {
        let top = |peg| self.journey.position().top(peg);
        let made = self.way.rules().legal_move(None, (from, to), top)?;
        let before = self.remaining();
        let (origin, mut own) = self.game_so_far();
        own.push(OwnMove::new(made, true));
        let mut end = self.journey.position().clone();
        end.place(made.disk, to);
        self.begin_game(origin, own, &end);
        Ok((made, before.zip(self.remaining()).is_some_and(|(before, after)| after >= before)))
    }

    /// Replaces whatever of the user's own lies ahead with the shortest way to the goal.
    pub(crate) fn continue_by_shortest(&mut self) {
        if self.journey.rest().is_none() {
            let (origin, own) = self.game_so_far();
            self.begin_game(origin, own, &self.journey.position().clone());
        }
    }

    /// Where the game began and every move since, the solver's included.
    fn game_so_far(&mut self) -> (Position, Vec<OwnMove>) {
        let journey = &self.journey;
        let is_leaving = journey.author == Author::Solver;
        if is_leaving {
            self.departure = (self.spot(), journey.position().clone());
        }
        if is_leaving || journey.made().clamped() > MOST_KEPT_MOVES {
            return (journey.position().clone(), Vec::new());
        }
        let followed = journey.rest().map(|rest| rest.way.walk().take(rest.made().clamped()));
        let followed = followed.into_iter().flatten().map(|step| OwnMove::new(step, false));
        (journey.origin.clone(), journey.own_moves_made().iter().copied().chain(followed).collect())
    }

    /// Shows a game after the last of its `own` moves, which lead to `end`.
    fn begin_game(&mut self, origin: Position, own: Vec<OwnMove>, end: &Position) {
        let made = own.len() as u64;
        let rest = self.way_from(end);
        self.set_out(Journey::new(Author::Hand, origin, own, rest.as_ref()));
        self.jump(made.into(), None);
    }

    /// Shows a checked list's legal moves, from their beginning.
    pub(crate) fn play_list(&mut self, moves: Vec<OwnMove>) {
        self.departure = (Spot::start(), self.way.start().clone());
        self.set_out(Journey::new(Author::List, self.way.start().clone(), moves, None));
    }

    pub(crate) fn record(&self) -> Option<Record> {
        let Journey { author: Author::Hand, origin, own, .. } = &self.journey else { return None };
        let letters = own.iter().flat_map(|own| {
            let pegs = [own.step().from, own.step().to].map(letter);
            pegs.map(|peg| if own.is_by_hand() { peg } else { peg.to_ascii_lowercase() })
        });
        let origin = (*origin != self.departure.1).then(|| origin.to_string());
        Some(Record { origin, moves: letters.collect() })
    }

    /// Takes up a recorded game, which leaves the solution at the present place.
    pub(crate) fn take_up(&mut self, Record { origin, moves }: &Record) -> Result<(), Error> {
        let (rules, here) = (self.way.rules(), self.journey.position().clone());
        let origin = origin.as_ref().map_or(Ok(here.clone()), |text| rules.parse_position(text))?;
        if origin.disks() != here.disks() {
            return Err(Fault::SizeMismatch { start: origin.disks(), goal: here.disks() }.into());
        }
        let mut stacks = Stacks::new(rules, &origin);
        let mut play = |pair: &[u8]| {
            let peg = |byte: &u8| usize::from(byte.to_ascii_uppercase().wrapping_sub(b'A'));
            let made = stacks.play(None, (peg(&pair[0]), peg(pair.get(1)?))).ok()?;
            Some(OwnMove::new(made, pair[0].is_ascii_uppercase()))
        };
        let own: Vec<_> = moves.as_bytes().chunks(2).map_while(&mut play).collect();
        if 2 * own.len() < moves.len() {
            return Err(Glyphs::new(moves)
                .at(2 * own.len())
                .unexpected(Expected::Move)
                .fault
                .into());
        }
        self.departure = (self.spot(), here);
        self.begin_game(origin, own, &stacks.position());
        Ok(())
    }
}
