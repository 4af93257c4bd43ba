//! Checking a user's answer: a number, a state or a list of moves.

mod cause;
mod list;
mod mistakes;
mod numbers;
mod referee;
mod remark;
mod replay;
mod section;
mod spelling;
mod stated;
mod values;
mod verdict;
mod vocabulary;
mod wording;

use std::ops::Range;

use list::List;
use referee::Ruling;
use remark::Remark;
use section::Container;
use stated::Stated;
use values::{Judged, judge_numbers, judge_value, wrong_number};
use verdict::Finding;
pub use verdict::{Verdict, VerdictKind};

use crate::count::Count;
use crate::error::{Error, Expected, Snag};
use crate::format::{Puzzle, Question, Value, read_position};
use crate::problem::Problem;
use crate::text::expression::{QUICK_EFFORT, parse_position};
use crate::text::{Glyphs, Scanner, decode};
use crate::way::Step;

/// How strictly [`Problem::grade`] judges. By default it judges meaning alone.
///
/// ```
/// use hanoi_lens::{Grading, Problem, VerdictKind};
///
/// let problem = Problem::read("21", None)?;
/// assert_eq!(problem.check("2,097,151")?.kind(), VerdictKind::Correct);
/// assert_eq!(problem.grade("2,097,151", Grading::default().strict(true))?.kind(), VerdictKind::Wrong);
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grading {
    is_strict: bool,
    requires_moves: bool,
}

impl Grading {
    /// Whether a right answer that is not written as the judge prints it is wrong. Spaces at the
    /// ends of lines do not count.
    #[must_use]
    pub const fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Whether a right count without its moves is incomplete.
    #[must_use]
    pub const fn require_moves(self, requires_moves: bool) -> Self {
        Self { requires_moves, ..self }
    }
}

impl Problem {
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

    /// With a list taken to be about `case`. `watch` sees its legal moves.
    pub(crate) fn check_case(
        &self,
        case: usize,
        answer: &[u8],
        grading: Grading,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Verdict, Error> {
        let text = decode(answer)?;
        let check = Check { problem: self, puzzle: &self.0.puzzles[case], text: &text, grading };
        check.verdict(watch).map_err(|snag| snag.located_in(&text))
    }
}

struct Check<'a> {
    problem: &'a Problem,
    puzzle: &'a Puzzle,
    text: &'a str,
    grading: Grading,
}

impl<'a> Check<'a> {
    fn question(&self) -> Question {
        self.problem.format().0.question
    }

