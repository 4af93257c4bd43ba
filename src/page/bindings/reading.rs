//! Reading a text, and all that follows from the text as a whole.

use std::hash::{DefaultHasher, Hash, Hasher};

use wasm_bindgen::prelude::*;

use super::message::{Failure, Words, words};
use super::puzzle::OpenPuzzle;
use super::shape::{ToJs, shapes};
use super::texts::{Progress, reporter};
use crate::base::error::Error;
use crate::board::Rules;
use crate::format::{Format, Puzzle, Request};
use crate::problem::Problem;
use crate::solve::search;

/// In nanoseconds: as much arithmetic as the page's own thread takes on, for a text and for a check.
const QUICK: (u64, u64) = (60_000_000, 10_000_000);

impl ToJs for OpenPuzzle {
    fn to_js(self) -> JsValue {
        self.into()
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
        /// Whether the rules are the user's to choose, rather than the judge's.
        takesRules: bool,
        /// Whether checking an answer is work for a worker.
        isHeavy: bool,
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

    struct Opened as "Opened" {
        puzzle: OpenPuzzle,
        summary: Summary,
    }
}

pub(super) fn rules_of(variant: &str, pegs: usize) -> Result<Rules, Error> {
    Rules::new(variant.parse()?, pegs)
}

/// Reads as the format picked for this text while it fits, and otherwise as the menu says. Without
/// `progress` this is the page's own thread, and there is no result if it would be held up.
#[wasm_bindgen]
pub fn open(
    text: &[u8],
    menu: &str,
    pick: Option<String>,
    variant: &str,
    pegs: usize,
    progress: Option<Progress>,
) -> Result<Option<Opened>, Failure> {
    let (rules, effort) =
        (rules_of(variant, pegs)?, if progress.is_some() { u64::MAX } else { QUICK.0 });
    let read = |id: &str| {
        let format = Some(id).filter(|&id| id != "auto").map(str::parse).transpose()?;
        Problem::read_as(text, Request { format, rules, effort })
    };
    let by_menu = read(menu);
    let pick = pick.filter(|id| !by_menu.as_ref().is_ok_and(|it| it.format().id() == id));
    let (problem, is_picked) = match (pick.as_deref().map(read), by_menu) {
        (Some(Err(error)), _) | (None | Some(Err(_)), Err(error)) if error.is_too_slow() => {
            return Ok(None);
        }
        (Some(Ok(problem)), _) => (problem, true),
        (_, Ok(problem)) => (problem, false),
        (Some(Err(error)), _) | (None, Err(error)) => return Err(error.into()),
    };

    // A game may need the distance from anywhere, even where the puzzle itself needs no search.
    let Puzzle { rules, goal, .. } = &problem.0.puzzles[0];
    let searching = search::positions(*rules, goal.disks()).filter(|_| rules.pegs() > 3);
    match (searching, &progress) {
        (Some(_), Some(progress)) => drop(search::distances(*rules, goal, &mut reporter(progress))),
        (Some(positions), None) if 400 * positions as u64 > effort => return Ok(None),
        _ => {}
    }
    let is_tower = |format: &&Format| format.id() == "tower";
    let tower = problem.alternatives().iter().find(is_tower).and_then(|_| read("tower").ok());
    let summary = summary(&problem, is_picked, tower.map(|tower| tower.0.puzzles[0].disks()));
    Ok(Some(Opened { puzzle: OpenPuzzle::of(problem), summary }))
}

fn summary(problem: &Problem, is_picked: bool, tower_meant: Option<usize>) -> Summary {
    let mut hasher = DefaultHasher::new();
    problem.0.puzzles.hash(&mut hasher);
    let preview = problem.answer_preview();
    let (answer, is_cut) = preview.clone().unwrap_or_default();
    Summary {
        fingerprint: format!("{} {}", problem.format(), hasher.finish()),
        format: problem.format().id().into(),
        takesRules: problem.format().takes_rules(),
        isHeavy: problem.0.puzzles.iter().map(Puzzle::effort).sum::<u64>() > QUICK.1,
        isPicked: is_picked,
        alternatives: problem
            .alternatives()
            .iter()
            .chain(problem.offers())
            .map(|other| other.id().into())
            .collect(),
        towerMeant: tower_meant,
        notes: problem.0.notes.iter().map(|note| words(note)).collect(),
        cases: problem.0.puzzles.len(),
        answer,
        isAnswerCut: is_cut,
        answerFailure: preview.err().map(Failure::from),
        modulus: problem.format().spec().question.modulus().map(|modulus| modulus.to_string()),
    }
}
