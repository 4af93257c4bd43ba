//! From the bytes of a file to text.

use std::borrow::Cow;

use crate::base::error::{Error, Fault};
use crate::base::limits::{Limit, MAX_TEXT_BYTES};

/// The words of a BOJ heading in CP949, which Korean Windows still saves as "ANSI". No other
/// non-ASCII text can change a reading, so the rest of the code page is not needed.
const CP949_WORDS: [(&[u8], &str); 4] = [
    (b"\xBF\xB9\xC1\xA6", "예제"),
    (b"\xC0\xD4\xB7\xC2", "입력"),
    (b"\xC3\xE2\xB7\xC2", "출력"),
    (b"\xBA\xB9\xBB\xE7", "복사"),
];

/// Mending makes a text longer. Past this much it is no text at all, and a bad byte becomes `?`.
const MAX_GROWTH: usize = 1 << 16;

/// Passes on the `length` of a text, unless it is too long to be read.
pub(crate) fn within_limit(length: usize) -> Result<usize, Error> {
    if length > MAX_TEXT_BYTES {
        return Err(Fault::Over(Limit::TextBytes).into());
    }
    Ok(length)
}

/// Decodes UTF-8, or UTF-16 of either byte order, and drops a byte-order mark. Bytes that are
/// neither become U+FFFD, for the reader to locate.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    within_limit(bytes.len())?;
    let zeros_from =
        |first| bytes.iter().take(64).skip(first).step_by(2).filter(|&&b| b == 0).count();
    // Without a mark, UTF-16 shows in the zero half of each ASCII character.
    let is_wide =
        |zeros, others| bytes.len().is_multiple_of(2) && zeros > others + bytes.len().min(64) / 8;
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        _ if is_wide(zeros_from(1), zeros_from(0)) => utf16(bytes, u16::from_le_bytes),
        _ if is_wide(zeros_from(0), zeros_from(1)) => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

/// Room for a whole text, taken at once: growing by doubling would need up to three times as much.
fn room_for(bytes: usize) -> Result<String, Error> {
    let mut text = String::new();
    text.try_reserve_exact(bytes).map_err(|_| Fault::Over(Limit::Memory))?;
    Ok(text)
}

#[inline(never)]
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, Error> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    // `echo >> file` in a Unix shell leaves a lone line feed.
    let cut_short = odd_byte.iter().map(|&byte| byte.is_ascii_whitespace().then_some('\n'));
    let chars = chars.chain(cut_short).map(|ch| ch.unwrap_or(char::REPLACEMENT_CHARACTER));
    let mut text = room_for(chars.clone().map(char::len_utf8).sum())?;
    chars.for_each(|ch| text.push(ch));
    Ok(text.into())
}

fn utf8(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if let Ok(text) = simdutf8::basic::from_utf8(bytes) {
        return Ok(text.into());
    }
    let (mut text, mut rest) = (room_for(bytes.len() + MAX_GROWTH + 4)?, bytes);
    while let Some(chunk) = rest.utf8_chunks().next() {
        text.push_str(chunk.valid());
        rest = &rest[chunk.valid().len()..];
        let may_grow = text.len() + rest.len() < bytes.len() + MAX_GROWTH;
        let word = CP949_WORDS.iter().find(|(code, _)| may_grow && rest.starts_with(code));
        // A Latin-1 no-break space.
        let is_space = chunk.invalid() == [0xA0] && text.as_bytes().last().is_none_or(u8::is_ascii);
        let (length, mended) = match word {
            Some((code, word)) => (code.len(), *word),
            None if rest.is_empty() => break,
            None => (
                chunk.invalid().len(),
                if is_space {
                    " "
                } else if may_grow {
                    "\u{FFFD}"
                } else {
                    "?"
                },
            ),
        };
        text.push_str(mended);
        rest = &rest[length..];
    }
    Ok(text.into())
}
