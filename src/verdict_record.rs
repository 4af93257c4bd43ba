//! A verdict as the command's `--json` and the npm package give it.

use serde::Serialize;

use crate::Verdict;

/// Keys that do not apply are absent.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct VerdictRecord<'a> {
    kind: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    faulty_move: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faulty_parts: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<String>,
}

impl<'a> From<&'a Verdict> for VerdictRecord<'a> {
    fn from(verdict: &'a Verdict) -> Self {
        Self {
            kind: verdict.kind().id(),
            text: verdict.to_string(),
            faulty_move: verdict.faulty_move(),
            line: verdict.line(),
            moves: verdict.moves(),
            expected: verdict.expected(),
            found: verdict.found(),
            cause: verdict.cause(),
            faulty_parts: verdict.faulty_parts(),
            notes: verdict.notes().collect(),
            pattern: verdict.pattern(),
            optimal: verdict.optimal().map(ToString::to_string),
            remaining: verdict.remaining().map(ToString::to_string),
        }
    }
}
