//! An answer taken as a list of moves: which list counts, and the verdict on it.

use std::ops::Range;

use super::referee::{
    Ruling, {self},
};
use super::values::{judge_value, wrong_number};
use crate::base::error::FaultAt;
use crate::board::Step;
use crate::check::Check;
use crate::check::read::list::List;
use crate::check::read::numbers;
use crate::check::read::section::{
    Container, {self},
};
use crate::check::read::stated::Stated;
use crate::check::remark::Remark;
use crate::check::verdict::{Finding, Verdict};
use crate::format::{Question, Value};

impl Check<'_> {
    /// The verdict on the final list, if there is a list.
    pub(in crate::check) fn of_any_list(
        &self,
        said: &Range<usize>,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Option<Verdict>, FaultAt> {
        if self.question() == Question::PilesAtMoment {
            return Ok(None);
        }
        let read =
            |part| List::read(self.glyphs(part), self.puzzle.rules.pegs(), self.puzzle.disks());
        let parts = section::lists(&self.text[..said.end], said.start);
        let mut found = None;
        for (part, container) in &parts {
            // One move in a fence is more likely a call in a program, unless there is one disk.
            let is_list = |list: &List<'_>| {
                list.len() > self.puzzle.disks().min(2).saturating_sub(1)
                    || *container == Container::NamedList
            };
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
    fn of_one_pair(
        &self,
        list: &List<'_>,
        said: &Range<usize>,
    ) -> Result<Option<Verdict>, FaultAt> {
        match self.question() {
            _ if list.len() > 1 => Ok(None),
            Question::PegAndCostMod(_)
                if !self.text[said.clone()].contains(['>', '→'])
                    && numbers::find(self.glyphs(said))?.offsets.len() == 2 =>
            {
                self.of_numbers(said).map(Some)
            }
            Question::MoveAtMoment if list.contents.count.is_none() => {
                let naming = list.namings(self.puzzle, false).swap_remove(0);
                let [from, to] =
                    list.contents.pegs[0].map(|label| usize::from(naming.pegs[usize::from(label)]));
                let named = Value::Move { from, to };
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
}
