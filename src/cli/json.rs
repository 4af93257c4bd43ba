//! What `--json` prints: one object on one line, whose keys that do not apply are absent.

use serde_json::Value;

use crate::{Error, Verdict};

/// The fields stay in the order given, so that `kind` is the first thing a person sees.
pub(super) fn object(fields: &[(&str, Value)]) -> String {
    let present = fields.iter().filter(|(_, value)| !value.is_null());
    let pairs: Vec<_> = present.map(|(key, value)| format!("\"{key}\":{value}")).collect();
    format!("{{{}}}", pairs.join(","))
}

pub(super) fn verdict(verdict: &Verdict) -> String {
    let notes = Some(verdict.notes().collect::<Vec<_>>()).filter(|notes| !notes.is_empty());
    object(&[
        ("kind", verdict.kind().id().into()),
        ("text", verdict.to_string().into()),
        ("faultyMove", verdict.faulty_move().into()),
        ("line", verdict.line().into()),
        ("moves", verdict.moves().into()),
        ("expected", verdict.expected().into()),
        ("found", verdict.found().into()),
        ("cause", verdict.cause().into()),
        ("notes", notes.into()),
    ])
}

pub(super) fn error(text: &str, source: Option<&Error>) -> String {
    object(&[
        ("kind", "error".into()),
        ("text", text.into()),
        ("line", source.and_then(Error::line).into()),
        ("column", source.and_then(Error::column).into()),
    ])
}
