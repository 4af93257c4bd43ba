//! One line of progress, for a terminal only.

use std::io::{self, IsTerminal, Write};

/// Spaces wipe the line, since not every console knows escape codes.
const WIDTH: usize = 60;

pub(super) struct Progress {
    is_shown: bool,
    pub(super) stage: &'static str,
}

impl Progress {
    pub(super) fn new() -> Self {
        Self { is_shown: io::stderr().is_terminal(), stage: "searching" }
    }

    pub(super) fn show(&self, run: usize, disks: usize) {
        self.replace_line(&format!("{}: run {run}, N = {disks}", self.stage));
    }

    fn replace_line(&self, line: &str) {
        if self.is_shown {
            // The test goes on if the terminal has gone.
            let _ = io::stderr().write_all(format!("{line:WIDTH$}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.replace_line("");
    }
}
