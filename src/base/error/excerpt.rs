//! The part of a line that the page shows around a fault.

use super::printable;

/// How many characters of the line are kept on each side of the fault.
const CONTEXT: usize = 32;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Excerpt {
    /// In bytes of the decoded text.
    offset: usize,
    before: String,
    /// The offending value; empty where one is missing.
    marked: String,
    after: String,
}

impl Excerpt {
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
