//! Finding the values that an answer states, among a console's noise or in a sentence.

use super::vocabulary::{self, Sense, fold};
use crate::base::error::{Fault, FaultAt};
use crate::base::limits::{Limit, MAX_CASES};
use crate::text::{CharCursor, Literal, skip_heading};

/// Words that judges or programs print in place of a number.
const VALUE_WORDS: [&str; 6] = ["NO", "INF", "INFINITY", "NAN", "TRUE", "FALSE"];
/// A line of more words than this only mentions its number, and does not give it as the answer.
const MAX_WORDS_IN_LINE: usize = 9;
/// A text of more words than this is prose.
const MAX_WORDS_IN_TEXT: usize = 30;

#[derive(Default)]
pub(in crate::check) struct Numbers {
    /// Where each value is.
    pub(in crate::check) offsets: Vec<usize>,
    /// Whether the text has numbers, but gives none of them as its answer.
    pub(in crate::check) is_prose: bool,
    /// Whether some line holds several.
    pub(in crate::check) has_rows: bool,
}

#[derive(Default)]
struct Line {
    values: Vec<usize>,
    words: usize,
    words_after_value: usize,
    speaks_of_total: bool,
    /// Whether the last value counts or names disks.
    is_about_disks: bool,
}

/// No format has more than three values a case.
const MAX_VALUES: usize = 3 * MAX_CASES;

fn read_line(chars: &mut CharCursor<'_>) -> Line {
    let (mut line, mut is_labelled, mut word) = (Line::default(), false, String::new());
    let (mut may_be_signed, mut previous) = (true, Sense::None);
    while let Some(ch) = chars.peek().filter(|&ch| ch != '\n') {
        let offset = chars.offset();
        // A dash that touches the value before it, as in `1-3`, only joins the two.
        let is_sign =
            ch == '-' && may_be_signed && chars.peek_second().is_some_and(char::is_alphanumeric);
        may_be_signed = !ch.is_alphanumeric();
        if !is_sign && !ch.is_alphanumeric() {
            chars.next();
            if ch == '\u{1B}' {
                chars.skip_while(|ch| ch != '\n' && !ch.is_ascii_alphabetic());
                chars.next_if(|ch| ch != '\n');
            }
            continue;
        }
        chars.eat('-');
        word.clear();
        let is_number = Literal::skip(chars);
        while !is_number
            && let Some(letter) = chars.next_if(|ch| ch.is_alphanumeric() && !ch.is_ascii_digit())
        {
            if word.len() < 40 {
                word.push(fold(letter));
            }
        }
        may_be_signed = false;
        if is_number && std::mem::take(&mut is_labelled) {
            continue;
        }
        if is_number || VALUE_WORDS.contains(&word.as_str()) && line.words == 0 {
            if line.values.len() <= MAX_VALUES {
                line.values.push(offset);
            }
            (line.words_after_value, line.is_about_disks) = (0, previous == Sense::Disk);
            previous = Sense::None;
            continue;
        }
        let sense =
            if line.words < MAX_WORDS_IN_TEXT { vocabulary::sense_of(&word) } else { Sense::None };
        (is_labelled, previous) = (sense == Sense::Step, sense);
        line.speaks_of_total |= matches!(sense, Sense::Total | Sense::Moves | Sense::Final)
            || word.contains(['총', '횟', '회']);
        // Two letters after a number are the pegs of its move.
        let is_second_peg = word.len() == 1 && line.words_after_value == 1;
        line.is_about_disks |= (sense == Sense::Disks && line.words_after_value == 0
            || is_second_peg)
            && !line.values.is_empty();
        line.words += usize::from(!is_labelled);
        line.words_after_value += 1;
    }
    chars.next();
    line
}

pub(in crate::check) fn find(mut chars: CharCursor<'_>) -> Result<Numbers, FaultAt> {
    // A number among other words is the answer only if nothing else is: `The result is 47`, but not
    // `Process finished with exit code 0`.
    let (mut stated, mut mentioned) = (Vec::new(), Vec::new());
    let (mut words, mut has_numbers, mut has_bare, mut has_rows) = (0, false, false, false);
    while chars.peek().is_some() {
        if !has_numbers {
            skip_heading(&mut chars);
        }
        let line = read_line(&mut chars);
        has_numbers |= !line.values.is_empty();
        let is_plain =
            line.words <= MAX_WORDS_IN_LINE && line.words_after_value <= 2 && !line.is_about_disks;
        if line.words == 0 {
            has_rows |= line.values.len() > 1;
            has_bare |= !line.values.is_empty();
            stated.extend(line.values);
        } else if is_plain && line.speaks_of_total {
            stated.extend(line.values.last());
        } else if is_plain && line.values.len() == 1 && mentioned.len() < MAX_CASES {
            mentioned.push(line.values[0]);
        } else {
            words += line.words;
        }
        if let Some(&offset) = stated.get(MAX_VALUES) {
            return Err(Fault::Over(Limit::Cases).at(offset));
        }
    }
    let offsets = if words > MAX_WORDS_IN_TEXT && !has_bare {
        Vec::new()
    } else if stated.is_empty() {
        mentioned
    } else {
        stated
    };
    Ok(Numbers { is_prose: offsets.is_empty() && has_numbers && words > 0, offsets, has_rows })
}
