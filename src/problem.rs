//! A text, read: the way in for anyone who holds an input rather than two states.

use std::fmt::{self, Display};

use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::base::language::{Language, Say};
use crate::board::Rules;
use crate::check::{self, Grading, Notation, Verdict};
use crate::format::{self, Format, Reading, Value};
use crate::solve::Way;
use crate::solve::classic::Solution;
use crate::text::decode;

/// An input that has been read and found sound.
///
/// ```
/// use hanoi_lens::Problem;
///
/// let problem = Problem::read("예제 입력 1\r\n7 3\r\n2 3 1 2 1 2 3", None)?;
/// assert_eq!(problem.format().id(), "boj-30190");
/// assert_eq!(problem.answer()?.to_string(), "47\n");
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    reading: Reading,
}

impl Problem {
    /// Reads `input`, in UTF-8 or in UTF-16 with a byte order mark, as `format`, or as the format that fits best.
    ///
    /// # Errors
    /// If the input does not fit. Without a `format`, the error is that of the one it most resembles.
    pub fn read(input: impl AsRef<[u8]>, format: Option<Format>) -> Result<Self, Error> {
        Self::read_under(Rules::CLASSIC, input, format)
    }

    /// As [`Problem::read`], with these `rules` for the formats `state` and `tower`. A judge's
    /// format brings its own.
    ///
    /// # Errors
    /// As for [`Problem::read`], or if the puzzle is past the limits of the rules.
    pub fn read_under(
        rules: Rules,
        input: impl AsRef<[u8]>,
        format: Option<Format>,
    ) -> Result<Self, Error> {
        let text = decode(input.as_ref())?.text;
        Ok(Self { reading: format::read(&text, format, rules, &Budget::unlimited())? })
    }

    /// The format that the input was read as.
    #[must_use]
    pub fn format(&self) -> Format {
        self.reading.format
    }

    /// The other formats that the input fits, best first. Empty if a format was named.
    #[must_use]
    pub fn alternatives(&self) -> &[Format] {
        &self.reading.alternatives
    }

    /// What the user should know about the reading, such as that an output section was ignored.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.reading.notes.iter().map(|note| note.say(Language::English))
    }

    /// The shortest way of each case, under whatever rules it has. Most formats have exactly one.
    pub fn ways(&self) -> impl ExactSizeIterator<Item = Way> {
        self.reading.cases().map(|case| case.way)
    }

    /// The solution of each case that is under the classic rules on three pegs. Other cases are left
    /// out; [`Problem::ways`] has them all.
    pub fn solutions(&self) -> impl ExactSizeIterator<Item = Solution> {
        let classic = self.reading.puzzles.iter().filter(|puzzle| puzzle.rules == Rules::CLASSIC);
        let ends: Vec<_> = classic.filter_map(|it| it.start.state().zip(it.goal.state())).collect();
        ends.into_iter().map(|(start, goal)| Solution::shortest(start, goal))
    }

    /// The answer exactly as the judge prints it, final newline included. It is worked out as it is
    /// written, so a long list of moves can go to a file without being held.
    ///
    /// # Errors
    /// If the answer would list more than 2^24 moves.
    pub fn answer(&self) -> Result<impl Display, Error> {
        self.reading.check_answer_length()?;
        Ok(PrintedAnswer(&self.reading))
    }

    /// Judges a user's `answer`. A list of moves is played out, so any shortest legal one is
    /// correct; with several cases it is taken to be about the first.
    ///
    /// ```
    /// use hanoi_lens::{Problem, VerdictKind};
    ///
    /// let problem = Problem::read("2", None)?;
    /// assert_eq!(problem.check("A->B, A->C, B->C")?.kind(), VerdictKind::Correct);
    /// assert_eq!(problem.check("1 2\n1 2")?.faulty_move(), Some(2));
    /// # Ok::<(), hanoi_lens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the answer cannot be read, or is past a limit. The location is within the answer.
    pub fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict, Error> {
        self.grade(answer, Grading::default())
    }

    /// As [`Problem::check`], but as strictly as `grading` says.
    ///
    /// # Errors
    /// As for [`Problem::check`].
    pub fn grade(&self, answer: impl AsRef<[u8]>, grading: Grading) -> Result<Verdict, Error> {
        self.grade_as_written(answer.as_ref(), grading, &Notation::default())
    }

    /// As [`Problem::grade`], with what is known of how the moves are written.
    pub(crate) fn grade_as_written(
        &self,
        answer: &[u8],
        grading: Grading,
        notation: &Notation,
    ) -> Result<Verdict, Error> {
        check::check(&self.reading, 0, answer, grading, notation, None)
    }

    pub(crate) fn reading(&self) -> &Reading {
        &self.reading
    }
}

struct PrintedAnswer<'a>(&'a Reading);

impl Display for PrintedAnswer<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.print_answer(out, &mut Value::to_string, None)
    }
}
