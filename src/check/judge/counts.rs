//! Checking what a text states beside a shortest list: its count, and BOJ 2270's peg.

use super::replay::Played;
use super::values::{JudgedValue, judge_peg, wrong_number};
use super::which_list;
use crate::base::error::{Fault, FaultAt};
use crate::check::Check;
use crate::check::read::list::Remark;
use crate::check::read::parsed_number::ParsedNumber;
use crate::check::read::quantities::{NumberRole, Quantity};
use crate::format::{Case, Number, Question};

/// A number above or below a list.
struct Beside {
    quantity: Quantity,
    number: ParsedNumber,
    is_above: bool,
}

impl Check<'_> {
    /// What is wrong with the numbers above and below the list, and where, if anything is. `around`
    /// are those outside a `moves = [ … ]`.
    pub(super) fn check_counts(
        &self,
        played: &Played<'_>,
        around: &[Quantity],
    ) -> Result<Option<(JudgedValue, usize)>, FaultAt> {
        let mut numbers = self.numbers_beside(played, around);
        if let Some(peg) = self.take_peg(&mut numbers)
            && let Some(wrong) = judge_peg(&self.case, &peg.number, played.legal as u64)
        {
            return Ok(Some((wrong, peg.quantity.start)));
        }
        let moves = played.legal;
        let remainder =
            self.case.question.modulus().map_or(moves, |it| (moves as u64 % it) as usize);
        let (agreeing, others): (Vec<_>, Vec<_>) = (numbers.iter())
            .filter(|it| !matches!(it.quantity.role, NumberRole::Case | NumberRole::Peg))
            .partition(|it| it.number.is_count(moves) || it.number.is_count(remainder));
        let mut doubt = None;
        for other in others {
            if self.is_count(played, other, !agreeing.is_empty()) {
                let cost = Case { question: Question::Cost, ..self.case.clone() };
                return Ok(wrong_number(&cost, &other.number, None).zip(Some(other.quantity.start)));
            }
            if agreeing.is_empty() && self.may_be_count(other, moves) {
                doubt.get_or_insert(other.quantity.start);
            }
        }
        doubt.map_or(Ok(None), |offset| Err(Fault::MayBeCount.at(offset)))
    }

    fn numbers_beside(&self, played: &Played<'_>, around: &[Quantity]) -> Vec<Beside> {
        let list = played.replay.list;
        let beside = |quantity: Quantity, is_above| {
            Some(Beside { quantity, number: quantity.value(self.text, 64)?, is_above })
        };
        let in_list = list.contents.remarks.iter().filter_map(|it| {
            let Remark::Quantity(quantity) = it.remark else { return None };
            let found = beside(quantity, it.moves == 0 && played.replay.moves.start == 0)?;
            // A program that counts as it goes begins with 0 or 1.
            let is_running = list.contents.accompanies_every_move(it.remark)
                && (found.number.is_count(0) || found.number.is_count(1));
            (it.moves == list.len() || found.is_above && !is_running).then_some(found)
        });
        in_list.chain(around.iter().filter_map(|&it| beside(it, false))).collect()
    }

    /// BOJ 2270's peg: the first of two bare numbers, or one with a short label such as `Peg: 3`.
    fn take_peg(&self, numbers: &mut Vec<Beside>) -> Option<Beside> {
        let bare = numbers.iter().filter(|it| it.quantity.role == NumberRole::Bare).count();
        let is_peg = |&Beside { quantity: Quantity { role, start, .. }, .. }: &Beside| {
            let label = self.text[..start].chars().rev().take_while(|&ch| ch != '\n');
            role == NumberRole::Bare && bare > 1
                || role == NumberRole::Peg && label.filter(|&ch| ch == ' ').nth(2).is_none()
        };
        let Question::PegAndCostMod(_) = self.case.question else { return None };
        Some(numbers.remove(numbers.iter().position(is_peg)?))
    }

    /// Whether a number that is not the list's length is plainly stated as that. With `is_confirmed`,
    /// another number is the list's length.
    fn is_count(&self, played: &Played<'_>, it: &Beside, is_confirmed: bool) -> bool {
        let list = played.replay.list;
        let Number::Whole { size, .. } = &it.number.number else { return false };
        if it.quantity.role == NumberRole::Bare {
            // Only in a judge's own form is an N at the very top sure to be meant as the count.
            let is_at_top = self.text[..it.quantity.start]
                .chars()
                .all(|it| it.is_whitespace() || it.is_ascii_digit());
            let may_be_echo = is_confirmed || !list.is_terse() || !is_at_top;
            return !(it.is_above && may_be_echo && it.number.is_count(self.case.puzzle.disks()));
        }
        // Under the last chapter, `Total: 3 moves` may be that chapter's.
        let has_chapters = which_list::breaks(list).any(|it| it.moves > played.replay.moves.start);
        it.quantity.role == NumberRole::Count
            && !(has_chapters && size.saturating_usize() < played.legal)
    }

    /// Whether a number that is no plain statement could still be meant as the count.
    fn may_be_count(&self, it: &Beside, moves: usize) -> bool {
        let Number::Whole { size, .. } = &it.number.number else {
            return it.quantity.role == NumberRole::Count;
        };
        let is_size = it.number.is_count(self.case.puzzle.disks());
        match it.quantity.role {
            NumberRole::Count | NumberRole::Moves => true,
            // Above a list stand dates and names, so there the number must be near the count too.
            NumberRole::Labelled if it.is_above => {
                !is_size && (moves / 2..=2 * moves + 1).contains(&size.saturating_usize())
            }
            NumberRole::Labelled => true,
            NumberRole::Unexplained => !is_size && !it.is_above,
            _ => false,
        }
    }
}
