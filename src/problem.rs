//! A text, read: the way in for anyone who holds an input rather than two states.

use std::fmt::{self, Display, Write};

use crate::base::error::{Error, Fault};
use crate::base::language::{Language, Say};
use crate::base::limits::{Limit, MAX_LISTED_MOVES};
use crate::board::Rules;
use crate::check::{Grading, Verdict};
use crate::format::{self, Case, Format, Listed, Puzzle, Reading, Request, Value};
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
pub struct Problem(pub(crate) Reading);

impl Problem {
    /// Reads UTF-8 or UTF-16 `input` as `format`, or as the format that fits best.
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
        Self::read_as(input.as_ref(), Request { format, rules, effort: u64::MAX })
    }

    pub(crate) fn read_as(input: &[u8], request: Request) -> Result<Self, Error> {
        format::read(&decode(input)?, request).map(Self)
    }

    /// The format that the input was read as.
    #[must_use]
    pub fn format(&self) -> Format {
        self.0.format
    }

    /// The others of [`Format::all`] that the input fits, best first. Empty if a format was named.
    #[must_use]
    pub fn alternatives(&self) -> &[Format] {
        &self.0.alternatives
    }

    /// The rest of [`Format::every`] that it fits. Their puzzles may be under other rules.
    #[must_use]
    pub fn offers(&self) -> &[Format] {
        &self.0.offers
    }

    /// What the user should know about the reading, such as that an output section was ignored.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.0.notes.iter().map(|note| note.say(Language::English))
    }

    /// The shortest way of each case, under whatever rules it has. Most formats have exactly one.
    pub fn ways(&self) -> impl ExactSizeIterator<Item = Way> {
        self.0.puzzles.iter().map(Puzzle::solve)
    }

    /// The solution of each case that is under the classic rules on three pegs.
    pub fn solutions(&self) -> impl ExactSizeIterator<Item = Solution> {
        let classic = self.0.puzzles.iter().filter(|puzzle| puzzle.rules == Rules::CLASSIC);
        let ends: Vec<_> = classic.filter_map(|it| it.start.state().zip(it.goal.state())).collect();
        ends.into_iter().map(|(start, goal)| Solution::shortest(start, goal))
    }

    /// The answer exactly as the judge prints it, final newline included. It is worked out as it is
    /// written, so a long list of moves can go to a file without being held.
    ///
    /// # Errors
    /// If the answer would list more than 2^24 moves.
    pub fn answer(&self) -> Result<impl Display, Error> {
        self.answer_is_printable()?;
        Ok(PrintedAnswer(self))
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
        self.check_case(0, answer.as_ref(), grading, None)
    }

    pub(crate) fn answer_is_printable(&self) -> Result<(), Error> {
        let too_long = |puzzle: &Puzzle| {
            (self.format().spec().lists_moves)(puzzle)
                && *puzzle.solve().length() > (MAX_LISTED_MOVES as u64).into()
        };
        if self.0.puzzles.iter().any(too_long) {
            let error = Error::from(Fault::Over(Limit::ListedMoves));
            return Err(error.in_format(self.format().id()));
        }
        Ok(())
    }

    /// Writes the answer with each case's value spelled by `spell`.
    pub(crate) fn print(
        &self,
        out: &mut dyn Write,
        spell: &mut dyn FnMut(&Value) -> String,
        listed: Option<Listed<'_>>,
    ) -> fmt::Result {
        let spec = self.format().spec();
        self.0.puzzles.iter().zip(1..).try_for_each(|(puzzle, number)| {
            let value = spell(&spec.question.answer(puzzle, &puzzle.solve()));
            (spec.print)(&Case { number, puzzle, value: &value, listed }, out)
        })
    }
}

struct PrintedAnswer<'a>(&'a Problem);

impl Display for PrintedAnswer<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.print(out, &mut Value::to_string, None)
    }
}
