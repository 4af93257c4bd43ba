//! Where the final answer is, in a response that also holds reasoning.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum Container {
    Tag,
    /// `moves = [ … ]`
    NamedList,
    Fence,
}

/// The last place where `needle`, given in lower case, stands in any case.
fn rfind(text: &str, needle: &str) -> Option<usize> {
    let is_here = |&offset: &usize| {
        let found = text.as_bytes().get(offset..offset + needle.len());
        found.is_some_and(|found| found.eq_ignore_ascii_case(needle.as_bytes()))
    };
    let first = needle.chars().next()?;
    // A search for one byte is quick, and in a long plain list it is all there is to do.
    text.contains(first)
        .then(|| text.rmatch_indices(first).map(|(offset, _)| offset).find(is_here))?
}

/// What is left of `text` after its thinking, and within its last answer tag if it has one.
pub(in crate::check) fn answer_range(text: &str) -> (Range<usize>, Option<Container>) {
    let end_of_thought = ["</think>", "</thinking>"]
        .iter()
        .filter_map(|tag| Some(rfind(text, tag)? + tag.len()))
        .max();
    let start = end_of_thought.filter(|&end| !text[end..].trim().is_empty()).unwrap_or(0);
    let Some(tag) = rfind(&text[start..], "<answer>") else { return (start..text.len(), None) };
    let start = start + tag + "<answer>".len();
    (
        start..rfind(&text[start..], "</answer>").map_or(text.len(), |end| start + end),
        Some(Container::Tag),
    )
}

/// The parts of `text[from..]` that may hold the final list, likeliest first.
pub(in crate::check) fn lists(text: &str, from: usize) -> Vec<(Range<usize>, Container)> {
    let mut parts: Vec<_> =
        named_lists(text, from).take(4).map(|part| (part, Container::NamedList)).collect();
    if text[from..].contains('`') {
        let marks: Vec<usize> =
            text[from..].match_indices("```").map(|(offset, _)| from + offset).collect();
        let fences = marks.chunks(2).rev().take(4).map(|marks| {
            let end = marks.get(1).copied().unwrap_or(text.len());
            // The rest of its first line names a language.
            let (start, inside) = (marks[0] + 3, &text[marks[0] + 3..end]);
            let title = inside
                .split_once('\n')
                .map(|(title, _)| title)
                .filter(|title| !title.trim().contains(' '));
            (start + title.map_or(0, str::len)..end, Container::Fence)
        });
        parts.extend(fences);
    }
    parts
}

/// Each `moves = [`, last first, up to its closing bracket.
fn named_lists(text: &str, from: usize) -> impl Iterator<Item = Range<usize>> {
    let is_named = move |&offset: &usize| {
        let name = text[..offset].trim_end().strip_suffix(['=', ':']).unwrap_or_default();
        let name = name.trim_end_matches([' ', '"', '\'', '*']).as_bytes().last_chunk::<5>();
        name.is_some_and(|name| name.eq_ignore_ascii_case(b"moves"))
    };
    let searched = if text[from..].contains('[') { &text[from..] } else { "" };
    searched.rmatch_indices('[').map(move |(offset, _)| from + offset).filter(is_named).map(
        |start| {
            let (mut depth, mut is_in_comment) = (0, false);
            let end = text[start..].bytes().position(|byte| {
                is_in_comment = byte == b'#' || is_in_comment && byte != b'\n';
                depth += if is_in_comment {
                    0
                } else {
                    i32::from(byte == b'[') - i32::from(byte == b']')
                };
                depth == 0
            });
            start..end.map_or(text.len(), |end| start + end + 1)
        },
    )
}
