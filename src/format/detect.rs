//! Choosing the format that a text is in, or the one that it most resembles.

use std::cmp::Reverse;

use super::{Detection, Format, Puzzle};
use crate::base::error::{Alphabet, Error, Expected, Fault, FaultAt, line_of};
use crate::base::limits::Limit;
use crate::board::Rules;
use crate::text::{Layout, Note, Scanner};

/// For a given N each judge wants its own number of values, so past a handful of disks only one
/// can fit. A fit of this many values ends the search, which keeps detection to one full parse.
const UNRIVALLED_VALUES: usize = 1000;

/// No later format is tried on a longer text that has been read: it would be parsed twice, and a
/// long move number converted twice.
const UNOFFERED_BYTES: usize = 50_000;

/// A text read as one format.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) format: Format,
    /// At least one.
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) notes: Vec<Note>,
    /// The other formats that fit, best first.
    pub(crate) alternatives: Vec<Format>,
    /// Those that fit of the formats that detection does not try first.
    pub(crate) offers: Vec<Format>,
}

/// How a text is to be read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    /// `None` detects it.
    pub(crate) format: Option<Format>,
    pub(crate) rules: Rules,
    /// Roughly how many nanoseconds of arithmetic it may take. Past that, the fault is the limit on
    /// arithmetic, and the page asks again in a worker.
    pub(crate) effort: u64,
}

/// How good a fit is, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Judge,
    State,
    JudgePastItsLimit,
    /// The right values on the wrong lines: `1 2 3` is more likely a state than a BOJ 30190 input.
    JudgeOnOtherLines,
}

struct Fit {
    rank: Rank,
    values: usize,
    /// Whether the text has just the lines that the judge gives.
    is_exact: bool,
    reading: Reading,
}

struct Miss {
    format: Format,
    stop: FaultAt,
    /// How far the format could follow the text with its lines as expected, and at all.
    reach_in_layout: usize,
    reach: usize,
    closeness: Closeness,
    values: usize,
    /// False for one value a line, where the lines are no evidence.
    has_shared_line: bool,
    stopped_at_line_start: bool,
    /// Whether the judge starts a line where the format stopped.
    break_is_due: bool,
}

/// What a fault says for its format, among formats that got equally far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    /// A word where a number belongs, for example.
    Unlike,
    Like,
    /// Every value is there, and only its size is wrong.
    WellFormed,
}

pub(crate) fn read(text: &str, request: Request) -> Result<Reading, Error> {
    let mut start = Scanner::new(text).under(request.rules);
    start.effort_left = request.effort;
    let mut reading = match request.format {
        Some(format) => attempt(format, start).map_err(|miss| miss.located_in(text))?.reading,
        None => detect(&start)?,
    };
    // Only the reading that is chosen will be solved.
    let effort = || reading.puzzles.iter().map(Puzzle::effort).sum::<u64>();
    if request.effort < u64::MAX && effort() > request.effort {
        return Err(Fault::Over(Limit::Arithmetic).into());
    }
    if request.rules != Rules::CLASSIC && !reading.format.takes_rules() {
        reading.notes.push(Note::JudgesRules);
    }
    Ok(reading)
}

/// The later formats never displace a reading by one of the first, nor a near miss of one.
fn detect(start: &Scanner<'_>) -> Result<Reading, Error> {
    let text = start.glyphs().text();
    let (first, first_reach) = detect_among_first(start);
    if first.as_ref().map_or_else(Error::is_too_slow, |_| text.len() > UNOFFERED_BYTES) {
        return first;
    }
    let (mut fits, mut misses) = (Vec::new(), Vec::new());
    for &format in &Format::every()[Format::all().len()..] {
        match attempt(format, start.clone()) {
            Ok(fit) => fits.extend((fit.rank != Rank::JudgeOnOtherLines).then_some(fit)),
            Err(miss) if miss.is_too_slow() => return Err(miss.located_in(text)),
            Err(miss) => misses.push(miss),
        }
    }
    let is_choosable = |format: Format| format.spec().detection == Detection::Later;
    let chosen = fits.iter().position(|fit| fit.is_exact && is_choosable(fit.reading.format));
    let chosen = chosen.filter(|_| first.is_err()).map(|index| fits.remove(index).reading);
    // A list of cases that lacks its terminator is more likely what it was read as.
    let offered = fits
        .iter()
        .filter(|fit| first.is_err() || fit.is_exact || !is_choosable(fit.reading.format));
    let offers = offered.map(|fit| fit.reading.format).collect();
    match (first, chosen) {
        (_, Some(reading)) | (Ok(reading), _) => Ok(Reading { offers, ..reading }),
        (Err(error), None) => {
            let is_closer = |miss: &Miss| {
                // It takes less to beat a text that resembles none of the first.
                let is_telling = miss.has_shared_line && miss.values > 5
                    || first_reach == start.offset() && miss.values > 1;
                is_choosable(miss.format)
                    && miss.kept_its_lines()
                    && is_telling
                    && miss.reach > first_reach
            };
            Err(misses
                .into_iter()
                .find(is_closer)
                .map_or(error, |miss| miss.located_in(text))
                .offering(offers))
        }
    }
}

