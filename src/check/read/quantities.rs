//! The numbers in a line, and what each is.
//!
//! Only a plain statement gives a count: a number on a line of its own, or a line that is a known
//! label and its number. A number with any other word beside it may be the count, but is never held
//! against an answer.

use super::lexer::{self, Kind, Token, says, word_count};
use super::parsed_number::{ParsedNumber, in_words, pass_formula};
use super::vocabulary::Sense;
use crate::text::{CharCursor, skip_heading};

/// Only so many tokens before a number say what it is, which keeps a long line's time linear.
const CONTEXT: usize = 24;
/// A line of more words is prose.
pub(super) const SHORT_LINE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberRole {
    /// `7`
    Bare,
    /// `1 3 5`
    InRow,
    /// `Total moves: 7`, `Solved in 7 moves`, `Answer: 7`
    Count,
    /// `… and all that in 7 moves`
    Moves,
    /// `Jumlah: 7`
    Labelled,
    /// `Hotovo za 7 tahů`: the one number of a short line.
    Unexplained,
    /// `Case 2:`
    Case,
    /// `Peg 3`, `C`
    Peg,
    /// `3 disks`, `n = 3`
    Size,
    /// `2 ms`, `line 7`, `the first 3 moves`
    Other,
}

impl NumberRole {
    pub(crate) fn is_stated(self) -> bool {
        matches!(self, Self::Bare | Self::InRow | Self::Count)
    }
}

/// A number, a formula, a word such as `No` or a peg's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quantity {
    pub(crate) role: NumberRole,
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) is_formula: bool,
}

impl Quantity {
    /// `None` for a formula that cannot be worked out. No right answer has more than `bits` bits.
    pub(crate) fn value(&self, text: &str, bits: usize) -> Option<ParsedNumber> {
        let written = &text[self.start..self.end];
        match (self.role, written.as_bytes()) {
            (NumberRole::Peg, &[letter @ (b'A'..=b'H' | b'a'..=b'h')]) => Some(
                ParsedNumber::exactly(u64::from(letter.to_ascii_uppercase() - b'A' + 1).into()),
            ),
            _ if self.is_formula => ParsedNumber::of_formula(written, bits),
            _ => Some(ParsedNumber::read(text, self.start, bits)),
        }
    }
}

/// Whether a line is a heading such as `Sample Output 1`, whose number is no part of what follows.
pub(super) fn is_heading(mut line: CharCursor<'_>) -> bool {
    let is_fence = line.rest().starts_with('`');
    !is_fence
        && skip_heading(&mut line).is_some()
        && line.eat('\n')
        && !line.rest().trim_start().is_empty()
}

const COUNT_WORDS: &[Sense] = &[Sense::Moves, Sense::Total, Sense::Answer];

/// A prompt, and what a program printed after it on the same line.
fn split_prompt(line: &[Token]) -> (&[Token], &[Token]) {
    let ends = |tokens: &[Token]| tokens.iter().rposition(|it| it.is_one_of(":?"));
    let Some(first) = line.iter().position(|it| it.is_one_of(":?")) else { return (&[], line) };
    if !says(&line[..first], &[Sense::Prompt]) && !line[first].is_one_of("?") {
        return (&[], line);
    }
    let label = (first..line.len()).find(|&at| COUNT_WORDS.contains(&line[at].sense));
    line.split_at(ends(&line[..label.unwrap_or(line.len())]).unwrap_or(first) + 1)
}

/// How many of a line's first tokens are a known label with its numbers: all, all but a remark in
/// brackets at the end, or none.
fn statement_length(line: &[Token]) -> usize {
    let first = line.iter().position(|it| it.kind == Kind::Number).unwrap_or(line.len());
    let length = (first..line.len()).find(|&at| line[at].is_one_of("[")).unwrap_or(line.len());
    let is_known = |it: &Token| {
        use Sense::*;
        it.is_mark()
            || it.kind == Kind::Number
            || it.letter() == Some(b'N')
            || it.sense.fits_any_move()
            || COUNT_WORDS.contains(&it.sense)
            || matches!(it.sense, Link | Disks | Hanoi | Step | Case | List | Final | Value)
    };
    if line[..length].iter().all(is_known) && says(&line[..length], COUNT_WORDS) {
        length
    } else {
        0
    }
}

