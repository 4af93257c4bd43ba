//! Whether a right answer is also written as its judge prints it. The verdict does not depend on
//! that, but someone whose `7.0` a judge has refused needs to hear it.

use std::fmt::{self, Write};

use crate::format::Value;
use crate::problem::Problem;
use crate::text::{Glyphs, skip_heading};

/// Takes the judge's output, and stops the printer at the first character that the user lacks.
struct Comparison<I>(I);

impl<I: Iterator<Item = char>> Write for Comparison<I> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut printed = text.chars().filter(|glyph| !glyph.is_whitespace());
        if printed.all(|glyph| self.0.next() == Some(glyph)) { Ok(()) } else { Err(fmt::Error) }
    }
}

/// Spacing and copied headings aside. An input that no judge would give has no such spelling.
pub(super) fn differs(problem: &Problem, answer: &str) -> bool {
    if !problem.format().suits_its_judge(&problem.0.puzzles) {
        return false;
    }
    let lines = answer.split(['\n', '\r']).map(|line| {
        let mut glyphs = Glyphs::new(line);
        if !line.starts_with(|glyph: char| glyph.is_ascii_digit()) {
            skip_heading(&mut glyphs);
        }
        glyphs.rest()
    });
    let mut written = Comparison(lines.flat_map(str::chars).filter(|glyph| !glyph.is_whitespace()));
    problem.print(&mut written, &mut Value::to_string).is_err() || written.0.next().is_some()
}
