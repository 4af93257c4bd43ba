//! What stands between two moves: a count, prose, an omission or a damaged line.

use super::super::vocabulary::Sense;
use super::marks::{ELLIPSIS, GARBLED, OPENING};
use super::record::{Kind, ODD_NUMBER, Record, Token};
use super::style::Meaning;
use super::{Contents, Event, List};

/// How many omissions and damaged lines are remembered.
const MOST_EVENTS: usize = 1000;

/// What has been seen since the last move. Its meaning depends on whether another move follows.
#[derive(Default)]
pub(super) struct Between {
    records: usize,
    count: Option<usize>,
    bare_number: Option<Event>,
    damage: Option<Event>,
    pub(super) omission: Option<Event>,
    prose: Option<Event>,
    announcement: Option<Event>,
    /// Whether the latest record is the beginning of a move.
    is_cut_off: bool,
}

impl Between {
    pub(super) fn is_empty(&self) -> bool {
        self.records == 0 && self.omission.is_none()
    }

    pub(super) fn hear(
        &mut self,
        list: &List<'_>,
        record: &Record,
        meaning: Meaning,
        moves: usize,
    ) {
        let here = Event { moves, offset: record.tokens.first().map_or(0, |token| token.offset) };
        if record.marks & ELLIPSIS != 0 || record.says(Sense::Omission) {
            self.omission = self.omission.or(Some(here));
        }
        if meaning == Meaning::Noise {
            return;
        }
        self.records += 1;
        let (model, has_words) = (list.style.model(), record.words().next().is_some());
        let numbers = record.tokens.iter().filter(|token| token.kind == Kind::Number);
        let is_size = |token: &Token| token.value as usize == list.disks_in_puzzle;
        let is_bare = record.tokens.len() == 1 && numbers.clone().count() == 1;
        self.is_cut_off =
            list.style.is_beginning(record) && (!is_bare || record.marks & OPENING != 0);
        if is_bare && !self.is_cut_off {
            // A console echoes N above the list.
            let is_echo = moves == 0
                && is_size(&record.tokens[0])
                && (self.records > 1
                    || record.marks & GARBLED != 0
                    || model.words().next().is_some());
            // A count in words stands, whatever number follows it.
            let is_stated = moves > 0 && self.count.is_some() && self.bare_number.is_none();
            self.bare_number = Some(here).filter(|_| !is_echo);
            self.count = if is_stated { self.count } else { self.bare_number.map(|_| here.offset) };
        } else if meaning == Meaning::Damaged && self.omission.is_none() {
            self.damage = self.damage.or(Some(here));
        } else if has_words {
            self.prose = Some(here);
            // A count stands next to its list.
            self.count = self.count.filter(|_| moves > 0 || self.bare_number.is_none());
            self.announcement =
                Some(here).filter(|_| record.says(Sense::Final)).or(self.announcement);
            let is_total = record.says(Sense::Total) || record.says(Sense::Moves) && moves > 0;
            let mut stated = numbers.filter(|token| !is_size(token) && token.value != ODD_NUMBER);
            if let (Some(only), None, true) =
                (stated.next(), stated.next(), is_total && record.tokens.len() < 10)
            {
                // A line of totals may be about the time taken, which no word here would tell.
                let is_about_moves = record.says(Sense::Moves)
                    || record.words().count() == 1
                    || list.text()[only.offset..]
                        .chars()
                        .nth(1)
                        .is_some_and(|glyph| !glyph.is_ascii());
                self.count = if is_about_moves && self.count.is_none() {
                    Some(only.offset)
                } else {
                    self.count
                };
            }
        }
    }

    pub(super) fn close(self, contents: &mut Contents, is_before_move: bool) {
        let is_among_moves = is_before_move && !contents.pegs.is_empty();
        let remember = |events: &mut Vec<Event>, event: Option<Event>| {
            events.extend(event.filter(|event| event.moves > 0 && events.len() < MOST_EVENTS))
        };
        remember(&mut contents.omissions, self.omission);
        if is_among_moves {
            remember(
                &mut contents.damage,
                self.damage.or(self.bare_number.filter(|_| self.prose.is_none())),
            );
            contents.last_break = self.prose.or(contents.last_break);
            contents.last_announcement = self.announcement.or(contents.last_announcement);
        } else {
            // With a count after the list, a number before it is N.
            contents.count = self.count.or(contents.count);
            contents.is_cut_off = !is_before_move && self.is_cut_off && self.records == 1;
            remember(
                &mut contents.damage,
                self.damage.filter(|_| !contents.is_cut_off && self.records == 1),
            );
        }
    }
}
