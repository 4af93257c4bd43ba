//! The words of one move, with fields for its step, disk, source and target.

use std::fmt;

use super::lexer::{self, Kind, Token};
use super::vocabulary::{Sense, look_up};
use crate::base::error::{Error, Expected, Fault, printable};
use crate::text::CharCursor;

/// A given pattern is tried at every letter of a word, so a name must not reach to its end.
const MAX_NAME_BYTES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Step,
    Disk,
    From,
    To,
}

impl Field {
    pub(super) const ALL: [Self; 4] = [Self::Step, Self::Disk, Self::From, Self::To];

    pub(super) fn placeholder(self) -> &'static str {
        ["{step}", "{disk}", "{from}", "{to}"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    /// As a [`CharCursor`] folds it.
    Char(char),
    /// Any run of white space.
    Space,
    Field(Field),
}

/// What a pattern takes for the name of a peg.
#[derive(Clone, Debug)]
pub(super) enum Pegs {
    Numbers,
    /// Any [`Kind::Name`], and the words with these hashes.
    Names(Vec<u64>),
    /// One of these if it fits, and otherwise any name, which the judge will then refuse.
    Given(Vec<String>),
}

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    written: String,
    pieces: Vec<Piece>,
    pub(super) pegs: Pegs,
    pub(super) spans_lines: bool,
}

/// One move in a text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Match {
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) disk: Option<u64>,
    /// A move with no source starts wherever its disk is.
    pub(super) from: Option<Token>,
    pub(super) to: Option<Token>,
}

impl Match {
    fn set_peg(&mut self, field: Field, peg: Token) {
        *if field == Field::From { &mut self.from } else { &mut self.to } = Some(peg);
    }
}

impl Pattern {
    /// A pattern that a user gives, with the pegs' `names` if those are given too.
    pub(crate) fn given(written: &str, names: &[String]) -> Result<Self, Error> {
        let pattern = Self::new(written, Pegs::Given(names.to_vec()), true);
        let count = |field| pattern.fields().filter(|&other| other == field).count();
        let is_misspelt = |after: &str| {
            let name = after.trim_start_matches(|ch: char| ch.is_ascii_alphabetic());
            name.len() < after.len() && name.starts_with('}')
        };
        let placeholders = written.split('{').skip(1).filter(|after| is_misspelt(after)).count();
        let sources = (count(Field::From), count(Field::Disk));
        if count(Field::To) == 1
            && matches!(sources, (1, 0 | 1) | (0, 1))
            && placeholders == pattern.fields().count()
        {
            return Ok(pattern);
        }
        let found = Some(printable(written));
        Err(Fault::Unexpected { expected: Expected::Pattern, found }.into())
    }