/// The reading, and how far the furthest miss followed the text.
fn detect_among_first(start: &Scanner<'_>) -> (Result<Reading, Error>, usize) {
    let (mut fits, mut misses) = (Vec::new(), Vec::new());
    for &format in Format::all() {
        match attempt(format, start.clone()) {
            Ok(fit) if fit.rank != Rank::State && fit.values > UNRIVALLED_VALUES => {
                fits.push(fit);
                break;
            }
            Ok(fit) => fits.push(fit),
            Err(miss) => misses.push(miss),
        }
    }
    // One that strayed from its lines yields to a later format that gets just as far on its own.
    let claim = |miss: &Miss| miss.reach_in_layout.max(miss.reach.saturating_sub(1));
    let reach = misses.iter().map(claim).max().unwrap_or(0);
    (choose(start, fits, misses), reach)
}

fn choose(start: &Scanner<'_>, mut fits: Vec<Fit>, misses: Vec<Miss>) -> Result<Reading, Error> {
    let text = start.glyphs().text();
    if let Some(slow) = misses.iter().find(|miss| miss.is_too_slow()) {
        return Err(slow.stop.fault.clone().into());
    }
    fits.sort_by_key(|fit| fit.rank);
    if let ([], [miss, ..]) = (&fits[..], &misses[..])
        && claims_too_many(miss, start)
    {
        return Err(miss.stop.clone().located_in(text));
    }

    let is_unrivalled = |miss: &Miss| fits.is_empty() && miss.has_too_many_cases();
    let closest =
        misses.into_iter().min_by_key(|miss| Reverse((is_unrivalled(miss), miss.resemblance())));
    let mut fits = fits.into_iter();
    match (fits.next(), closest) {
        (Some(fit), Some(miss)) if miss.outweighs(&fit, start) => Err(miss.located_in(text)),
        (Some(Fit { reading, .. }), _) => {
            Ok(Reading { alternatives: fits.map(|fit| fit.reading.format).collect(), ..reading })
        }
        (None, Some(miss)) if miss.reach > start.offset() => Err(miss.located_in(text)),
        // Nothing got past the first value, so the text resembles no format more than another.
        (None, _) => Err(start.unexpected(Expected::Puzzle).located_in(text)),
    }
}

/// Whether the text opens with an N past the limit. As a state `10000001` would be eight disks, but
/// only a run of pegs from 1, or a long one that has a 0 too, is more likely meant as one.
fn claims_too_many(miss: &Miss, start: &Scanner<'_>) -> bool {
    let mut glyphs = start.glyphs();
    let digits: String = std::iter::from_fn(|| glyphs.next_digit()).take(21).collect();
    let least = if digits.len() > 20 { '0' } else { '1' };
    miss.stop.offset == start.offset()
        && miss.stop.fault == Fault::Over(Limit::Disks)
        && !digits
            .chars()
            .all(|digit| (least..=char::from(b'0' + start.rules.pegs() as u8)).contains(&digit))
}

