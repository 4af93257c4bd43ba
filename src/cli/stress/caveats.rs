//! Notes on a failure: why it needs its input, or why the program may still pass its judge.

use crate::cases::input::Input;
use crate::format::OTHER_NAMES;
use crate::solve::classic::Route;

/// The notes on an `input` that a program failed, under this `--format`.
pub(super) fn about(format: &str, input: &Input) -> Vec<String> {
    let puzzle = &input.puzzle;
    if input.cases().len() > 1 {
        let hint =
            "note: no fewer cases fail; check that all are read, and that each starts afresh";
        return vec![hint.into()];
    }
    let others =
        OTHER_NAMES.iter().filter(|it| it.format == format && !it.disks.contains(&puzzle.disks()));
    let mut notes: Vec<_> = others
        .map(|judge| {
            let (title, id, least, most) = (judge.title, judge.id, judge.disks.start(), judge.disks.end());
            format!("note: {title} asks only for N from {least} to {most}; for that judge use --format {id}")
        })
        .collect();
    if format == "uva-10795" && puzzle.solve().solution().is_some_and(|it| it.route == Route::Twice)
    {
        notes.push(
            "note: the largest disk moves twice here, and the judge's data may not test that"
                .into(),
        );
    }
    notes
}