    pub(super) fn new(written: &str, pegs: Pegs, spans_lines: bool) -> Self {
        let (mut chars, mut pieces) = (CharCursor::new(written.trim()), Vec::new());
        while let Some(ch) = chars.peek() {
            let mut fields = Field::ALL.into_iter();
            if let Some(field) = fields.find(|it| chars.eat_word(&it.placeholder().to_uppercase()))
            {
                pieces.push(Piece::Field(field));
            } else if matches!(ch, ' ' | '\n') {
                chars.skip_spaces();
                pieces.push(Piece::Space);
            } else {
                chars.next();
                pieces.push(Piece::Char(ch));
            }
        }
        Self { written: written.to_owned(), pieces, pegs, spans_lines }
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = Field> {
        self.pieces.iter().filter_map(|&it| if let Piece::Field(it) = it { Some(it) } else { None })
    }

    pub(super) fn is_given(&self) -> bool {
        matches!(self.pegs, Pegs::Given(_))
    }

    /// A given pattern that begins with a word may begin inside another, as after a prompt.
    pub(super) fn may_begin_inside_word(&self) -> bool {
        self.is_given() && !matches!(self.pieces[0], Piece::Field(_))
    }

    /// Whether `token` is of the sort that names this pattern's pegs.
    pub(super) fn takes(&self, token: &Token) -> bool {
        match &self.pegs {
            Pegs::Numbers => token.kind == Kind::Number,
            Pegs::Names(words) => {
                token.kind == Kind::Name || token.kind == Kind::Word && words.contains(&token.value)
            }
            Pegs::Given(_) => !token.is_mark(),
        }
    }

    /// The move that begins exactly here.
    #[inline]
    pub(super) fn match_at(&self, chars: CharCursor<'_>) -> Option<Match> {
        let start = Match { start: chars.offset(), ..Match::default() };
        let found = self.match_rest(&self.pieces, chars, start)?;
        // A count on the line above a move is not that move's first field.
        if self.spans_lines
            && let Some(last_break) = chars.text()[found.start..found.end].rfind('\n')
            && let Some(own) =
                self.match_rest(&self.pieces, chars.at(found.start + last_break + 1), start)
            && !chars.text()[found.end.min(own.end)..own.end].contains('\n')
        {
            return None;
        }
        Some(found)
    }

    fn match_rest(
        &self,
        pieces: &[Piece],
        mut chars: CharCursor<'_>,
        mut found: Match,
    ) -> Option<Match> {
        for (index, &piece) in pieces.iter().enumerate() {
            match (piece, &self.pegs) {
                (Piece::Char(ch), _) => drop(chars.next_if(|next| next == ch)?),
                (Piece::Space, _) => {
                    let is_space = |ch| ch == ' ' || ch == '\n' && self.spans_lines;
                    chars.next_if(is_space)?;
                    chars.skip_while(is_space);
                }
                (Piece::Field(Field::Step), _) => drop(lexer::number(&mut chars)?),
                (Piece::Field(Field::Disk), _) => found.disk = Some(lexer::number(&mut chars)?),
                (Piece::Field(field), Pegs::Given(names)) => {
                    return possible_names(chars, names).find_map(|peg| {
                        found.set_peg(field, peg);
                        self.match_rest(&pieces[index + 1..], chars.at(peg.end), found)
                    });
                }
                (Piece::Field(field), _) => {
                    found.set_peg(field, lexer::token(&mut chars).filter(|peg| self.takes(peg))?)
                }
            }
        }
        Some(Match { end: chars.offset(), ..found })
    }
}

/// What a given pattern may take for a peg here, longest first: one of the `names`, a run of
/// letters and digits such as `T1`, one token, or one character of `13`.
fn possible_names(start: CharCursor<'_>, names: &[String]) -> impl Iterator<Item = Token> {
    let text = start.text();
    let limit = (start.offset() + MAX_NAME_BYTES..text.len()).find(|&at| text.is_char_boundary(at));
    let start = CharCursor::new(&text[..limit.unwrap_or(text.len())]).at(start.offset());
    let is_in_name = |ch: char| ch.is_ascii_alphanumeric();
    let given = names.iter().filter_map(|name| {
        let (mut chars, mut name) = (start, CharCursor::new(name));
        std::iter::from_fn(|| name.next()).all(|ch| chars.eat(ch)).then(|| chars.offset())
    });
    let (mut run, mut token, mut one) = (start, start, start);
    run.skip_while(is_in_name);
    one.next_if(char::is_alphanumeric);
    let token = lexer::token(&mut token).filter(|token| !token.is_mark()).map(|token| token.end);
    let ends: Vec<_> = given.chain(token).chain([run.offset(), one.offset()]).collect();
    let below = move |&end: &usize| {
        ends.iter().copied().filter(|&it| it < end && it > start.offset()).max()
    };
    std::iter::successors(below(&usize::MAX), below).map(move |end| {
        let whole = lexer::token(&mut CharCursor::new(&start.text()[..end]).at(start.offset()));
        whole.filter(|token| token.end == end).unwrap_or_else(|| {
            let value = look_up(lexer::letters(start, end)).1;
            Token { kind: Kind::Name, sense: Sense::Unknown, value, start: start.offset(), end }
        })
    })
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written)
    }
}
