//! From a byte offset to a line and a column that a person can find.

use super::excerpt::Excerpt;

/// Where something is in the user's original text.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) excerpt: Excerpt,
}

impl Location {
    pub(crate) fn new(text: &str, offset: usize) -> Self {
        let head = text[..offset].rsplit(['\n', '\r']).next().unwrap_or_default();
        Self {
            line: line_of(text, offset),
            column: head.chars().count() + 1,
            excerpt: Excerpt::new(offset, head, &text[offset..]),
        }
    }
}

/// The line that holds `offset`, counted from 1. LF, CRLF and CR each end one line.
pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |&at: &usize| match bytes[at] {
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    (0..offset).filter(ends_line).count() + 1
}

/// `text` with the characters that would steer a terminal, or reorder a line, spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for ch in text.chars() {
        let reorders = matches!(ch, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if reorders || ch.is_control() && ch != '\t' {
            shown.extend(ch.escape_unicode());
        } else {
            shown.push(ch);
        }
    }
    shown
}
