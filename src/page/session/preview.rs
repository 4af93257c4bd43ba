//! The beginning of a judge's answer, without working out the rest.

use std::fmt::{self, Write};

use crate::base::error::Error;
use crate::format::Value;
use crate::problem::Problem;

const PREVIEW_BYTES: usize = 20_000;

/// Takes text until it is full, and then stops the printer by failing.
struct Preview(String);

impl Write for Preview {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > PREVIEW_BYTES { Err(fmt::Error) } else { Ok(()) }
    }
}

impl Problem {
    /// The answer with `…` wherever something is left out, and whether anything is.
    pub(crate) fn answer_preview(&self) -> Result<(String, bool), Error> {
        self.answer_is_printable()?;
        let (mut preview, mut is_cut) = (Preview(String::new()), false);
        let mut spell = |value: &Value| {
            is_cut |= value.is_long();
            value.abbreviated()
        };
        let is_whole = self.print(&mut preview, &mut spell, None).is_ok();
        let lines = preview.0.rsplit_once('\n').map_or("", |(lines, _)| lines);
        Ok(if is_whole { (lines.to_owned(), is_cut) } else { (format!("{lines}\n…"), true) })
    }
}