/// The quantities of a `line`, in a puzzle of so many `disks`.
pub(super) fn in_line(line: &[Token], text: &str, disks: usize) -> Vec<Quantity> {
    let text = &text[..line.last().map_or(0, |it| it.end)];
    let (prompt, line) = split_prompt(line);
    let says_nothing = |it: &Token| {
        it.is_mark()
            || it.kind == Kind::Number
            || matches!(it.sense, Sense::Case | Sense::Ordinal | Sense::Value)
    };
    let is_wordless = line.iter().all(says_nothing);
    // What follows a prompt is what the user typed, unless the input was piped and this is the count.
    if let (true, [.., typed]) = (is_wordless && !prompt.is_empty(), line) {
        let asks_size = says(prompt, &[Sense::Disks, Sense::Disk, Sense::Moves])
            || prompt.iter().any(|it| it.letter() == Some(b'N'));
        if !asks_size || line.len() == 1 && typed.value == disks as u64 {
            return Vec::new();
        }
    }
    let (mut found, mut stated_until) = (Vec::<Quantity>::new(), statement_length(line));
    let (mut label_start, mut sentence_start, mut is_other_puzzle) = (0, 0, false);
    for (at, token) in line.iter().enumerate() {
        if at > 1 && line[at - 1].is_one_of(".!;") && line[at - 1].end < token.start {
            (sentence_start, label_start, is_other_puzzle) = (at, at, false);
        }
        if at < label_start {
            continue;
        }
        let near = at.saturating_sub(CONTEXT);
        let label = &line[label_start.max(near)..at];
        let is_word = token.sense == Sense::Value && line[at + 1..].iter().all(Token::is_mark)
            || line.get(at + 1).is_some_and(|it| it.sense == Sense::Moves)
                && in_words(&text[token.start..token.end]).is_some();
        let is_peg_letter = matches!(token.letter(), Some(b'A'..=b'H'))
            && label.last().map_or(line.iter().filter(|it| !it.is_mark()).count() == 1, |it| {
                it.is_one_of(":") || matches!(it.sense, Sense::Peg | Sense::To)
            });
        if token.kind != Kind::Number && !is_word && !is_peg_letter {
            continue;
        }
        let mut chars = CharCursor::new(text).at(token.start);
        let is_formula = token.kind == Kind::Number && pass_formula(&mut chars);
        let start = token.start - usize::from(is_word && text[..token.start].ends_with('-'));
        let end = chars.offset().max(token.end);
        label_start = line.partition_point(|it| it.start < end);
        let before = &line[sentence_start.max(near)..at];
        let context = Context { before, label, start, end, after: &line[label_start..] };
        let role = match context.role(is_wordless) {
            _ if is_peg_letter => NumberRole::Peg,
            // `2^n - 1`, `12:30:05`
            _ if is_formula && text[start..end].contains(['n', 'N', 'ⁿ']) => NumberRole::Other,
            _ if token.kind == Kind::Number && chars.offset() < token.end => NumberRole::Other,
            Some(role) => role,
            None if is_other_puzzle => NumberRole::Other,
            None if is_wordless => NumberRole::Bare,
            None if at < stated_until => NumberRole::Count,
            None => context.role_among_words(),
        };
        is_other_puzzle |= role == NumberRole::Size && token.value != disks as u64;
        // `Disk 1: 4 moves` and `Moves to peg 3: 4` count only a part.
        if matches!(role, NumberRole::Other | NumberRole::Peg) && !context.is_before("=") {
            stated_until = 0;
        }
        found.push(Quantity { role, start, end, is_formula });
    }
    let bare = found.iter().filter(|it| it.role == NumberRole::Bare).count();
    let is_alone = found.len() == 1 && word_count(line) <= SHORT_LINE;
    for quantity in &mut found {
        match quantity.role {
            NumberRole::Bare if bare > 1 => quantity.role = NumberRole::InRow,
            NumberRole::Unexplained if !is_alone => quantity.role = NumberRole::Other,
            _ => {}
        }
    }
    found
}

/// The tokens around the number from `start` to `end`.
struct Context<'a> {
    /// From the start of its sentence.
    before: &'a [Token],
    /// The end of `before`, from the previous number on.
    label: &'a [Token],
    start: usize,
    end: usize,
    after: &'a [Token],
}

