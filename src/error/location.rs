//! From a byte offset to a place that a person can find.

/// How many characters of the line are kept on each side of the place.
const CONTEXT: usize = 32;

/// A place in the user's original text, with the part of its line that surrounds it.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    /// In bytes of the decoded text.
    pub(crate) offset: usize,
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) before: String,
    /// The offending value; empty where one is missing.
    pub(crate) marked: String,
    pub(crate) after: String,
}

impl Location {
    pub(crate) fn new(text: &str, offset: usize) -> Self {
        let (head, tail) = text.split_at(offset);
        let head = head.rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = head.chars().count() + 1;
        let before = match head.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", &head[cut..]),
            None => head.to_owned(),
        };

        let mut rest = tail.chars().take_while(|glyph| !matches!(glyph, '\n' | '\r')).peekable();
        let mut marked: String = rest.next().into_iter().collect();
        while marked.len() < CONTEXT && marked.starts_with(char::is_numeric) {
            let Some(digit) = rest.next_if(|glyph| glyph.is_numeric()) else { break };
            marked.push(digit);
        }
        let mut after: String = rest.by_ref().take(CONTEXT).collect();
        after.extend(rest.next().map(|_| '…'));

        let [before, marked, after] = [before, marked, after].map(|part| printable(&part));
        Self { offset, line: line_of(text, offset), column, before, marked, after }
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
    for glyph in text.chars() {
        let reorders = matches!(glyph, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if reorders || glyph.is_control() && glyph != '\t' {
            shown.extend(glyph.escape_unicode());
        } else {
            shown.push(glyph);
        }
    }
    shown
}
