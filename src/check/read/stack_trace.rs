//! Setting aside the stack trace of a crash. Its lines repeat with a few names and numbers changing,
//! just as moves do, and may outnumber them.

/// A crash comes last, and runtimes print at most about a thousand frames.
const MAX_TRACE_BYTES: usize = 1 << 18;

/// Whether a `line` names a place in a program: `File "a.py", line 3`, `at f(A.java:3)`, `/a.js:3`.
fn is_frame(line: &str) -> bool {
    let place = line.trim_end_matches(')').trim_end_matches(|ch: char| ch.is_ascii_digit());
    let is_numbered = place.ends_with(':') || place.ends_with(":line ");
    let has_place = place.len() < line.len() && is_numbered && place.contains('.');
    line.starts_with("File \"")
        || has_place
            && (line.starts_with("at ") || place.contains(['/', '\\']) && !line.contains(' '))
}

/// Whether a `line` beside a frame is part of the same report.
fn is_report(line: &str) -> bool {
    let word = line.split([' ', ':']).next().unwrap_or_default();
    ["Traceback", "[Previous", "Node.js"].contains(&word)
        || word.ends_with("Error")
        || word.ends_with("Exception")
        || line.chars().all(|ch| "^~".contains(ch))
}

/// The text with spaces in place of its stack trace, so that every offset still holds, and where
/// that began. `None` if it has none.
pub(crate) fn without_stack_trace(text: &str) -> Option<(String, usize)> {
    let start = text.len().saturating_sub(MAX_TRACE_BYTES);
    let start = (start..).find(|&offset| text.is_char_boundary(offset))?;
    let tail = &text[start..];
    if !tail.contains('(') || !tail.lines().any(|line| is_frame(line.trim())) {
        return None;
    }
    let (mut kept, mut first) = (text[..start].to_owned(), None);
    // Python quotes a frame's code further in, if it has the file, and Node quotes it as it stands.
    let mut quoted_from = None;
    for line in tail.split_inclusive('\n') {
        let (content, indent) = (line.trim(), line.len() - line.trim_start().len());
        let is_quoted = quoted_from.take().is_some_and(|least| indent >= least);
        if is_frame(content) && !content.starts_with("at ") {
            quoted_from = Some(if content.starts_with("File") { indent + 1 } else { 0 });
        }
        if !content.is_empty() && (is_quoted || is_frame(content) || is_report(content)) {
            first.get_or_insert(kept.len());
            kept.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            kept += line;
        }
    }
    Some((kept, first?))
}
