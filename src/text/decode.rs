//! From the bytes of a file to text.

use std::borrow::Cow;

use crate::base::error::{Error, Fault};
use crate::base::limits::{Limit, MAX_TEXT_BYTES};

pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    /// Whether some bytes could not be decoded, and became U+FFFD.
    pub(crate) is_damaged: bool,
}

/// Passes on the `length` of a text, unless it is too long to be read.
pub(crate) fn within_limit(length: usize) -> Result<usize, Error> {
    if length > MAX_TEXT_BYTES {
        return Err(Fault::Over(Limit::TextBytes).into());
    }
    Ok(length)
}

/// A byte order mark chooses UTF-16, and anything else is UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, Error> {
    within_limit(bytes.len())?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    Ok(Decoded { text, is_damaged })
}

/// The error for the first sign in `text` that it was saved in another encoding, if it has one.
pub(crate) fn not_utf8(text: &str) -> Option<Error> {
    let first = [text.find('\u{FFFD}'), text.find('\0')].into_iter().flatten().min()?;
    Some(Fault::NotUtf8.at(first).located_in(text))
}
