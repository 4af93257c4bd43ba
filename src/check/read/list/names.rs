//! Which peg each of a list's names stands for.

use super::super::vocabulary::Sense;
use super::List;
use super::record::{Kind, Token};
use crate::check::answer_note::AnswerNote;
use crate::format::Puzzle;
use crate::text::CharCursor;

/// In place of a source: the move starts wherever its disk is.
pub(in crate::check) const BY_DISK: u8 = 254;
/// In place of a peg, for a name that stands for none.
const NO_PEG: u8 = u8::MAX;

/// Letters that have an order of their own, besides the first of the alphabet.
const ORDERS: [&[u8]; 4] = [b"XYZ", b"PQR", b"LMR", b"LCR"];

#[derive(Clone, Debug)]
pub(in crate::check) struct Naming {
    /// By the index of a name.
    pub(in crate::check) pegs: [u8; 256],
    /// Whether the names are `left` and `right`, and say which way a disk goes round.
    pub(in crate::check) are_directions: bool,
    /// Whether they have no usual order, so that only the moves tell which is which.
    pub(in crate::check) are_inferred: bool,
    pub(in crate::check) remark: Option<AnswerNote>,
}

impl List<'_> {
    /// A peg's name as it was written.
    pub(in crate::check) fn spelling(&self, label: u8) -> String {
        let Token { offset, end, .. } = self.contents.labels[usize::from(label)];
        CharCursor::new(&self.text()[offset..end]).quote()
    }

    /// The ways to read the names: one if they have a usual order, and otherwise each that may fit.
    pub(in crate::check) fn namings(&self, puzzle: &Puzzle, counts_from_zero: bool) -> Vec<Naming> {
        let (labels, pegs) = (&self.contents.labels, puzzle.rules.pegs());
        let naming = |peg_of: &dyn Fn(usize, &Token) -> Option<usize>, is_plain: bool| {
            let mut table = [NO_PEG; 256];
            let mut named = Vec::new();
            for (index, label) in labels.iter().enumerate() {
                let Some(peg) = peg_of(index, label).filter(|&peg| peg < pegs) else { continue };
                table[index] = peg as u8;
                named.push((peg, self.spelling(index as u8)));
            }
            let remark = (!is_plain).then_some(AnswerNote::PegNames(named));
            Naming { pegs: table, are_directions: false, are_inferred: false, remark }
        };
        // A stray name must not change how the others are read.
        let usual = &labels[..labels.len().min(pegs)];
        let all = |test: &dyn Fn(&Token) -> bool| usual.iter().all(test);

        if labels[0].kind == Kind::Number {
            // The first 0, or the first of the highest number, settles where counting starts.
            let telling = labels.iter().find(|label| [0, pegs].contains(&(label.value as usize)));
            let first = usize::from(telling.map_or(!counts_from_zero, |label| label.value != 0));
            return vec![naming(&|_, label| (label.value as usize).checked_sub(first), true)];
        }
        let alphabetical = |label: &Token| {
            (label.value as usize).checked_sub('A' as usize).filter(|&peg| peg < pegs)
        };
        let is_letter = |label: &Token| label.value < 0x80;
        if 2 * usual.iter().filter_map(alphabetical).count()
            >= usual.len() + usize::from(!all(&is_letter) && usual.len() < 3)
        {
            return vec![naming(&|_, label| alphabetical(label), true)];
        }
        let place_in = |order: &[u8], label: &Token| {
            order.iter().position(|&letter| u32::from(letter) == label.value)
        };
        if let Some(order) =
            ORDERS.iter().find(|order| pegs == 3 && all(&|label| place_in(order, label).is_some()))
        {
            return vec![naming(&|_, label| place_in(order, label), false)];
        }
        let place = |label: &Token| {
            if let Sense::Place(place) = label.sense { Some(usize::from(place)) } else { None }
        };
        if pegs == 3 && all(&|label| place(label).is_some()) {
            let by_place = naming(&|_, label| place(label), false);
            let are_directions =
                self.contents.pegs[0][0] == BY_DISK && all(&|label| place(label) != Some(1));
            let remark =
                if are_directions { Some(AnswerNote::Directions) } else { by_place.remark };
            return vec![Naming { are_directions, remark, ..by_place }];
        }

        let disks = puzzle.disks();
        let (source, target) = Some((puzzle.start.peg_of(disks), puzzle.goal.peg_of(disks)))
            .filter(|(from, to)| from != to && puzzle.start.tower_peg().is_some())
            .unwrap_or((0, pegs - 1));
        let spares = || (0..pegs).filter(|&peg| peg != source && peg != target);
        let role = |label: &Token| match label.sense {
            Sense::Role(0) => Some(source),
            Sense::Role(2) => Some(target),
            Sense::Role(_) | Sense::Place(1) => spares().next(),
            _ => None,
        };
        if pegs == 3 && all(&|label| role(label).is_some()) {
            return vec![naming(&|_, label| role(label), false)];
        }
        let inferred = |order: &[usize]| Naming {
            are_inferred: true,
            ..naming(&|index, _| order.get(index).copied(), false)
        };
        if pegs == 3 {
            return [[0, 2, 1], [0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
                .iter()
                .map(|order| inferred(order))
                .collect();
        }
        // The first name is the source's, the last to be moved to is the target's, and no spare
        // differs from another.
        let (last, mut spares) = (self.contents.pegs[self.len() - 1][1], spares());
        let order = (0..pegs).map_while(|index| match index {
            0 => Some(source),
            _ if index == usize::from(last) => Some(target),
            _ => spares.next(),
        });
        vec![inferred(&order.collect::<Vec<_>>())]
    }
}
