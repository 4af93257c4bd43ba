//! An answer taken as a list of moves: which part of the text holds it, and the verdict on it.

use std::ops::Range;

use super::referee::{self, JudgedList};
use super::replay::Played;
use super::values::{judge_move, list_for_value};
use super::{doubts, which_list};
use crate::base::error::{Expected, Fault, FaultAt, line_of};
use crate::board::Step;
use crate::check::Check;
use crate::check::answer_note::AnswerNote;
use crate::check::read::final_answer::{Announced, announcements};
use crate::check::read::list::{List, Remark};
use crate::check::read::quantities::{self, About, Quantity};
use crate::check::verdict::{Finding, ListFacts, Verdict, VerdictKind};
use crate::format::{Question, Value};

impl<'a> Check<'a> {
    /// The verdict on the final list, if there is a list.
    pub(in crate::check) fn judge_list(
        &self,
        answer: &Range<usize>,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Option<Verdict>, FaultAt> {
        let Some((list, announced)) = self.final_list(answer)? else { return Ok(None) };
        let named = announced.as_ref().filter(|it| it.is_named_list);
        // By the convention that `moves = [[1, 0, 2], …]` comes from, pegs count from 0.
        let counts_from_zero = named.is_some() && !list.contents.disks.is_empty();
        let namings = list.namings(self.case.puzzle, &self.notation.peg_names, counts_from_zero);
        if self.case.question == Question::MoveAtMoveNumber && list.len() == 1 {
            let judged = judge_move(&self.case, &list, &namings);
            let unplaced = || self.chars(answer).at(list.offset_of(0)).unexpected(Expected::Move);
            return Ok(Some(self.verdict_on_value(judged.ok_or_else(unplaced)?)));
        }

        let play = |moves| Played::best(&list, &self.case.way, &namings, moves);
        let (mut played, mut notes) = (play(0..list.len()), Vec::new());
        if self.reading.puzzles.len() > 1 {
            self.keep_to_one_case(&played, &play)?;
            notes.push(AnswerNote::OneCase {
                case: self.index + 1,
                cases: self.reading.puzzles.len(),
            });
        } else if !played.is_solved()
            && let Some(last) = which_list::last_list(&list, &played, &play)?
        {
            played = last;
        }
        if played.replay.moves.start > 0
            || announced.as_ref().is_some_and(|it| self.hides_moves(answer, it))
        {
            let line = line_of(self.text, list.offset_of(played.replay.moves.start));
            notes.push(AnswerNote::LastList { line });
        }
        let judged = referee::judge(played, &mut notes);
        let around = named.map_or(Vec::new(), |named| self.counts_around(answer, &named.part));
        self.verdict_on_list(judged, &around, notes, watch).map(Some)
    }

    /// The last list that the text announces, or else all its moves.
    fn final_list(
        &self,
        answer: &Range<usize>,
    ) -> Result<Option<(List<'a>, Option<Announced>)>, FaultAt> {
        let (puzzle, given) = (self.case.puzzle, self.notation.pattern.as_ref());
        let read = |part: &Range<usize>| {
            List::read(
                self.chars(part),
                given,
                &self.notation.peg_names,
                puzzle.rules,
                &puzzle.start,
            )
        };
        let needs_several = self.case.way.length().saturating_usize() > 1;
        let mut lone = None;
        let text = &self.text[..answer.end];
        for announced in
            if given.is_some() { Vec::new() } else { announcements(text, answer.start) }
        {
            match read(&announced.part)? {
                Some(list) if list.len() > 1 || !needs_several => {
                    return Ok(Some((list, Some(announced))));
                }
                Some(list) if announced.is_named_list => {
                    lone = lone.or(Some((list, Some(announced))))
                }
                _ => {}
            }
        }
        if lone.is_some() {
            return Ok(lone);
        }
        let is_list = |list: &List<'_>| {
            let is_words =
                |remark| matches!(remark, Remark::Prose | Remark::Summary | Remark::Uncertain);
            // One move among prose is an example or a step of a plan, and a few pairs of numbers may
            // be the answers to as many cases.
            let is_example = list.len() == 1
                && needs_several
                && self.case.question != Question::MoveAtMoveNumber
                && list.contents.remarks.iter().any(|it| is_words(it.remark));
            let cases = self.reading.puzzles.len();
            let are_values = list.is_bare_numbers() && cases > 1 && list.len() == cases;
            given.is_some() || !(is_example || are_values)
        };
        Ok(read(answer)?.filter(is_list).map(|list| (list, None)))
    }

