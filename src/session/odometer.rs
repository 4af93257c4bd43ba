//! Naming a position that is too long to print on every frame.

use crate::count::Count;

/// Positions of up to this many bits, about a thousand digits, are printed in full.
const PRINTED_BITS: usize = 3400;
/// A longer expression is no easier to read than the ends of the number itself.
const LONGEST_ANCHOR: usize = 48;

/// The last place jumped to and the steps taken since: `2^9999999-1` and 5 make `2^9999999-1+5`,
/// which is exact and can be typed in again.
#[derive(Debug, Default)]
pub(super) struct Odometer {
    anchor: String,
    steps: i64,
}

impl Odometer {
    /// After a jump to `position`, which may have been asked for as an `expression`.
    pub(super) fn at(position: &Count, expression: Option<&str>) -> Self {
        let expression = expression.map(|text| text.trim().trim_end_matches('.'));
        let anchor = match expression.filter(|text| text.len() <= LONGEST_ANCHOR) {
            Some(text) => text.to_owned(),
            None => position.brief().to_string(),
        };
        Self { anchor, steps: 0 }
    }

    pub(super) fn count_step(&mut self, forward: bool) {
        self.steps += if forward { 1 } else { -1 };
    }

    /// The position for the move box, and a form that fits a sentence.
    pub(super) fn labels(&self, position: &Count) -> (String, String) {
        if position.bits() <= PRINTED_BITS {
            return (position.to_string(), position.brief().to_string());
        }
        let Self { anchor, steps } = self;
        let label = if *steps == 0 { anchor.clone() } else { format!("{anchor}{steps:+}") };
        (label.clone(), label)
    }
}
