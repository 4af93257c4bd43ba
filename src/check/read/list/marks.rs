//! The punctuation between the words and values of a list.

use super::super::vocabulary::is_letter;
use crate::text::CharCursor;

/// A set of sorts of punctuation.
pub(super) type Marks = u16;
pub(super) const ARROW: Marks = 1;
pub(super) const BACK_ARROW: Marks = 2;
pub(super) const COLON: Marks = 4;
pub(super) const STOP: Marks = 8;
pub(super) const COMMA: Marks = 16;
pub(super) const OPENING: Marks = 32;
pub(super) const CLOSING: Marks = 64;
/// Bars, slashes and the like, which draw boards.
pub(super) const DRAWING: Marks = 128;
pub(super) const ELLIPSIS: Marks = 256;
pub(super) const LINE_END: Marks = 512;
/// Text in a code page that is not decoded, as from a Chinese or Korean console.
pub(super) const GARBLED: Marks = 1024;

/// Passes punctuation, or a comment or a terminal's colour code, which count as none.
pub(super) fn pass(glyphs: &mut CharCursor<'_>, glyph: char, is_in_tag: &mut bool) -> Marks {
    let before = &glyphs.text().as_bytes()[..glyphs.offset()];
    glyphs.next();
    let opens_comment = || {
        let last = before.iter().rev().take(80).find(|&&byte| byte != b' ');
        last.is_none_or(|byte| b",[])".contains(byte)) || before.ends_with(b"  ")
    };
    match glyph {
        '\n' => {
            // Known lines are passed over whole, so nothing of one line may reach into the next.
            *is_in_tag = false;
            if glyphs.text().as_bytes()[before.len()..].starts_with(b"\r\n") {
                glyphs.next();
            }
            LINE_END
        }
        '>' if std::mem::take(is_in_tag) => 0,
        ' ' => 0,
        '>' | '→' => ARROW,
        '←' => BACK_ARROW,
        '<' if matches!(glyphs.peek(), Some('-' | '=')) => BACK_ARROW,
        '<' => {
            *is_in_tag = glyphs.peek().is_some_and(|next| next == '/' || is_letter(next));
            0
        }
        ':' | '?' => COLON,
        '.' if glyphs.eat_word("..") => ELLIPSIS,
        '…' | '⋮' => ELLIPSIS,
        '.' => STOP,
        char::REPLACEMENT_CHARACTER => GARBLED,
        ',' | ';' => COMMA,
        '[' | '(' | '{' => OPENING,
        ']' | ')' | '}' => CLOSING,
        '#' if opens_comment() && glyphs.peek() == Some(' ') => comment(glyphs, "\n"),
        '/' if glyphs.eat('/') => comment(glyphs, "\n"),
        '/' if glyphs.eat('*') => comment(glyphs, "*/"),
        '/' | '|' | '│' => DRAWING,
        '\u{1B}' if glyphs.eat('[') => {
            glyphs.skip_while(|glyph| glyph.is_ascii_digit() || glyph == ';');
            glyphs.next();
            0
        }
        _ => 0,
    }
}

/// A comment says nothing, unless it stands for moves that are left out.
fn comment(glyphs: &mut CharCursor<'_>, end: &str) -> Marks {
    let mut marks = 0;
    while let Some(glyph) = glyphs.peek() {
        if end == "\n" && glyph == '\n' || glyphs.eat_word(end) {
            break;
        }
        if glyph == '…' || glyphs.eat_word("...") {
            marks = ELLIPSIS;
        }
        glyphs.next_if(|next| next == glyph);
    }
    marks
}
