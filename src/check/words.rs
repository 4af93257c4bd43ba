//! The few words that change what the numbers around them mean.

use crate::text::Glyphs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// The next number is a disk.
    Disk,
    Disks,
    /// Korean names the disk before the noun: in `2번 원판`, the counter and then the noun.
    KoreanCounter,
    KoreanDisk,
    From,
    /// The next number only numbers the line.
    Label,
    Total,
    /// A word that judges or programs print in place of a number.
    Answer,
    Other,
}

/// Korean words take particles, so these are only their beginnings.
const KOREAN: [(&str, Word); 6] = [
    ("번", Word::KoreanCounter),
    ("원판", Word::KoreanDisk),
    ("원반", Word::KoreanDisk),
    ("총", Word::Total),
    ("횟수", Word::Total),
    ("회", Word::Total),
];

/// Accented letters carry a word on, so the D of `Déplacer` is no peg; the A of `A에서` is one.
fn is_latin(glyph: char) -> bool {
    matches!(glyph, 'A'..='Z' | 'À'..='\u{36F}')
}

/// Passes the word that starts here.
pub(super) fn read(glyphs: &mut Glyphs<'_>) -> Word {
    if !glyphs.peek().is_some_and(is_latin) {
        let known = KOREAN.iter().find(|(beginning, _)| glyphs.rest().starts_with(beginning));
        glyphs.skip_while(|glyph| glyph.is_alphabetic() && !is_latin(glyph));
        return known.map_or(Word::Other, |&(_, word)| word);
    }
    let (mut letters, mut length) = ([0; 8], 0);
    while let Some(glyph) = glyphs.next_if(is_latin) {
        letters[length % letters.len()] = if glyph.is_ascii() { glyph as u8 } else { b'?' };
        length += 1;
    }
    match letters.get(..length).unwrap_or_default() {
        b"DISK" | b"DISC" | b"RING" => Word::Disk,
        b"DISKS" | b"DISCS" => Word::Disks,
        b"FROM" => Word::From,
        b"STEP" | b"CASE" => Word::Label,
        b"TOTAL" | b"COUNT" | b"MOVES" | b"STEPS" => Word::Total,
        b"NO" | b"INF" | b"INFINITY" => Word::Answer,
        _ => Word::Other,
    }
}

/// Whether a letter that could name a peg starts here: one by itself, or either half of `AC`. The
/// P of `P1` is none, nor is the s of `2s` or the article in `Move a disk`.
pub(super) fn is_lone_letter(glyphs: Glyphs<'_>, follows_words: bool) -> bool {
    let is_peg = |glyph| matches!(glyph, 'A'..='C');
    let mut ahead = glyphs;
    let stands_apart = match ahead.next() {
        Some('A') if follows_words && ahead.eat_word(" DISK") => false,
        Some('A'..='C') => {
            ahead.next_if(is_peg);
            true
        }
        Some('D'..='Z') => !glyphs.text()[..glyphs.offset()].ends_with(char::is_numeric),
        _ => false,
    };
    stands_apart && ahead.peek().is_none_or(|glyph| !is_latin(glyph) && !glyph.is_ascii_digit())
}

/// The opening bracket of the last `moves = [` that holds moves, rather than nothing or a pattern
/// such as `[[disk, from, to], …]`.
pub(super) fn last_named_list(text: &str) -> Option<usize> {
    let is_named = |&offset: &usize| {
        let name = text[..offset].trim_end().strip_suffix(['=', ':']).unwrap_or_default();
        let name = name.trim_end_matches([' ', '"', '\'', '*']).as_bytes().last_chunk::<5>();
        name.is_some_and(|name| name.eq_ignore_ascii_case(b"moves"))
    };
    let holds_moves = |&offset: &usize| {
        let mut inside = Glyphs::new(text).at(offset);
        inside.skip_while(|glyph| "[( \n".contains(glyph));
        match inside.peek() {
            Some(']' | '.' | '…') => false,
            Some('A'..='Z') => is_lone_letter(inside, false),
            _ => true,
        }
    };
    text.rmatch_indices('[').map(|(offset, _)| offset).filter(is_named).find(holds_moves)
}
