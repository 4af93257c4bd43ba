//! The one error type: what is wrong, and where.

mod excerpt;
mod fault;
mod location;

use std::fmt;

pub(crate) use excerpt::Excerpt;
pub(crate) use fault::{Alphabet, Expected, Fault, Items};
pub(crate) use location::{Location, line_of, printable};

use crate::base::format_handle::Format;
use crate::base::language::{Language, Say, say};

/// What sort of thing is wrong, for programs that react to errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is missing, left over, or not what its place calls for.
    Syntax,
    /// The values are readable, but describe no puzzle: a disk listed twice, for example.
    Puzzle,
    /// A move number is larger than the total.
    PastTheEnd,
    /// A size is past one of the documented limits.
    Limit,
}

/// Bad input, with its line and column if one value there is to blame.
///
/// ```
/// use hanoi_lens::{ErrorKind, Problem};
///
/// let error = Problem::read("5 1\n1 2 4 1 2", None).unwrap_err();
/// assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Syntax, Some(2), Some(5)));
/// assert_eq!(
///     error.to_string(),
///     "boj-30190, line 2, column 5: expected a peg (1, 2 or 3), found \"4\""
/// );
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    fault: Fault,
    location: Option<Location>,
    format: Option<&'static str>,
    /// The formats that fit the text, but that detection may not choose.
    offers: Vec<Format>,
}

impl Error {
    /// What sort of thing is wrong.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.0.fault.kind()
    }

    /// The line of the original text, counted from 1.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.location().map(|location| location.line)
    }

    /// The character within the line, counted from 1.
    #[must_use]
    pub fn column(&self) -> Option<usize> {
        self.location().map(|location| location.column)
    }

    /// The ID of the format that the text was read as, or most resembles.
    #[must_use]
    pub fn format_id(&self) -> Option<&'static str> {
        self.0.format
    }

    /// The formats that the text does fit, but that detection may not choose.
    #[must_use]
    pub fn offers(&self) -> &[Format] {
        &self.0.offers
    }

    pub(crate) fn offering(mut self, offers: Vec<Format>) -> Self {
        self.0.offers = offers;
        self
    }

    pub(crate) fn fault(&self) -> &Fault {
        &self.0.fault
    }

    pub(crate) fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    pub(crate) fn in_format(mut self, id: &'static str) -> Self {
        self.0.format = Some(id);
        self
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(Box::new(Details { fault, location: None, format: None, offers: Vec::new() }))
    }
}

impl Say for Error {
    fn say(&self, language: Language) -> String {
        let location = self.location().map(|Location { line, column, .. }| {
            say!(language, "line {line}, column {column}", "{line}행 {column}열")
        });
        let fault = self.0.fault.say(language);
        match (self.0.format, location) {
            (Some(format), Some(location)) => format!("{format}, {location}: {fault}"),
            (Some(format), None) => format!("{format}: {fault}"),
            (None, Some(location)) => format!("{location}: {fault}"),
            (None, None) => fault,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for Error {}

/// Detection drops most of these, so the byte offset is not yet turned into a line and a column.
#[derive(Clone, Debug)]
pub(crate) struct FaultAt {
    pub(crate) fault: Fault,
    pub(crate) offset: usize,
}

impl Fault {
    pub(crate) fn at(self, offset: usize) -> FaultAt {
        FaultAt { fault: self, offset }
    }
}

impl FaultAt {
    pub(crate) fn located_in(self, text: &str) -> Error {
        let location = Some(Location::new(text, self.offset));
        Error(Box::new(Details { fault: self.fault, location, format: None, offers: Vec::new() }))
    }
}