    /// Offsets stay those of the whole text.
    fn glyphs(&self, part: &Range<usize>) -> Glyphs<'a> {
        Glyphs::new(&self.text[..part.end]).at(part.start)
    }

    fn verdict(&self, watch: Option<&mut dyn FnMut(Step)>) -> Result<Verdict, Snag> {
        let (said, tag) = section::said(self.text);
        let mut verdict = match self.plain_value(&said) {
            Some(judged) => self.of_value(judged),
            None => self.of_any_list(&said, watch)?.map_or_else(|| self.of_numbers(&said), Ok)?,
        };
        verdict.remarks.extend(tag.filter(|_| self.skips_much(&said)).map(Remark::Within));
        Ok(verdict)
    }

    /// Whether more lies outside `part` than the marks around it.
    fn skips_much(&self, part: &Range<usize>) -> bool {
        self.text.len() - part.len() > 40
    }

    /// An answer that could be mistaken for a list: `1 3` where a state is asked for, or `2^6 - 1`.
    fn plain_value(&self, said: &Range<usize>) -> Option<Judged> {
        let text = &self.text[said.clone()];
        if self.question() == Question::StateAtMoment {
            return self.state(said).ok();
        }
        let most = (text.len() < 1000 && text.contains('^'))
            .then(|| Count::power_of_two(2 * self.puzzle.disks()))?;
        let count = parse_position(text, &most, QUICK_EFFORT, &mut |_| ()).ok()?;
        Some(judge_numbers(self.problem, 1, &|_, _| Stated::exactly(count.clone())))
    }

    fn state(&self, said: &Range<usize>) -> Result<Judged, Snag> {
        let state = read_position(&mut Scanner::from(self.glyphs(said)).under(self.puzzle.rules))?;
        Ok(judge_value(self.puzzle, self.question(), &Value::State(state)))
    }

    fn of_value(&self, (finding, causes): Judged) -> Verdict {
        let is_right = matches!(finding, Finding::RightValue);
        let lacks_moves =
            is_right && self.grading.requires_moves && self.question().is_about_cost();
        match lacks_moves.then(|| self.without_moves(Some(Remark::OnlyCount))) {
            Some(verdict) if verdict.kind() == VerdictKind::Incomplete => verdict,
            _ => self.spelled(Verdict::new(finding, causes), None),
        }
    }

    /// The verdict on a list that has no moves.
    fn without_moves(&self, remark: Option<Remark>) -> Verdict {
        let way = self.puzzle.solve();
        if way.length().is_zero() {
            return Verdict::new(Finding::ShortestList { moves: 0, is_proven: true }, Vec::new());
        }
        let finding =
            Finding::Incomplete { moves: 0, needed: Some(way.length().brief()), wasted: None };
        Verdict { remarks: remark.into_iter().collect(), ..Verdict::new(finding, Vec::new()) }
    }

    fn of_numbers(&self, said: &Range<usize>) -> Result<Verdict, Snag> {
        let numbers = numbers::find(self.glyphs(said))?;
        let is_state = self.question() == Question::StateAtMoment;
        if is_empty_list(self.glyphs(said)) && numbers.offsets.len() != 1 && !is_state {
            return Ok(self.spelled(self.without_moves(None), None));
        }
        if numbers.is_prose
            && self.question().is_about_cost()
            && !self.puzzle.solve().length().is_zero()
        {
            return Ok(self.without_moves(Some(Remark::OnlyProse)));
        }
        let is_table =
            numbers.has_rows && numbers.offsets.len() > 3 * self.problem.0.puzzles.len() + 2;
        if numbers.offsets.is_empty() || is_table || is_state && numbers.offsets.len() > 1 {
            let unreadable = Scanner::from(self.glyphs(said)).unexpected(Expected::Answer);
            return Ok(self.of_value(
                self.state(said).map_err(|snag| if is_state { snag } else { unreadable })?,
            ));
        }
        let stated = |index: usize, bits| Stated::read(self.text, numbers.offsets[index], bits);
        Ok(self.of_value(judge_numbers(self.problem, numbers.offsets.len(), &stated)))
    }

    /// The verdict on the final list, if there is a list.
    fn of_any_list(
        &self,
        said: &Range<usize>,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Option<Verdict>, Snag> {
        if self.question() == Question::PilesAtMoment {
            return Ok(None);
        }
        let read =
            |part| List::read(self.glyphs(part), self.puzzle.rules.pegs(), self.puzzle.disks());
        let parts = section::lists(&self.text[..said.end], said.start);
        let mut found = None;
        for (part, container) in &parts {
            // One move in a fence is more likely a call in a program.
            let is_list = |list: &List<'_>| list.len() > 1 || *container == Container::NamedList;
            found = read(part)?.filter(is_list).map(|list| (list, part, Some(*container)));
            if found.is_some() {
                break;
            }
        }
        let Some((list, part, container)) = found.map_or_else(
            || read(said).map(|list| Some((list?, said, None))),
            |found| Ok(Some(found)),
        )?
        else {
            return Ok(None);
        };
        if let Some(verdict) = self.of_one_pair(&list, said)? {
            return Ok(Some(verdict));
        }
        // By the convention that `moves = [[1, 0, 2], …]` comes from, pegs count from 0.
        let counts_from_zero =
            container == Some(Container::NamedList) && !list.contents.disks.is_empty();
        let mut ruling = referee::judge(self.puzzle, &list, counts_from_zero)?;
        if container == Some(Container::Fence) && self.skips_much(part) {
            // The fences may be the chapters of one list.
            let whole = read(said).ok().flatten().filter(|whole| {
                whole.len() > list.len() && part.contains(&whole.offset_of(whole.len() - 1))
            });
            let as_one =
                whole.as_ref().and_then(|whole| referee::judge(self.puzzle, whole, false).ok());
            if let Some(as_one) = as_one.filter(|as_one| {
                as_one.replay.moves.start == 0
                    && as_one.legal + list.len() > ruling.legal + as_one.replay.list.len()
            }) {
                return Ok(Some(self.of_ruling(as_one, watch)));
            }
            ruling.remarks.push(Remark::Within(Container::Fence));
        }
        Ok(Some(self.of_ruling(ruling, watch)))
    }

    /// Two bare numbers are a peg and a cost where those are asked for, and one move is the answer
    /// where one is.
    fn of_one_pair(&self, list: &List<'_>, said: &Range<usize>) -> Result<Option<Verdict>, Snag> {
        match self.question() {
            _ if list.len() > 1 => Ok(None),
            Question::PegAndCostMod(_)
                if !self.text[said.clone()].contains(['>', '→'])
                    && numbers::find(self.glyphs(said))?.offsets.len() == 2 =>
            {
                self.of_numbers(said).map(Some)
            }
            Question::MoveAtMoment => {
                let naming = list.namings(self.puzzle, false).swap_remove(0);
                let [from, to] =
                    list.contents.pegs[0].map(|label| usize::from(naming.pegs[usize::from(label)]));
                let named = Value::Move(Step { disk: 1, from, to });
                Ok((from.max(to) < 3)
                    .then(|| self.of_value(judge_value(self.puzzle, self.question(), &named))))
            }
            _ => Ok(None),
        }
    }

    fn of_ruling(&self, ruling: Ruling<'_>, watch: Option<&mut dyn FnMut(Step)>) -> Verdict {
        let Ruling { replay, legal, finding, cause, remarks } = ruling;
        let play =
            |watch: &mut dyn FnMut(Step)| drop(replay.run_on(replay.start(), 0..legal, watch));
        watch.map(play);
        let is_shortest = matches!(finding, Finding::ShortestList { .. });
        let miscount = replay.list.contents.count.filter(|_| is_shortest).and_then(|offset| {
            let stated = Stated::read(self.text, offset, 0);
            let is_own_length = stated.is(&Value::Count((legal as u64).into()));
            wrong_number(self.puzzle, Question::Cost, &stated, None).filter(|_| !is_own_length)
        });
        let (finding, causes) = miscount.unwrap_or((finding, cause.into_iter().collect()));
        self.spelled(
            Verdict { remarks, moves: Some(legal), ..Verdict::new(finding, causes) },
            Some(&play),
        )
    }

    /// Adds to a verdict of `correct` whether the judge would write the answer otherwise.
    fn spelled(&self, verdict: Verdict, listed: Option<crate::format::Listed<'_>>) -> Verdict {
        let is_strict = self.grading.is_strict;
        if verdict.kind() != VerdictKind::Correct
            || !spelling::differs(self.problem, self.text, listed, is_strict)
        {
            return verdict;
        }
        if is_strict {
            Verdict { finding: Finding::Misspelled, ..verdict }
        } else {
            Verdict { is_spelled_otherwise: true, ..verdict }
        }
    }
}

fn is_empty_list(mut glyphs: Glyphs<'_>) -> bool {
    glyphs.skip_while(|glyph| glyph != '[');
    glyphs.skip_while(|glyph| "[ \n".contains(glyph));
    glyphs.eat(']')
}
