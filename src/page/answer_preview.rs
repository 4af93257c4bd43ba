//! The beginning of a judge's answer, without working out the rest.

use std::fmt::{self, Write};

use crate::base::error::Error;
use crate::format::{Reading, Value};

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
