//! The beginning of a judge's answer, without working out the rest, and what its lines mean.

use std::fmt::{self, Write};

use serde::Serialize;
use tsify::Tsify;

use crate::base::error::Error;
use crate::format::{Question, Reading, Value};

const PREVIEW_BYTES: usize = 20_000;

/// Takes text until it is full, and then stops the printer by failing.
struct Preview(String);

impl Write for Preview {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > PREVIEW_BYTES { Err(fmt::Error) } else { Ok(()) }
    }
}

/// The answer with `…` wherever something is left out, and whether anything is.
pub(crate) fn answer_preview(reading: &Reading) -> Result<(String, bool), Error> {
    reading.check_answer_length()?;
    let (mut preview, mut is_cut) = (Preview(String::new()), false);
    let mut spell = |value: &Value| {
        is_cut |= value.is_long();
        value.abbreviated()
    };
    let is_whole = reading.print_answer(&mut preview, &mut spell, None).is_ok();
    let lines = preview.0.rsplit_once('\n').map_or("", |(lines, _)| lines);
    Ok(if is_whole { (lines.to_owned(), is_cut) } else { (format!("{lines}\n…"), true) })
}

/// What a line of a judge's answer gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum AnswerLine {
    Total,
    Remainder,
    BestPeg,
    EachMove,
    MovesLeft,
    IsOnTheWay,
    MoveNumber,
    State,
    Move,
    PileSizes,
}

/// The meaning of each of the first lines of `preview`.
pub(crate) fn answer_lines(reading: &Reading, preview: &str) -> Vec<AnswerLine> {
    use AnswerLine::*;
    match reading.question() {
        Question::Cost if (reading.format.spec().lists_moves)(&reading.puzzles[0]) => {
            let has_total_first = preview.starts_with(|ch: char| ch.is_ascii_digit());
            if has_total_first { vec![Total, EachMove] } else { vec![EachMove] }
        }
        Question::Cost => vec![Total],
        Question::CostMod(_) => vec![Remainder],
        Question::PegAndCostMod(_) => vec![BestPeg, Remainder],
        Question::CostIfOnTheWay => vec![MovesLeft],
        Question::IsOnTheWay => vec![IsOnTheWay],
        Question::MoveNumberOnTheWay => vec![MoveNumber],
        Question::StateAtMoveNumber => vec![State],
        Question::MoveAtMoveNumber => vec![Move],
        Question::PilesAtMoveNumber => vec![PileSizes],
    }
}

/// Whether the question is one puzzle's total, and no judge would take this input.
pub(crate) fn asks_only_for_total(reading: &Reading) -> bool {
    reading.question() == Question::Cost
        && reading.puzzles.len() == 1
        && !reading.format.suits_its_judge(&reading.puzzles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;

    #[test]
    fn a_long_answer_is_cut_visibly_at_a_line() {
        let preview =
            |input| answer_preview(Problem::read(input, None).unwrap().reading()).unwrap();
        assert_eq!(preview("2"), ("3\n1 2\n1 3\n2 3".into(), false));
        let whole = Problem::read("20", None).unwrap().answer().unwrap().to_string();
        let (cut, is_cut) = preview("20");
        assert!(is_cut && cut.ends_with("\n…") && whole.starts_with(cut.trim_end_matches('…')));
        assert!(preview("456").1);
    }
}
