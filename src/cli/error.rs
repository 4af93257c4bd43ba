//! Why a command could not do its work, and telling the user.

use std::io::{self, Write};

use crate::Error;

pub(super) enum CommandError {
    /// The message, and the library's error if it comes from one.
    BadInput(String, Option<Error>),
    Output(io::Error),
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Self::BadInput(error.to_string(), Some(error))
    }
}

/// Says which argument or file an error is about.
pub(super) fn about(subject: &str) -> impl Fn(Error) -> CommandError {
    move |error| CommandError::BadInput(format!("{subject}: {error}"), Some(error))
}

/// A failure that is the command's own, or the system's.
pub(super) fn bad_input(subject: &str, reason: impl std::fmt::Display) -> CommandError {
    CommandError::BadInput(format!("{subject}: {reason}"), None)
}

/// Writes to standard error. File names and arguments may hold escape codes, which are spelled out.
pub(super) fn tell(message: &str) {
    let lines: Vec<_> = message.split('\n').map(crate::base::error::printable).collect();
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}
