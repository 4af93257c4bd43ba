//! Whether a right answer is also written as its judge prints it. Unless grading is strict the
//! verdict does not depend on that, but someone whose `7.0` a judge has refused needs to hear it.

use std::fmt::{self, Write};

use crate::format::{Listed, Reading, Value};
use crate::text::{CharCursor, skip_heading};

/// Takes the judge's output, and stops the printer at the first character that the user lacks.
struct Comparison<'a> {
    rest: &'a str,
    /// Whether only spaces at the ends of lines may differ, rather than any spacing.
    is_strict: bool,
}

impl Comparison<'_> {
    /// Passes `ch`, or what may stand for it.
    fn pass(&mut self, ch: char) -> Option<()> {
        self.rest = match (self.is_strict, ch) {
            (false, ' ' | '\n') => self.rest,
            (false, _) => self.rest.trim_start().strip_prefix(ch)?,
            (true, '\n') => {
                let rest = self.rest.trim_start_matches([' ', '\t', '\r']);
                rest.strip_prefix('\n').or(rest.is_empty().then_some(rest))?
            }
            (true, _) => self.rest.strip_prefix(ch)?,
        };
        Some(())
    }
}

impl Write for Comparison<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        match self.rest.split_at_checked(text.len()) {
            Some((head, rest)) if are_equal(head.as_bytes(), text.as_bytes()) => self.rest = rest,
            _ => text.chars().try_for_each(|ch| self.pass(ch)).ok_or(fmt::Error)?,
        }
        Ok(())
    }
}

/// For slices of one length. In WebAssembly `==` goes a byte at a time, and took a fifth of a check.
fn are_equal(one: &[u8], other: &[u8]) -> bool {
    one.iter().zip(other).fold(0, |differences, (a, b)| differences | a ^ b) == 0
}

/// Unless `is_strict`, spacing and copied headings do not count, and an input that no judge would
/// give has no such spelling. The judge takes any shortest list, so the user's own is `listed`.
pub(crate) fn differs(
    reading: &Reading,
    mut answer: &str,
    listed: Option<Listed<'_>>,
    is_strict: bool,
) -> bool {
    if !is_strict {
        if !reading.format.suits_its_judge(&reading.puzzles) {
            return false;
        }
        answer = without_headings(answer);
    }
    let differs_with = |listed| {
        let mut written = Comparison { rest: answer, is_strict };
        reading.print_answer(&mut written, &mut Value::to_string, listed).is_err()
            || !written.rest.trim().is_empty()
    };
    // The solver's own list is the usual one, and is far quicker to write.
    differs_with(None) && (listed.is_none() || differs_with(listed))
}

/// `answer` without the headings and the fence that may have been copied along with it.
fn without_headings(answer: &str) -> &str {
    let mut chars = CharCursor::new(answer);
    chars.skip_spaces();
    while chars.peek().is_some_and(|ch| !ch.is_ascii_digit()) && skip_heading(&mut chars).is_some()
    {
        chars.skip_spaces();
    }
    chars.rest().trim_end().trim_end_matches(['`', '~'])
}
