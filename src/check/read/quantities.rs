//! The numbers in a line, and what the words beside each say that it counts.

use std::ops::Range;

use super::lexer::{self, Kind, Token, says, words};
use super::parsed_number::ParsedNumber;
use super::vocabulary::Sense;
use crate::base::count::Count;
use crate::text::expression::parse_move_number_quickly;
use crate::text::{CharCursor, Literal, skip_heading};

/// A longer sentence only mentions its number.
const MAX_WORDS_IN_STATEMENT: usize = 9;
/// Only so many tokens on either side of a number say what it is about.
const CONTEXT: usize = 24;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum About {
    /// No word goes with it.
    Bare,
    /// One of several in a row, with no word between them.
    Row,
    /// `Answer: 7`
    Answer,
    /// `Total moves: 7`, `Solved in 7 moves`
    Total,
    /// A number of moves that may be the total or a part of it.
    Moves {
        is_hedged: bool,
    },
    /// It follows a label that says nothing known.
    Labelled,
    Case,
    Peg,
    Other,
}

/// A number, a formula, a word such as `No` or a peg's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) struct Quantity {
    pub(in crate::check) about: About,
    pub(in crate::check) start: usize,
    pub(super) end: usize,
    pub(in crate::check) is_formula: bool,
}

impl Quantity {
    /// `None` for a formula that cannot be worked out. No right answer has more than `bits` bits.
    pub(in crate::check) fn value(&self, text: &str, bits: usize) -> Option<ParsedNumber> {
        let written = &text[self.start..self.end];
        if let (About::Peg, &[letter @ (b'A'..=b'H' | b'a'..=b'h')]) =
            (self.about, written.as_bytes())
        {
            return Some(ParsedNumber::exactly(
                u64::from(letter.to_ascii_uppercase() - b'A' + 1).into(),
            ));
        }
        if !self.is_formula {
            return Some(ParsedNumber::read(text, self.start, bits));
        }
        let mut plain = String::new();
        for ch in written.chars().take(1000).filter(|ch| !"{}".contains(*ch)) {
            match SUPERSCRIPTS.chars().position(|digit| digit == ch) {
                Some(digit) if plain.contains('^') => plain += &digit.to_string(),
                Some(digit) => plain += &format!("^{digit}"),
                None => plain.push(ch),
            }
        }
        let most = Count::power_of_two(bits + 128);
        parse_move_number_quickly(&plain, &most).map(ParsedNumber::exactly)
    }
}

