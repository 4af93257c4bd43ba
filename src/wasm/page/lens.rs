//! The handle on an open puzzle: reading it, moving through it and playing it.

use wasm_bindgen::prelude::*;

use super::jobs::{pack, unpack};
use super::{failure, list, movement, words};
use crate::error::Fault;
use crate::explain::map;
use crate::limits::Limit;
use crate::peg::Peg;
use crate::session::{Author, Session};
use crate::text::expression::{QUICK_EFFORT, parse_modulus, parse_position};
use crate::wasm::convert::{bytes_of, object, read_problem, verdict_name};

#[wasm_bindgen]
pub struct Lens {
    pub(super) session: Session,
    milliseconds: f64,
}

pub(super) fn peg(index: usize) -> Peg {
    Peg::A.turned(index)
}

fn now() -> f64 {
    web_sys::window().and_then(|window| window.performance()).map_or(0.0, |clock| clock.now())
}

#[wasm_bindgen]
impl Lens {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &JsValue, format: &str, case: usize) -> Result<Self, JsValue> {
        let began = now();
        let session = Session::new(read_problem(source, Some(format))?, case);
        Ok(Self { session, milliseconds: now() - began })
    }

    pub fn summary(&self) -> JsValue {
        let Session { problem, case, solution, .. } = &self.session;
        let (answer, total) = (problem.answer_preview(), solution.length().brief());
        object! {
            format: problem.format().id(),
            alternatives: list(problem.alternatives().iter().map(|format| format.id())),
            notes: list(problem.0.notes.iter().map(|note| words(note))),
            cases: problem.0.puzzles.len(),
            caseIndex: *case,
            disks: solution.start.disks(),
            answer: answer.as_deref().unwrap_or_default(),
            answerFailure: answer.as_ref().err().map(failure),
            total: words(&total),
            totalBrief: total.to_string(),
            milliseconds: self.milliseconds,
        }
    }

    pub fn remainder(&self, modulus: &str) -> Result<JsValue, JsValue> {
        let modulus = parse_modulus(modulus)?;
        let value = self.session.solution.length().remainder(modulus);
        Ok(object! { modulus: modulus.to_string(), value: value.to_string() })
    }

    pub fn position(&self) -> JsValue {
        let journey = self.session.journey();
        let (label, brief) = self.session.labels();
        object! {
            label: label,
            brief: brief,
            length: self.session.length().to_string(),
            share: journey.position().share_of(journey.length()),
            ticks: self.session.ticks() as u32,
            atEnd: journey.is_at_end(),
            state: journey.state().brief(),
            lastMove: journey.last_move().map(movement),
            node: map::node_of(journey.state()),
            ownMoves: journey.own_moves_made(),
            author: match journey.author {
                Author::Solver => "solver",
                Author::Hand => "hand",
                Author::List => "list",
            },
        }
    }

    /// Every letter of the `start`, the `goal` or the `current` state.
    pub fn letters(&self, which: &str) -> String {
        self.state(which).to_string()
    }

    #[wasm_bindgen(js_name = packedTotal)]
    pub fn packed_total(&self) -> Vec<u8> {
        pack(self.session.solution.length())
    }

    #[wasm_bindgen(js_name = packedLength)]
    pub fn packed_length(&self) -> Vec<u8> {
        pack(self.session.journey().length())
    }

    /// Negative `steps` go back.
    pub fn step(&mut self, steps: i32) -> JsValue {
        self.session.step(steps > 0, steps.unsigned_abs() as usize).map(movement).into()
    }

    /// Jumps, or returns false if working out `text` would hold up the page.
    pub fn jump(&mut self, text: &str) -> Result<bool, JsValue> {
        match parse_position(text, self.session.journey().length(), QUICK_EFFORT, &mut |_| ()) {
            Err(error) if *error.fault() == Fault::Over(Limit::Arithmetic) => return Ok(false),
            position => self.session.jump(position?, Some(text)),
        }
        Ok(true)
    }

    #[wasm_bindgen(js_name = jumpToPacked)]
    pub fn jump_to_packed(&mut self, position: &[u8], text: &str) {
        self.session.jump(unpack(position), Some(text));
    }

    pub fn scrub(&mut self, tick: u32) {
        self.session.scrub(tick.into());
    }

    #[wasm_bindgen(js_name = followSolver)]
    pub fn follow_solver(&mut self) {
        self.session.follow_solver();
    }

    pub fn resume(&mut self, state: &str) -> Result<(), JsValue> {
        Ok(self.session.resume(state.parse()?)?)
    }

    pub fn top(&self, index: usize) -> Option<usize> {
        self.session.journey().state().top(peg(index))
    }

    pub fn play(&mut self, from: usize, to: usize) -> JsValue {
        match self.session.play(peg(from), peg(to)) {
            Ok((made, is_closer)) => object! { made: movement(made), isCloser: is_closer },
            Err(breach) => {
                object! { refusal: words(&breach), pegs: list(breach.pegs().into_iter().map(Peg::index)) }
            }
        }
    }

    pub fn undo(&mut self) -> JsValue {
        self.session.undo().map(movement).into()
    }

    pub fn hint(&self) -> JsValue {
        self.session.way_on().cursor().next_move().map(movement).into()
    }

    pub fn remaining(&self) -> String {
        self.session.way_on().length().brief().to_string()
    }

    #[wasm_bindgen(js_name = continueByShortest)]
    pub fn continue_by_shortest(&mut self) {
        self.session.continue_by_shortest();
    }

    pub fn check(&mut self, answer: &JsValue) -> Result<JsValue, JsValue> {
        let (verdict, legal_moves) = self.session.check(&bytes_of(answer)?)?;
        let pegs = verdict.breach().map(|breach| breach.pegs()).unwrap_or_default();
        Ok(object! {
            kind: verdict_name(&verdict),
            words: words(&verdict),
            legalMoves: legal_moves,
            faultyMove: verdict.faulty_move(),
            pegs: list(pegs.into_iter().map(Peg::index)),
        })
    }

    pub fn replay(&mut self, moves: usize) {
        self.session.replay(moves);
    }

    /// The puzzle's text with one disk of the start or the goal on another peg.
    #[wasm_bindgen(js_name = withDisk)]
    pub fn with_disk(&self, end: &str, disk: usize, to: usize) -> String {
        self.session
            .edited(end == "goal", |state| state.place(disk.clamp(1, state.disks()), peg(to)))
    }

    /// The puzzle's text with the start or the goal at a node of a map that shows every disk.
    #[wasm_bindgen(js_name = withNode)]
    pub fn with_node(&self, end: &str, node: usize) -> String {
        self.session.edited(end == "goal", |state| *state = map::state_of(node, state.disks()))
    }
}

impl Lens {
    pub(super) fn state(&self, which: &str) -> &crate::State {
        match which {
            "start" => &self.session.solution.start,
            "goal" => &self.session.solution.goal,
            _ => self.session.journey().state(),
        }
    }
}