    /// Whether there is much before an announced list, which may then be a draft.
    fn hides_moves(&self, answer: &Range<usize>, announced: &Announced) -> bool {
        !announced.is_named_list && announced.part.start - answer.start > 80
    }

    /// Refuses a text that goes on to another case, whose moves would be played on the wrong board.
    fn keep_to_one_case<'b>(
        &self,
        whole: &Played<'b>,
        play: &dyn Fn(Range<usize>) -> Played<'b>,
    ) -> Result<(), FaultAt> {
        let (list, shortest) = (whole.replay.list, self.case.way.length().saturating_usize());
        let own = Value::Count((self.index as u64 + 1).into());
        let other_case = list.contents.remarks.iter().find(|it| {
            matches!(it.remark, Remark::Quantity(label) if label.about == About::Case
                && label.value(self.text, 0).is_some_and(|number| !number.is(&own)))
        });
        let goes_on = (shortest < list.len() && play(0..shortest).is_solved())
            .then(|| list.offset_of(shortest));
        other_case
            .map(|it| it.offset)
            .or(goes_on)
            .map_or(Ok(()), |at| Err(Fault::AnotherCase.at(at)))
    }

    /// The counts outside a named list. Those before it may be about a draft.
    fn counts_around(&self, answer: &Range<usize>, list: &Range<usize>) -> Vec<Quantity> {
        let counts = |part| {
            let all = quantities::all(self.chars(&part), self.case.puzzle.disks());
            all.filter(|it| matches!(it.about, About::Total | About::Moves { .. }))
        };
        let doubtful = |mut count: Quantity| {
            count.about = About::Moves { is_hedged: false };
            count
        };
        counts(answer.start..list.start).map(doubtful).chain(counts(list.end..answer.end)).collect()
    }

    fn verdict_on_list(
        &self,
        JudgedList { played, finding, cause }: JudgedList<'_>,
        around: &[Quantity],
        mut notes: Vec<AnswerNote>,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Verdict, FaultAt> {
        let (replay, legal) = (&played.replay, played.legal);
        let mut verdict = Verdict::new(finding, cause.into_iter().collect());
        let faults =
            [verdict.faulty_move().map(|it| it - 1), Some(legal).filter(|_| !played.is_solved())];
        let unread = doubts::weigh(&played, &faults.into_iter().flatten().collect::<Vec<_>>())?;
        let expected = self.case.answer();
        let is_asked_for = matches!(expected, Value::Count(_));
        let other = match verdict.kind() {
            VerdictKind::Illegal => None,
            _ if !is_asked_for => Some(list_for_value(expected)),
            VerdictKind::Correct => self.check_counts(&played, around, &mut notes)?,
            _ => None,
        };
        if let Some((finding, causes)) = other {
            verdict = Verdict::new(finding, causes);
        } else if let Finding::ShortestList { .. } = verdict.finding {
            let has_boards =
                replay.list.contents.remarks.iter().any(|it| it.remark == Remark::Board);
            notes.extend(
                unread.into_iter().chain(has_boards.then_some(AnswerNote::BoardsUnchecked)),
            );
        }
        let play =
            |watch: &mut dyn FnMut(Step)| drop(replay.run_on(replay.start(), 0..legal, watch));
        if let Some(watch) = watch {
            play(watch);
        }
        let pattern = replay.list.pattern().map_or("boards".into(), ToString::to_string);
        let list = Some(ListFacts {
            pattern: Some(pattern),
            moves: legal,
            optimal: self.case.way.length().clone(),
        });
        let may_be_chance =
            verdict.kind() == VerdictKind::Wrong && self.has_few_answers(self.index);
        Ok(self.check_exact_format(Verdict { notes, list, may_be_chance, ..verdict }, Some(&play)))
    }
}
