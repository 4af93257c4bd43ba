//! Inferring a list's pattern from its text alone.
//!
//! A program's moves come from one `print`, so they share a *shape*: the same words and marks, with
//! values in the same places. Each line offers *rows*, the parts of it that could be one move. The
//! shape that most rows have becomes the pattern, once `columns.rs` has said what its values are.

mod columns;
mod cues;
mod rows;

use std::collections::HashMap;

pub(crate) use columns::Guesses;
pub(super) use columns::Roles;
pub(super) use rows::{after_labels, parts, sums_up, without_comment};

use super::boards;
use super::lexer::{self, Kind, Token, values};
use super::pattern::{Field, Pattern, Pegs};
use super::style::Style;
use super::vocabulary::Sense;
use crate::base::error::printable;
use crate::text::CharCursor;

/// The pattern is inferred from this many lines that hold values, within this many bytes.
const SAMPLE_LINES: usize = 120;
const SAMPLE_BYTES: usize = 1 << 18;

/// All that reading may know of the puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub(super) pegs: usize,
    pub(super) disks: usize,
}

/// Rows of one shape, and what their values are.
struct Candidate<'a> {
    rows: Vec<&'a [Token]>,
    roles: Roles,
}

/// How likely some rows are to be the list, strongest sign first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    /// Rows of bare numbers may be a picture that is printed after each move, so they yield to this.
    is_plainly_a_list: bool,
    may_be_a_list: bool,
    rows: usize,
}

/// How much of each move a reading takes in.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Detail {
    is_marked: bool,
    fields: usize,
    rows: usize,
    tokens: usize,
    /// Only to break a tie the same way each time.
    offset: usize,
}

impl Candidate<'_> {
    fn standing(&self) -> Standing {
        let (Roles { step, from, to, is_marked, .. }, rows) = (&self.roles, self.rows.len());
        let says_more = *is_marked || step.is_some() || self.rows[0][*to].kind == Kind::Name;
        Standing {
            is_plainly_a_list: from.is_some() && says_more && rows > 2,
            may_be_a_list: from.is_some() || rows > 2,
            rows,
        }
    }

    fn detail(&self) -> Detail {
        Detail {
            is_marked: self.roles.is_marked,
            fields: self.roles.in_order().len(),
            rows: self.rows.len(),
            tokens: self.rows[0].len(),
            offset: self.rows[0][0].start,
        }
    }
}

pub(super) fn infer(start: CharCursor<'_>, size: Size, peg_names: &[String]) -> Option<Style> {
    let text = start.text();
    let mut lines = sample(start, size);
    let given = peg_names.iter().filter_map(|name| lexer::token(&mut CharCursor::new(name)));
    let mut names: Vec<_> = given.filter(|it| it.kind == Kind::Word).map(|it| it.value).collect();
    names.extend(varying_words(&lines, size));
    for word in
        lines.iter_mut().flatten().filter(|it| it.kind == Kind::Word && names.contains(&it.value))
    {
        word.kind = Kind::Name;
    }
    let stream = rows::joined(&lines);
    let flat = lines.iter().find_map(|line| rows::flat_numbers(line, size));
    let of_lines = lines.iter().flat_map(|line| parts(line).chain(rows::repeats(line)));
    let of_lines = of_lines.chain(flat.iter().flat_map(|(_, rows)| rows.iter().copied()));
    let best = |rows| most_usual(rows, &lines, text, size);
    // A move runs over several lines only if no line names both of its pegs.
    let in_line = best(of_lines.collect());
    let is_better =
        |it: &Candidate<'_>| it.roles.from.is_some() && (it.roles.is_marked || in_line.is_none());
    let over_lines = match &in_line {
        Some(found) if found.roles.from.is_some() => None,
        _ => best(rows::over_lines(&stream)).filter(is_better),
    };
    let spans_lines = over_lines.is_some();
    let found = over_lines.or(in_line)?;
    let is_numeric = found.rows[0][found.roles.to].kind == Kind::Number;
    let pegs = if is_numeric { Pegs::Numbers } else { Pegs::Names(names) };
    let (written, model) = spell(&found, text);
    Some(Style {
        pattern: Pattern::new(&written, pegs, spans_lines),
        model,
        is_marked: found.roles.is_marked,
        guesses: found.roles.guesses,
        leading_count: flat.as_ref().and_then(|it| it.0).filter(|&at| at < found.rows[0][0].start),
    })
}

