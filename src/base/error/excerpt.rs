//! The part of a line that the page shows around a fault.

use super::printable;

/// How many characters of the line are kept on each side of the place.
const CONTEXT: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct ExcerptOfLine {
    /// In bytes of the decoded text.
    pub(crate) offset: usize,
    pub(crate) before: String,
    /// The offending value; empty where one is missing.
    pub(crate) marked: String,
    pub(crate) after: String,
}

impl ExcerptOfLine {
    /// `head` is the line up to `offset`, and `tail` is the text from there on.
    pub(super) fn new(offset: usize, head: &str, tail: &str) -> Self {
        let before = match head.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", &head[cut..]),
            None => head.to_owned(),
        };

        let mut rest = tail.chars().take_while(|ch| !matches!(ch, '\n' | '\r')).peekable();
        let mut marked: String = rest.next().into_iter().collect();
        while marked.len() < CONTEXT && marked.starts_with(char::is_numeric) {
            let Some(digit) = rest.next_if(|ch| ch.is_numeric()) else { break };
            marked.push(digit);
        }
        let mut after: String = rest.by_ref().take(CONTEXT).collect();
        after.extend(rest.next().map(|_| '…'));

        let [before, marked, after] = [before, marked, after].map(|part| printable(&part));
        Self { offset, before, marked, after }
    }
}