fn attempt(format: Format, mut scan: Scanner<'_>) -> Result<Fit, Miss> {
    let outcome = (format.spec().read)(&mut scan).and_then(|puzzles| scan.end().map(|()| puzzles));
    let Layout { strayed_at, has_shared_line, break_is_due, .. } = scan.layout();
    let strayed_at = format.spec().judge_disks.and(strayed_at);
    let puzzles = outcome.map_err(|error| {
        let (reach, closeness) = (scan.offset(), closeness(&error.fault));
        Miss {
            format,
            stop: error,
            reach_in_layout: strayed_at.unwrap_or(reach),
            reach,
            closeness,
            values: scan.values(),
            has_shared_line,
            stopped_at_line_start: scan.starts_line(),
            break_is_due,
        }
    })?;
    let rank = match format.spec().judge_disks {
        None => Rank::State,
        Some(_) if strayed_at.is_some() => Rank::JudgeOnOtherLines,
        Some(_) if format.suits_its_judge(&puzzles) => Rank::Judge,
        Some(_) => Rank::JudgePastItsLimit,
    };
    let values = scan.values();
    let is_exact = strayed_at.is_none() && !scan.layout().has_extra_break && !scan.lacks_terminator;
    let reading = Reading {
        format,
        puzzles,
        notes: scan.into_notes(),
        alternatives: Vec::new(),
        offers: Vec::new(),
    };
    Ok(Fit { rank, values, is_exact, reading })
}

fn closeness(fault: &Fault) -> Closeness {
    let (expected, found) = match fault {
        Fault::Unexpected { expected, found: Some(found) } => (expected, found),
        Fault::PastTheEnd { .. } | Fault::Over(Limit::Cases | Limit::Search { .. }) => {
            return Closeness::WellFormed;
        }
        Fault::PileSizes { .. } => return Closeness::Unlike,
        _ => return Closeness::Like,
    };
    let is_right_sort = found.starts_with(|glyph: char| match expected {
        Expected::End => false,
        Expected::Peg(Alphabet::Letters, _) => glyph.is_ascii_alphabetic(),
        _ => glyph.is_ascii_digit(),
    });
    if is_right_sort { Closeness::Like } else { Closeness::Unlike }
}

impl Miss {
    fn located_in(self, text: &str) -> Error {
        self.stop.located_in(text).in_format(self.format.id())
    }

    fn is_too_slow(&self) -> bool {
        self.stop.fault == Fault::Over(Limit::Arithmetic)
    }

    /// Greater for the format that the text is more like.
    fn resemblance(&self) -> impl Ord + use<> {
        // A format that expects a line here, and dislikes only its first value, is closer than one
        // that reads on but expected no line.
        let foresaw_line = self.kept_its_lines()
            && self.break_is_due
            && self.stopped_at_line_start
            && self.closeness == Closeness::Like
            && matches!(self.stop.fault, Fault::Unexpected { found: Some(_), .. });
        (self.reach_in_layout, foresaw_line, self.reach, self.closeness)
    }

    /// Whether there is a judge, and the text had its lines as far as it was read.
    fn kept_its_lines(&self) -> bool {
        self.format.spec().judge_disks.is_some() && self.reach_in_layout == self.reach
    }

    fn has_too_many_cases(&self) -> bool {
        self.stop.fault == Fault::Over(Limit::Cases)
    }

    /// Whether the text has the judge's lines, two or more, and only the last of them runs on.
    fn overruns_last_line(&self, start: &Scanner<'_>) -> bool {
        let text = start.glyphs().text();
        let mut rest = start.glyphs().at(self.reach);
        rest.skip_rest_of_line();
        rest.skip_spaces();
        matches!(self.stop.fault, Fault::Unexpected { expected: Expected::End, .. })
            && self.kept_its_lines()
            && !self.stopped_at_line_start
            && rest.peek().is_none()
            && line_of(text, self.reach) > line_of(text, start.offset())
    }

    /// Whether this format, having followed the whole text, is a likelier meaning than `fit`.
    /// `3 1` over `1 2` is two states, but more likely a BOJ 30190 input that is one peg short.
    fn outweighs(&self, fit: &Fit, start: &Scanner<'_>) -> bool {
        let followed_all = self.reach_in_layout == start.glyphs().text().len();
        let lacks_one = matches!(self.stop.fault, Fault::TooFew { expected, found, .. } if found > 0 && found + 1 == expected);
        match fit.rank {
            Rank::JudgeOnOtherLines => followed_all || self.overruns_last_line(start),
            Rank::State => {
                followed_all && (lacks_one && self.has_shared_line || self.has_too_many_cases())
            }
            Rank::Judge | Rank::JudgePastItsLimit => false,
        }
    }
}