/// The first lines, without their boards and comments.
fn sample(mut chars: CharCursor<'_>, size: Size) -> Vec<Vec<Token>> {
    let (end, mut lines, mut with_values) = (chars.offset() + SAMPLE_BYTES, Vec::new(), 0);
    while chars.peek().is_some() && chars.offset() < end && with_values < SAMPLE_LINES {
        let mut line = Vec::new();
        lexer::line(&mut chars, &mut line);
        boards::remove(&mut line, size.pegs);
        line.truncate(without_comment(&line).len());
        with_values += usize::from(values(&line).count() > 1);
        lines.push(line);
    }
    lines
}

/// What rows must share, token by token.
type Shape = (Kind, Sense, u64);

fn shape(token: &Token) -> Shape {
    match (token.kind, token.sense) {
        (Kind::Word, Sense::Unknown) => (Kind::Word, Sense::Unknown, token.value),
        (Kind::Word, sense) => (Kind::Word, sense, 0),
        (kind, _) => (kind, Sense::Unknown, 0),
    }
}

/// The rows whose tokens have the same `key`, one by one.
fn grouped(rows: Vec<&[Token]>, key: fn(&Token) -> Shape) -> Vec<Vec<&[Token]>> {
    let mut groups: HashMap<Vec<Shape>, Vec<_>> = HashMap::new();
    rows.into_iter()
        .for_each(|row| groups.entry(row.iter().map(key).collect()).or_default().push(row));
    groups.into_values().collect()
}

/// The words that name pegs without being known: in lines that are otherwise alike, the few words
/// that take turns in two places.
fn varying_words(lines: &[Vec<Token>], size: Size) -> Vec<u64> {
    fn kind(token: &Token) -> Kind {
        if token.kind == Kind::Name { Kind::Word } else { token.kind }
    }
    let rows = lines.iter().flat_map(|line| rows::after_labels(line)).collect();
    let names_in = |rows: Vec<&[Token]>| {
        let column = |at: usize| rows.iter().map(move |row| row[at].value);
        let varies =
            |&at: &usize| kind(&rows[0][at]) == Kind::Word && column(at).min() != column(at).max();
        // A faulty program may take every disk to the same peg, or never back from one.
        let after = |sense| (1..rows[0].len()).find(|&at| rows[0][at - 1].sense == sense);
        let varying: Vec<_> = (0..rows[0].len()).filter(varies).collect();
        let marked =
            after(Sense::From).zip(after(Sense::To)).map(<[usize; 2]>::from).filter(|it| {
                let are_words = it.iter().all(|&at| kind(&rows[0][at]) == Kind::Word);
                it[0] < it[1]
                    && are_words
                    && !varying.is_empty()
                    && varying.iter().all(|at| it.contains(at))
            });
        let [first, second] = marked.or(varying.try_into().ok())?;
        // A line of other words may have the same shape by chance, and shares no name with the rest.
        let mut times = HashMap::new();
        let pairs = || column(first).zip(column(second));
        for (one, other) in pairs() {
            *times.entry(one).or_insert(0) += 1;
            *times.entry(other).or_insert(0) += usize::from(one != other);
        }
        let shared = pairs().filter(|(one, other)| times[one] > 1 || times[other] > 1);
        let mut names: Vec<_> = shared.flat_map(<[u64; 2]>::from).collect();
        names.sort_unstable();
        names.dedup();
        let is_shared = marked.is_some() && rows.len() > 2
            || column(first).any(|name| column(second).any(|other| other == name));
        // `Total moves: 7` and `Moves left: 0` take turns too, so two rows need a sign of a move.
        let is_list = rows.len() > 2
            || rows[0][first..second].iter().any(|it| it.is_one_of("→←") || it.sense == Sense::To);
        (is_list && is_shared && names.len() <= size.pegs + 1).then_some((rows.len(), names))
    };
    let most =
        grouped(rows, |it| (kind(it), Sense::Unknown, 0)).into_iter().filter_map(names_in).max();
    most.map_or(Vec::new(), |(_, names)| names)
}

