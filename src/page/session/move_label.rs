//! Naming a move whose number is too long to print on every frame.

use serde::Serialize;
use tsify::Tsify;

use crate::base::count::Count;
use crate::page::brief::{PRINTED_BITS, brief};

/// A longer expression is no easier to read than the ends of the number itself.
const LONGEST_ANCHOR: usize = 48;

/// A move number, exactly, in a form that can be saved: `steps` past the number `exact`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct MoveIndex {
    /// What the user knows that number by.
    pub(crate) label: String,
    /// An expression that is quick to work out.
    pub(crate) exact: String,
    pub(crate) steps: i64,
}

impl MoveIndex {
    pub(super) fn start() -> Self {
        MoveLabel::default().move_index(&Count::ZERO)
    }
}

/// The last move number jumped to and the steps taken since: `2^9999999-1` and 5 make `2^9999999-1+5`,
/// which is exact and can be typed in again.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveLabel {
    anchor: String,
    /// The anchor's value, if its text is cut or slow to work out.
    value: Option<Count>,
    steps: i64,
}

/// How a jump was asked for.
#[derive(Clone, Copy)]
pub(super) struct Expression<'a> {
    pub(super) text: &'a str,
    pub(super) is_quick: bool,
}

impl MoveLabel {
    pub(super) fn at(moves: &Count, expression: Option<Expression<'_>>) -> Self {
        let typed = expression.filter(|typed| typed.text.len() <= LONGEST_ANCHOR);
        let anchor = match typed {
            Some(typed) => typed.text.trim().trim_end_matches('.').to_owned(),
            None => moves.abbreviated().to_string(),
        };
        let value = typed.is_none_or(|typed| !typed.is_quick).then(|| moves.clone());
        Self { anchor, value, steps: 0 }
    }

    pub(super) fn count(&mut self, steps: i64) {
        self.steps += steps;
    }

    /// The number for the move box.
    pub(super) fn label(&self, moves: &Count) -> String {
        let Self { anchor, steps, .. } = self;
        match steps {
            _ if moves.bits() <= PRINTED_BITS => moves.to_string(),
            0 => anchor.clone(),
            _ => format!("{anchor}{steps:+}"),
        }
    }

    /// The number for a caption.
    pub(super) fn brief(&self, moves: &Count) -> String {
        if moves.bits() <= PRINTED_BITS { brief(moves) } else { self.label(moves) }
    }

    pub(super) fn move_index(&self, moves: &Count) -> MoveIndex {
        if moves.bits() <= PRINTED_BITS {
            return MoveIndex { label: moves.to_string(), exact: moves.to_string(), steps: 0 };
        }
        let exact = self.value.as_ref().map_or_else(|| self.anchor.clone(), Count::hexadecimal);
        MoveIndex { label: self.anchor.clone(), exact, steps: self.steps }
    }
}
