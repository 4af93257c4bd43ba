//! What `--json` prints: one object on one line, whose keys that do not apply are absent.

use serde::Serialize;

use crate::Error;

pub(super) fn line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record's keys are all strings")
}

#[derive(Serialize)]
pub(super) struct ErrorRecord<'a> {
    kind: &'static str,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl<'a> ErrorRecord<'a> {
    pub(super) fn new(text: &'a str, source: Option<&Error>) -> Self {
        let (line, column) = (source.and_then(Error::line), source.and_then(Error::column));
        Self { kind: "error", text, line, column }
    }
}
