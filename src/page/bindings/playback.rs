//! Moving through an open puzzle, and playing it.

use wasm_bindgen::prelude::*;

use super::message::{Failure, Words, words};
use super::puzzle::OpenPuzzle;
use super::shape::{shapes, unions};
use crate::page::explain::map;
use crate::page::session::{self, Author, PackedMove, Record};

unions! {
    Author {
        Solver = "solver",
        Hand = "hand",
        List = "list",
    }
}

shapes! {
    /// Disks that travel together; for a single move, the smallest is also the largest.
    struct Block as "Block" {
        smallest: usize,
        largest: usize,
        from: usize,
        to: usize,
    }

    /// Where the board is. Move numbers are text, since they outgrow a Number.
    struct Position as "Position" {
        /// For the move box.
        label: String,
        /// For a sentence.
        brief: String,
        length: String,
        share: f64,
        ticks: usize,
        atEnd: bool,
        state: String,
        lastMove: Option<Block>,
        node: usize,
        author: Author,
        ownMoves: usize,
    }

    /// How a game by hand, or a checked list, stands.
    struct Score as "Score" {
        byHand: usize,
        /// Whether it began at the puzzle's start.
        isFromStart: bool,
        isSolved: bool,
        /// Absent where the distance is out of reach.
        remaining: Option<String>,
    }

    /// An exact place: `steps` past the quick expression `exact`, which the user knows as `label`.
    struct Spot as "Spot" {
        label: String,
        exact: String,
        steps: f64,
    }

    /// All that is needed to come back to the board as it stands.
    struct Place as "Place" {
        author: Author,
        /// In the puzzle's own solution: the place, or where the user's own moves left it.
        departure: Spot,
        /// Among the user's own moves, and the way on from them.
        spot: Option<Spot>,
        origin: Option<String>,
        moves: Option<String>,
    }

    /// Either a move or a refusal.
    struct Attempt as "Attempt" {
        made: Option<Block>,
        isWasted: bool,
        refusal: Option<Words>,
        blamed: Vec<usize>,
    }
}

pub(super) fn block(block: impl Into<session::Block>) -> Block {
    let session::Block { smallest, largest, from, to } = block.into();
    Block { smallest, largest, from, to }
}

fn spot(session::Spot { label, exact, steps }: session::Spot) -> Spot {
    Spot { label, exact, steps: steps as f64 }
}

#[wasm_bindgen]
impl OpenPuzzle {
    pub fn position(&self) -> Position {
        let timeline = self.session.timeline();
        let (label, abbreviated) = self.session.labels();
        Position {
            label,
            brief: abbreviated,
            length: self.session.length().to_string(),
            share: timeline.made().fraction_of(timeline.length()),
            ticks: self.session.ticks() as usize,
            atEnd: timeline.is_at_end(),
            state: timeline.position().abbreviated(),
            lastMove: timeline.last_move().map(block),
            node: timeline.position().state().map_or(0, |_| map::node_of(timeline.position())),
            author: timeline.author,
            ownMoves: timeline.own_moves_made().len(),
        }
    }

    pub fn score(&self) -> Score {
        let (timeline, way) = (self.session.timeline(), &self.session.way);
        Score {
            byHand: timeline.own_moves_made().iter().filter(|own| own.is_by_hand()).count(),
            isFromStart: timeline.origin == *way.start(),
            isSolved: timeline.position() == way.goal(),
            remaining: self.session.remaining().map(|moves| moves.abbreviated().to_string()),
        }
    }

    pub fn place(&self) -> Place {
        let (author, record) = (self.session.timeline().author, self.session.record());
        let (origin, moves) = record.map(|record| (record.origin, record.moves)).unzip();
        Place {
            author,
            departure: spot(self.session.departure()),
            spot: (author != Author::Solver).then(|| spot(self.session.spot())),
            origin: origin.flatten(),
            moves,
        }
    }

    /// The journey's length as a quick expression.
    #[wasm_bindgen(js_name = exactLength)]
    pub fn exact_length(&self) -> String {
        self.session.timeline().length().hexadecimal()
    }

    /// Takes single steps; negative `steps` go back. Returns the last as it is seen.
    pub fn step(&mut self, steps: i32) -> Option<Block> {
        self.session.step(steps > 0, steps.unsigned_abs() as usize).map(block)
    }

    /// Takes one step, in which a whole sub-tower of up to `group` disks counts as one move.
    pub fn stride(&mut self, forward: bool, group: usize) -> Option<Block> {
        self.session.stride(forward, group).map(block)
    }

    /// Goes to a [`Spot`], or returns false if working out `exact` would hold up the page.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, label: String, exact: String, steps: f64) -> Result<bool, Failure> {
        match self.session.go_to(&session::Spot { label, exact, steps: steps as i64 }) {
            Err(error) if error.is_too_slow() => Ok(false),
            outcome => Ok(outcome.map(|()| true)?),
        }
    }

    pub fn scrub(&mut self, tick: u32) {
        self.session.scrub(tick.into());
    }

    #[wasm_bindgen(js_name = followSolver)]
    pub fn follow_solver(&mut self) {
        self.session.follow_solver();
    }

    /// Takes up the game of a [`Place`], which leaves the solution at the present move.
    #[wasm_bindgen(js_name = takeUp)]
    pub fn take_up(&mut self, origin: Option<String>, moves: String) -> Result<(), Failure> {
        Ok(self.session.take_up(&Record { origin, moves })?)
    }

    /// Shows the moves of a verdict on this puzzle.
    #[wasm_bindgen(js_name = playList)]
    pub fn play_list(&mut self, moves: Vec<u32>) {
        self.session.play_list(moves.into_iter().map(PackedMove).collect());
    }

    pub fn top(&self, peg: usize) -> Option<usize> {
        self.session.timeline().position().top(peg)
    }

    pub fn play(&mut self, from: usize, to: usize) -> Attempt {
        let outcome = self.session.play(from, to);
        let (made, refusal) = (outcome.as_ref().ok(), outcome.as_ref().err());
        Attempt {
            made: made.map(|&(step, _)| block(step)),
            isWasted: made.is_some_and(|&(_, is_wasted)| is_wasted),
            refusal: refusal.map(|violation| words(violation)),
            blamed: refusal.map(|violation| violation.pegs()).unwrap_or_default(),
        }
    }

    pub fn hint(&self) -> Option<Block> {
        self.session.hint().map(block)
    }

    #[wasm_bindgen(js_name = continueByShortest)]
    pub fn continue_by_shortest(&mut self) {
        self.session.continue_by_shortest();
    }
}
