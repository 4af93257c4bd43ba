//! An answer taken as a list of moves: which list counts, and the verdict on it.

use std::ops::Range;

use super::referee::{self, JudgedList};
use super::values::{JudgedValue, judge_value, wrong_number};
use crate::base::error::FaultAt;
use crate::board::Step;
use crate::check::Check;
use crate::check::answer_note::AnswerNote;
use crate::check::read::list::List;
use crate::check::read::numbers;
use crate::check::read::parsed_number::ParsedNumber;
use crate::check::read::section::{self, Container};
use crate::check::verdict::{Finding, Verdict};
use crate::format::{Case, Question, Value};

impl Check<'_> {
    /// The verdict on the final list, if there is a list.
    pub(in crate::check) fn judge_list(
        &self,
        answer_range: &Range<usize>,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Option<Verdict>, FaultAt> {
        if self.case.question == Question::PilesAtMoveNumber {
            return Ok(None);
        }
        let read = |part| {
            List::read(self.chars(part), self.case.puzzle.rules.pegs(), self.case.puzzle.disks())
        };
        let parts = section::lists(&self.text[..answer_range.end], answer_range.start);
        let mut found = None;
        for (part, container) in &parts {
            // One move in a fence is more likely a call in a program, unless there is one disk.
            let is_list = |list: &List<'_>| {
                list.len() > self.case.puzzle.disks().min(2).saturating_sub(1)
                    || *container == Container::NamedList
            };
            found = read(part)?.filter(is_list).map(|list| (list, part, Some(*container)));
            if found.is_some() {
                break;
            }
        }
        let Some((list, part, container)) = found.map_or_else(
            || read(answer_range).map(|list| Some((list?, answer_range, None))),
            |found| Ok(Some(found)),
        )?
        else {
            return Ok(None);
        };
        if let Some(verdict) = self.judge_one_pair(&list, answer_range)? {
            return Ok(Some(verdict));
        }
        // By the convention that `moves = [[1, 0, 2], …]` comes from, pegs count from 0.
        let counts_from_zero =
            container == Some(Container::NamedList) && !list.contents.disks.is_empty();
        let mut judged = referee::judge(&self.case, &list, counts_from_zero)?;
        if container == Some(Container::Fence) && self.has_much_outside(part) {
            // The fences may be the chapters of one list.
            let whole = read(answer_range).ok().flatten().filter(|whole| {
                whole.len() > list.len() && part.contains(&whole.offset_of(whole.len() - 1))
            });
            let as_one =
                whole.as_ref().and_then(|whole| referee::judge(&self.case, whole, false).ok());
            if let Some(as_one) = as_one.filter(|as_one| {
                as_one.replay.moves.start == 0
                    && as_one.legal + list.len() > judged.legal + as_one.replay.list.len()
            }) {
                return Ok(Some(self.verdict_on_list(as_one, watch)));
            }
            judged.notes.push(AnswerNote::Within(Container::Fence));
        }
        Ok(Some(self.verdict_on_list(judged, watch)))
    }

    /// Two bare numbers are a peg and a cost where those are asked for, and one move is the answer
    /// where one is.
    fn judge_one_pair(
        &self,
        list: &List<'_>,
        answer_range: &Range<usize>,
    ) -> Result<Option<Verdict>, FaultAt> {
        match self.case.question {
            _ if list.len() > 1 => Ok(None),
            Question::PegAndCostMod(_)
                if !self.text[answer_range.clone()].contains(['>', '→'])
                    && numbers::find(self.chars(answer_range))?.offsets.len() == 2 =>
            {
                self.judge_stated_numbers(answer_range).map(Some)
            }
            Question::MoveAtMoveNumber if list.contents.count.is_none() => {
                let naming = list.namings(self.case.puzzle, false).swap_remove(0);
                let [from, to] =
                    list.contents.pegs[0].map(|label| usize::from(naming.pegs[usize::from(label)]));
                let named = Value::Move { from, to };
                Ok((from.max(to) < 3)
                    .then(|| self.verdict_on_value(judge_value(&self.case, &named))))
            }
            _ => Ok(None),
        }
    }

    /// What is wrong with the count that a shortest list of so many `moves` states, if anything is.
    fn miscount(&self, list: &List<'_>, moves: usize) -> Option<JudgedValue> {
        let stated = ParsedNumber::read(self.text, list.contents.count?, 0);
        if stated.is(&Value::Count((moves as u64).into())) {
            return None;
        }
        wrong_number(&Case { question: Question::Cost, ..self.case.clone() }, &stated, None)
    }

    fn verdict_on_list(
        &self,
        judged: JudgedList<'_>,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Verdict {
        let JudgedList { replay, legal, finding, cause, notes } = judged;
        let play =
            |watch: &mut dyn FnMut(Step)| drop(replay.run_on(replay.start(), 0..legal, watch));
        if let Some(watch) = watch {
            play(watch);
        }
        let miscount = match finding {
            Finding::ShortestList { .. } => self.miscount(replay.list, legal),
            _ => None,
        };
        let (finding, causes) = miscount.unwrap_or((finding, cause.into_iter().collect()));
        self.check_exact_format(
            Verdict { notes, moves: Some(legal), ..Verdict::new(finding, causes) },
            Some(&play),
        )
    }
}
