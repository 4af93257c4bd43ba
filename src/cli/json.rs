//! What `--json` prints: one object on one line, whose keys that do not apply are absent.

use serde::Serialize;

use crate::Error;

pub(super) fn line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record's keys are all strings")
}

#[derive(Serialize)]
struct ErrorRecord<'a> {
    kind: &'static str,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

pub(super) fn error(text: &str, source: Option<&Error>) -> String {
    line(&ErrorRecord {
        kind: "error",
        text,
        line: source.and_then(Error::line),
        column: source.and_then(Error::column),
    })
}