impl Context<'_> {
    /// Whether the label ends as one does before its value: `moves:`, `total =`, `answer is`.
    fn is_linked(&self) -> bool {
        self.label.iter().rfind(|it| !it.is_one_of("[")).is_some_and(|last| {
            last.is_one_of(":=→") || last.sense == Sense::Link || COUNT_WORDS.contains(&last.sense)
        })
    }

    /// What the number counts: the `moves` of `7 moves`.
    fn unit(&self) -> Sense {
        let word = self.after.iter().find(|it| it.sense != Sense::Ordinal && !it.is_one_of("-"));
        word.map_or(Sense::Unknown, |it| it.sense)
    }

    fn is_before(&self, marks: &str) -> bool {
        self.after.first().is_some_and(|it| it.is_one_of(marks))
    }

    /// `None` if nothing says that the number is other than the count.
    fn role(&self, is_wordless: bool) -> Option<NumberRole> {
        let noun = self.label.iter().rfind(|it| !it.is_one_of(":=#[") && it.sense != Sense::Link);
        let (sense, unit) = (noun.map_or(Sense::Unknown, |it| it.sense), self.unit());
        let is_first = self.label.len() == self.before.len();
        let numbers_line = self.before.iter().all(Token::is_mark)
            && (self.is_before(":.]") || self.label.iter().any(|it| it.is_one_of("#")))
            && self.after.iter().any(|it| !it.is_mark());
        let counts_moves = says(self.before, &[Sense::Moves, Sense::Move, Sense::Answer]);
        let touches =
            |it: &Token| it.letter().is_some() && (it.end == self.start || it.start == self.end);
        let is_operand = matches!(self.label, [.., _, sign]
            if sign.is_one_of("^*+<-") && sign.start < self.start);
        Some(if sense == Sense::Case && !self.is_linked() || numbers_line && is_wordless {
            NumberRole::Case
        } else if unit == Sense::Moves && !says(self.label, &[Sense::OtherUnit]) {
            return None;
        } else if matches!(sense, Sense::Peg | Sense::Target) && !counts_moves || unit == Sense::Peg
        {
            NumberRole::Peg
        } else if unit == Sense::Disks
            || noun.is_some_and(|it| it.letter() == Some(b'N'))
            || is_first && sense == Sense::Disks && !counts_moves && self.is_linked()
        {
            NumberRole::Size
        } else if numbers_line
            || matches!(sense, Sense::Disk | Sense::Step | Sense::Move | Sense::Peg)
                && !self.is_linked()
            || is_first && says(self.label, &[Sense::Disk, Sense::Disks]) && !counts_moves
            || matches!(unit, Sense::OtherUnit | Sense::Disk)
            || says(self.label, &[Sense::OtherUnit])
            || self.is_before("=:%")
            || self.label.last().into_iter().chain(self.after.first()).any(touches)
            || is_operand
        {
            NumberRole::Other
        } else {
            return None;
        })
    }

    /// For a number that is no plain statement.
    fn role_among_words(&self) -> NumberRole {
        let near = &self.label[self.label.len().saturating_sub(2)..];
        let is_hedged = says(near, &[Sense::Hedge, Sense::Place(0)])
            || says(&self.after[..self.after.len().min(2)], &[Sense::Hedge, Sense::OtherUnit]);
        // `Disk 1: 4 moves`, `1번 원판: 4회`
        let is_part = matches!(self.before, [noun, number, unit, ..]
            if matches!(noun.sense, Sense::Disk | Sense::Step | Sense::Move)
                && number.kind == Kind::Number
                && unit.sense != Sense::Disks
                || number.sense == Sense::Ordinal);
        // `Main.java:7`
        let is_place = self.label.iter().any(|it| it.is_one_of("."));
        let is_in_row = self
            .after
            .iter()
            .find(|it| !it.is_one_of(","))
            .is_some_and(|it| it.kind == Kind::Number);
        if is_hedged || is_in_row || is_part || says(self.before, &[Sense::Review]) {
            NumberRole::Other
        } else if self.unit() == Sense::Moves || self.is_linked() && says(self.label, COUNT_WORDS) {
            NumberRole::Moves
        } else if self.is_linked() && !is_place {
            NumberRole::Labelled
        } else {
            NumberRole::Unexplained
        }
    }
}

/// The quantities of every line from here on.
pub(crate) fn all(mut chars: CharCursor<'_>, disks: usize) -> impl Iterator<Item = Quantity> {
    let mut line = Vec::new();
    let next_line = move || {
        chars.peek()?;
        lexer::line(&mut chars, &mut line);
        Some(in_line(&line, chars.text(), disks))
    };
    std::iter::from_fn(next_line).flatten()
}