/// Passes a number and the arithmetic that goes on from it, and says whether there was any.
fn pass_formula(chars: &mut CharCursor<'_>) -> bool {
    chars.eat('-');
    Literal::skip(chars);
    let mut is_formula = false;
    loop {
        let mut ahead = *chars;
        if chars.next_if(|ch| SUPERSCRIPTS.contains(ch) || ch == 'ⁿ').is_none() {
            let is_spaced = ahead.eat(' ');
            // A dash that touches either number only joins two values: `1-3`.
            let may_subtract = is_formula || is_spaced && ahead.peek_second() == Some(' ');
            let is_sum = ahead.next_if(|ch| ch == '+' || ch == '-' && may_subtract).is_some();
            let has_operator =
                is_sum || ["^", "**", "*", "/", "<<"].iter().any(|it| ahead.eat_word(it));
            ahead.skip_while(|ch| " {".contains(ch));
            if !has_operator
                || !(Literal::skip(&mut ahead)
                    || ahead.eat('N') && !ahead.peek().is_some_and(char::is_alphabetic))
            {
                return is_formula;
            }
            ahead.next_if(|ch| ch == '}' && chars.text()[chars.offset()..].starts_with("^{"));
            *chars = ahead;
        }
        is_formula = true;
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

/// The quantities of a `line`, in a puzzle of so many `disks`.
pub(super) fn in_line(line: &[Token], text: &str, disks: usize) -> Vec<Quantity> {
    let text = &text[..line.last().map_or(0, |it| it.end)];
    let ends_sentence = |mark: &Token, next: &Token| {
        // The stop of `1. Move …` ends nothing.
        let numbers_line = line[0].end == mark.start && line[0].kind == Kind::Number;
        mark.is_one_of(".!?;") && next.kind == Kind::Word && next.start > mark.end && !numbers_line
    };
    let sentences = line.chunk_by(|mark, next| !ends_sentence(mark, next));
    sentences.flat_map(|sentence| in_sentence(sentence, text, disks)).collect()
}

fn in_sentence(sentence: &[Token], text: &str, disks: usize) -> Vec<Quantity> {
    let (mut found, mut sizes, mut label_start) = (Vec::<Quantity>::new(), Vec::new(), 0);
    let has_one_letter = sentence.iter().filter_map(Token::letter).count() == 1;
    for (at, token) in sentence.iter().enumerate() {
        let Some(label) = sentence.get(label_start.max(at.saturating_sub(CONTEXT))..at) else {
            continue;
        };
        let is_word = token.sense == Sense::Value && sentence[at + 1..].iter().all(Token::is_mark);
        let is_peg_letter = has_one_letter
            && matches!(token.letter(), Some(b'A'..=b'H'))
            && label.last().map_or(words(sentence).next().is_none(), |it| {
                it.is_one_of(":") || matches!(it.sense, Sense::Peg | Sense::To)
            });
        if token.kind != Kind::Number && !is_word && !is_peg_letter {
            continue;
        }
        let mut chars = CharCursor::new(text).at(token.start);
        let is_formula = token.kind == Kind::Number && pass_formula(&mut chars);
        let start = token.start - usize::from(is_word && text[..token.start].ends_with('-'));
        let end = chars.offset().max(token.end);
        label_start = sentence.partition_point(|it| it.start < end);
        let after = &sentence[label_start..sentence.len().min(label_start + CONTEXT)];
        let context = Context {
            before: &sentence[at.saturating_sub(CONTEXT)..at],
            label,
            span: start..end,
            after,
        };
        sizes.extend(context.is_size().then_some(token.value));
        let about = match (found.last_mut(), context.about()) {
            _ if is_peg_letter => About::Peg,
            (Some(last), _) if !is_formula && context.continues_row(last) => {
                last.about = About::Row;
                About::Row
            }
            (_, about) => about,
        };
        found.push(Quantity { about, start, end, is_formula });
    }
    qualify(&mut found, sentence, &sizes, disks);
    found
}

/// Weakens what the rest of a `sentence` casts doubt on. It gives these `sizes` of a tower.
fn qualify(quantities: &mut [Quantity], sentence: &[Token], sizes: &[u64], disks: usize) {
    let is_other_puzzle = sizes.iter().any(|&size| size != disks as u64);
    let is_part = says(sentence, &[Sense::Step])
        || says(sentence, &[Sense::Move]) && !says(sentence, &[Sense::Total]);
    let is_vague =
        says(sentence, &[Sense::Disks]) && sizes.is_empty() && !says(sentence, &[Sense::Prompt]);
    let is_hedged = says(sentence, &[Sense::Hedge, Sense::Omission]);
    let is_long = words(sentence).count() > MAX_WORDS_IN_STATEMENT;
    let last = sentence.iter().rfind(|it| it.sense != Sense::Moves && !it.is_one_of(".!]"));
    for quantity in quantities {
        let is_last = last.is_some_and(|it| it.start < quantity.end);
        quantity.about = match quantity.about {
            About::Labelled if is_long || is_hedged || is_other_puzzle => About::Other,
            About::Total | About::Answer
                if is_other_puzzle || is_hedged && !is_last || is_part && is_vague =>
            {
                About::Other
            }
            About::Total | About::Answer if is_hedged => About::Moves { is_hedged },
            About::Total if is_long || is_part || is_vague => About::Moves { is_hedged },
            about => about,
        };
    }
}

/// The tokens around a number.
struct Context<'a> {
    before: &'a [Token],
    /// The end of `before`, from the previous number on.
    label: &'a [Token],
    span: Range<usize>,
    after: &'a [Token],
}

impl Context<'_> {
    /// Whether the label ends as one does before its value: `moves:`, `total =`, `answer is`.
    fn is_linked(&self) -> bool {
        self.label.iter().rfind(|it| !it.is_one_of("[")).is_some_and(|last| {
            last.is_one_of(":=→")
                || matches!(last.sense, Sense::Is | Sense::Total | Sense::Moves | Sense::Answer)
        })
    }

    /// The word that the label ends with.
    fn noun(&self) -> Option<&Token> {
        self.label.iter().rfind(|it| !it.is_one_of(":=#[") && it.sense != Sense::Is)
    }

    /// What the number counts: the `moves` of `7 moves`.
    fn unit(&self) -> Sense {
        let word = self.after.iter().find(|it| it.sense != Sense::Ordinal && !it.is_one_of("-"));
        word.map_or(Sense::Unknown, |it| it.sense)
    }

    fn is_before(&self, marks: &str) -> bool {
        self.after.first().is_some_and(|it| it.is_one_of(marks))
    }

    /// `3 disks`, `n = 3` or `Disks: 3`, but not what ends `Moves for 3 disks: 7` or a prompt.
    fn is_size(&self) -> bool {
        let is_other = says(self.before, &[Sense::Moves, Sense::Total, Sense::Prompt])
            || self.label.len() < self.before.len();
        let is_labelled =
            |noun: &Token| noun.letter() == Some(b'N') || noun.sense == Sense::Disks && !is_other;
        self.unit() == Sense::Disks
            || self.noun().is_some_and(is_labelled) && !says(self.before, &[Sense::Prompt])
    }

    fn continues_row(&self, last: &Quantity) -> bool {
        matches!(last.about, About::Bare | About::Row | About::Answer | About::Total)
            && self.label.iter().all(|it| it.is_one_of(",[]-"))
            && self.unit() == Sense::Unknown
    }

    /// Whether the number belongs to something else: `disk 3`, `2 ms`, `line 7`, `n - 1`, `x7`.
    fn is_about_something_else(&self) -> bool {
        let noun = self.noun().map_or(Sense::Unknown, |it| it.sense);
        let touches = |it: &Token| {
            it.letter().is_some() && (it.end == self.span.start || it.start == self.span.end)
        };
        let is_operand = matches!(self.label, [.., _, sign] if sign.is_one_of("^*/+<-") && sign.start < self.span.start);
        matches!(noun, Sense::Disk | Sense::Step | Sense::Move) && !self.is_linked()
            || matches!(self.unit(), Sense::OtherUnit | Sense::Disk)
            || says(self.label, &[Sense::OtherUnit]) && self.unit() != Sense::Moves
            || self.is_before("=:%")
            || self.label.last().into_iter().chain(self.after.first()).any(touches)
            || is_operand
    }

    fn about(&self) -> About {
        let (is_linked, noun) =
            (self.is_linked(), self.noun().map_or(Sense::Unknown, |it| it.sense));
        let is_total = is_linked && says(self.before, &[Sense::Moves, Sense::Total]);
        let is_answer = is_linked && says(self.before, &[Sense::Answer])
            || self.unit() == Sense::Is && says(self.after, &[Sense::Answer]);
        let is_word =
            |it: &Token| !it.is_mark() && it.kind != Kind::Number && it.letter().is_none();
        let has_words = |tokens: &[Token]| {
            tokens.iter().any(|it| is_word(it) && !matches!(it.sense, Sense::Case | Sense::Ordinal))
        };
        let is_wordless = !has_words(self.before) && !has_words(self.after);
        let is_numbered = self.before.iter().all(Token::is_mark)
            && (self.is_before(":.") || self.label.iter().any(|it| it.is_one_of("#")));
        if noun == Sense::Case && !is_linked
            || is_numbered && is_wordless && self.after.iter().any(Token::is_value)
        {
            About::Case
        } else if matches!(noun, Sense::Peg | Sense::Target) && !is_total
            || self.unit() == Sense::Peg
        {
            About::Peg
        } else if self.is_size() || self.is_about_something_else() {
            About::Other
        } else if is_answer {
            About::Answer
        } else if is_total || self.unit() == Sense::Moves {
            About::Total
        } else if is_wordless {
            About::Bare
        } else if is_linked && !self.label.iter().any(|it| it.is_one_of(".")) {
            About::Labelled
        } else {
            About::Other
        }
    }
}

/// The quantities of every line from here on.
pub(in crate::check) fn all(
    mut chars: CharCursor<'_>,
    disks: usize,
) -> impl Iterator<Item = Quantity> {
    let mut line = Vec::new();
    let next_line = move || {
        chars.peek()?;
        lexer::line(&mut chars, &mut line);
        Some(in_line(&line, chars.text(), disks))
    };
    std::iter::from_fn(next_line).flatten()
}