fn most_usual<'a>(
    rows: Vec<&'a [Token]>,
    lines: &[Vec<Token>],
    text: &str,
    size: Size,
) -> Option<Candidate<'a>> {
    let groups = grouped(rows, shape);
    let candidates = groups.into_iter().filter_map(|rows| {
        let is_above = |line: &&Vec<Token>| line.last().is_some_and(|it| it.end < rows[0][0].start);
        let above = lines.iter().take_while(|line| line.is_empty() || is_above(line));
        let heading = above.filter(|line| !line.iter().all(Token::is_mark)).last();
        let roles = Roles::of(&rows, heading.map_or(&[], Vec::as_slice), text, size, false)?;
        Some(Candidate { rows, roles })
    });
    let candidates: Vec<_> = candidates.collect();
    let best = candidates.iter().map(Candidate::standing).max()?;
    // Part of a row is at least as usual as the row, and would leave the rest of it unchecked.
    let is_near_best = |it: &Candidate<'_>| {
        Standing { rows: best.rows, ..it.standing() } == best && 2 * it.rows.len() > best.rows
    };
    candidates.into_iter().filter(is_near_best).max_by_key(Candidate::detail)
}

/// The pattern of the middle row, and the tokens that it covers: the fields, with the words of their
/// clause.
fn spell(Candidate { rows, roles }: &Candidate<'_>, text: &str) -> (String, Vec<Token>) {
    let (row, fields) = (rows[rows.len() / 2], roles.in_order());
    let (first, last) = (fields[0].0, fields[fields.len() - 1].0);
    let ends_clause =
        |it: &Token| it.kind == Kind::Number || it.sense == Sense::Via || it.is_one_of(",;.");
    let begin = row[..first].iter().rposition(ends_clause).map_or(0, |at| at + 1);
    let end = row[last + 1..].iter().position(ends_clause).map_or(row.len(), |at| last + 1 + at);
    let covered = rows::trimmed(&row[begin..end]);

    let is_quote = |ch| "\"'*".contains(ch);
    let mut from = text[..covered[0].start].trim_end_matches(is_quote).len();
    let mut to =
        text.len() - text[covered[covered.len() - 1].end..].trim_start_matches(is_quote).len();
    let opening = ['[', '(', '{'];
    if text[to..].starts_with([']', ')', '}']) {
        from -= usize::from(text[..from].ends_with(opening));
        to += usize::from(text[from..to].contains(opening));
    }
    // Some programs end every move with dots, which then leave nothing out.
    let has_dots = |row: &&&[Token]| text[row[end - 1].end..].starts_with("...");
    if text[to..].starts_with("...") && 2 * rows.iter().filter(has_dots).count() > rows.len() + 1 {
        to += "...".len();
    }
    let mut written = String::new();
    for (at, token) in row.iter().enumerate().take(last + 1).skip(first) {
        let field = fields.iter().find(|it| it.0 == at).map(|it| it.1);
        let is_other_number = token.kind == Kind::Number && columns::varies(rows, at);
        if let Some(field) = field.or(is_other_number.then_some(Field::Step)) {
            written += &text[from..token.start];
            written += field.placeholder();
            from = token.end;
        }
    }
    written += &text[from..to];
    (printable(&written.split_whitespace().collect::<Vec<_>>().join(" ")), covered.to_vec())
}
