//! The handle on an open puzzle: reading it, answering it and checking answers to it.

use std::hash::{DefaultHasher, Hash, Hasher};

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::message::{Failure, Words, words};
use super::shape::{shapes, unions};
use super::texts::{Progress, reporter};
use crate::check::{Grading, VerdictKind};
use crate::count::decimal;
use crate::error::Error;
use crate::format::{Format, Value};
use crate::problem::Problem;
use crate::session::{OwnMove, Session};
use crate::text::expression::parse_modulus;

unions! {
    VerdictKind {
        Correct = "correct",
        Wrong = "wrong",
        Illegal = "illegal",
        Incomplete = "incomplete",
        Longer = "longer",
    }
}

shapes! {
    /// What stays the same while a text is open.
    struct Summary as "Summary" {
        /// The same for two texts that ask the same question.
        fingerprint: String,
        format: String,
        /// Whether the format is the one picked for this text, and not the menu's.
        isPicked: bool,
        alternatives: Vec<String>,
        /// The size of the tower that a number which was read as a state may have meant.
        towerMeant: Option<usize>,
        notes: Vec<Words>,
        cases: usize,
        answer: String,
        isAnswerCut: bool,
        answerFailure: Option<Failure>,
        /// The judge's, if it asks for a remainder.
        modulus: Option<String>,
    }

    /// What stays the same while one of its cases is shown.
    struct Case as "Case" {
        index: usize,
        disks: usize,
        pegs: usize,
        total: Words,
        totalBrief: String,
        /// How many digits the total has, if it is cut.
        cutDigits: Option<usize>,
    }

    struct Remainder as "Remainder" {
        modulus: String,
        value: String,
    }

    struct Verdict as "Verdict" {
        kind: VerdictKind,
        words: Words,
        faultyMove: Option<usize>,
        /// After how many of the list's moves the fault is to be seen.
        faultShowsAt: Option<usize>,
        pegs: Vec<usize>,
        /// The legal moves, for `playList`.
        moves: Uint32Array,
    }
}

#[wasm_bindgen]
pub struct OpenPuzzle {
    problem: Problem,
    is_picked: bool,
    tower_meant: Option<usize>,
    case: usize,
    pub(super) session: Session,
}

fn read(text: &[u8], format: &str) -> Result<Problem, Error> {
    Problem::read(text, Some(format).filter(|&id| id != "auto").map(str::parse).transpose()?)
}

/// Reads as the format picked for this text while it fits, and otherwise as the menu says.
fn read_picked(text: &[u8], menu: &str, pick: Option<&str>) -> Result<(Problem, bool), Error> {
    let by_menu = read(text, menu);
    let Some(pick) = pick.filter(|&id| !by_menu.as_ref().is_ok_and(|it| it.format().id() == id))
    else {
        return Ok((by_menu?, false));
    };
    match read(text, pick) {
        Ok(problem) => Ok((problem, true)),
        Err(error) => by_menu.map(|problem| (problem, false)).or(Err(error)),
    }
}

/// At the move that the case asks about.
fn session_of(problem: &Problem, case: usize) -> Session {
    let puzzle = &problem.0.puzzles[case];
    let mut session = Session::new(puzzle.solve());
    session.jump(puzzle.moment.clone(), None);
    session
}

#[wasm_bindgen]
impl OpenPuzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &[u8], menu: &str, pick: Option<String>) -> Result<Self, Failure> {
        let (problem, is_picked) = read_picked(text, menu, pick.as_deref())?;
        let is_tower = |format: &&Format| format.id() == "tower";
        let tower = problem.alternatives().iter().find(is_tower).map(|_| read(text, "tower"));
        let tower_meant = tower.transpose()?.map(|tower| tower.0.puzzles[0].disks());
        Ok(Self { session: session_of(&problem, 0), problem, is_picked, tower_meant, case: 0 })
    }

    pub fn summary(&self) -> Summary {
        let problem = &self.problem;
        let mut hasher = DefaultHasher::new();
        problem.0.puzzles.hash(&mut hasher);
        let preview = problem.answer_preview();
        let (answer, is_cut) = preview.clone().unwrap_or_default();
        Summary {
            fingerprint: format!("{} {}", problem.format(), hasher.finish()),
            format: problem.format().id().into(),
            isPicked: self.is_picked,
            alternatives: problem.alternatives().iter().map(|other| other.id().into()).collect(),
            towerMeant: self.tower_meant,
            notes: problem.0.notes.iter().map(|note| words(note)).collect(),
            cases: problem.0.puzzles.len(),
            answer,
            isAnswerCut: is_cut,
            answerFailure: preview.err().map(Failure::from),
            modulus: problem.format().0.question.modulus().map(|modulus| modulus.to_string()),
        }
    }

    /// Shows a case, counted from 0, or the last if there are fewer.
    #[wasm_bindgen(js_name = selectCase)]
    pub fn select_case(&mut self, index: usize) -> Case {
        let index = index.min(self.problem.0.puzzles.len() - 1);
        if index != self.case {
            (self.case, self.session) = (index, session_of(&self.problem, index));
        }
        let way = &self.session.way;
        let total = way.length().brief();
        Case {
            index,
            disks: way.start().disks(),
            pegs: way.rules().pegs(),
            total: words(&total),
            totalBrief: total.to_string(),
            cutDigits: total.is_cut().then_some(total.digits),
        }
    }

    /// Goes to the move that the case asks about, which for most formats is the start.
    pub fn rewind(&mut self) {
        self.session.follow_solver();
        self.session.jump(self.problem.0.puzzles[self.case].moment.clone(), None);
    }

    pub fn remainder(&self, modulus: &str) -> Result<Remainder, Failure> {
        let modulus = parse_modulus(modulus)?;
        let value = self.session.way.length().remainder(modulus);
        Ok(Remainder { modulus: modulus.to_string(), value: value.to_string() })
    }

    /// The total as a quick expression.
    #[wasm_bindgen(js_name = exactTotal)]
    pub fn exact_total(&self) -> String {
        self.session.way.length().hexadecimal()
    }

    #[wasm_bindgen(js_name = wholeAnswer)]
    pub fn whole_answer(&self, progress: &Progress) -> Result<String, Failure> {
        self.problem.answer_is_printable()?;
        let mut answer = String::new();
        // Writing to a string cannot fail.
        let mut spell = |value: &Value| match value {
            Value::Count(count) => decimal::print(count, &mut reporter(progress)),
            _ => value.to_string(),
        };
        let _ = self.problem.print(&mut answer, &mut spell, None);
        Ok(answer)
    }

    pub fn check(&self, answer: &[u8]) -> Result<Verdict, Failure> {
        let mut moves = Vec::new();
        let mut watch = |made| moves.push(OwnMove::new(made, true).0);
        let verdict =
            self.problem.check_case(self.case, answer, Grading::default(), Some(&mut watch))?;
        // An illegal move cannot be made, so the board stops just before it.
        let unmade = usize::from(verdict.breach().is_some());
        Ok(Verdict {
            kind: verdict.kind(),
            words: words(&verdict),
            faultyMove: verdict.faulty_move(),
            faultShowsAt: verdict.faulty_move().map(|number| number - unmade),
            pegs: verdict.breach().map(|breach| breach.pegs()).unwrap_or_default(),
            moves: moves[..].into(),
        })
    }

    /// A second handle at the same place, which can move without disturbing this one.
    pub fn fork(&self) -> Self {
        Self { problem: self.problem.clone(), session: self.session.clone(), ..*self }
    }
}
