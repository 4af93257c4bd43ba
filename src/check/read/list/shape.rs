//! The records that one `print` made, and which of their fields are the disk and the pegs.

use super::super::vocabulary::{Sense, is_unspaced};
use super::marks::{ARROW, BACK_ARROW, CLOSING, OPENING, STOP};
use super::record::{Kind, Record, Token};

/// A record with more numbers and names than this is a board or a table, and no move.
const MOST_FIELDS: usize = 12;
/// The highest number that is taken for a peg, right or wrong, in finding the shape.
const HIGHEST_PEG: u32 = 9;

/// Which tokens of a record hold its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Roles {
    /// `None` if the move names only its disk and where that goes.
    pub(super) from: Option<usize>,
    pub(super) to: usize,
    pub(super) disk: Option<usize>,
    /// Whether a word or an arrow says which peg is the source.
    pub(super) is_marked: bool,
    /// Whether its bare numbers always fall, as those of a pile do.
    pub(super) is_pile: bool,
    /// How much the shape looks like a list of moves; 0 if it cannot be one by itself.
    pub(super) weight: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub(super) key: u32,
    pub(super) first: Record,
    /// The values of every record's tokens, one record after another.
    values: Vec<u32>,
}

/// One number or name, down all the records of a shape.
struct Field {
    index: usize,
    token: Token,
    label: Sense,
    values: Vec<u32>,
}

impl Field {
    fn varies(&self) -> bool {
        self.values.iter().any(|&value| value != self.values[0])
    }

    /// Disks rise on every other move at most, and so do pegs.
    fn counts_up(&self) -> bool {
        let rises = self.values.windows(2).filter(|pair| pair[0] < pair[1]).count();
        self.token.kind == Kind::Number
            && self.values.len() > 2
            && 4 * rises >= 3 * (self.values.len() - 1)
    }

    fn is_capital(&self) -> bool {
        self.token.kind == Kind::Name && self.token.value < 0x80 && !self.token.is_lower_case
    }

    /// How much this field, by itself, looks like a peg.
    fn as_peg(&self) -> i32 {
        let label = match self.label {
            Sense::From | Sense::To => 4,
            Sense::Disk | Sense::Via => -6,
            _ => 0,
        };
        let spelling = match self.token.value {
            _ if self.token.kind == Kind::Number => 1,
            0x41..=0x43 => 2,
            _ => 0,
        };
        // In two moves a disk's number varies more often than a peg's.
        let is_telling = self.token.kind != Kind::Number || self.values.len() > 2;
        label + spelling + i32::from(self.is_capital()) + 3 * i32::from(is_telling && self.varies())
            - 8 * i32::from(self.counts_up())
    }
}

impl Shape {
    pub(super) fn of(record: &Record, key: u32) -> Self {
        let mut shape = Self { key, first: record.clone(), values: Vec::new() };
        shape.add(record);
        shape
    }

    pub(super) fn add(&mut self, record: &Record) {
        // Two shapes may share a key by chance.
        if record.tokens.len() == self.first.tokens.len() {
            self.values.extend(record.tokens.iter().map(|token| token.value));
        }
    }

    pub(super) fn count(&self) -> usize {
        self.values.len() / self.first.tokens.len()
    }

    pub(super) fn column(&self, index: usize) -> impl Iterator<Item = u32> + Clone {
        self.values[index..].iter().step_by(self.first.tokens.len()).copied()
    }

    /// The numbers and names, each with what the words around it call it.
    fn fields(&self, text: &str) -> Vec<Field> {
        let (tokens, mut fields) = (&self.first.tokens, Vec::<Field>::new());
        let (mut label, mut carried) = (Sense::None, Sense::None);
        for (index, &token) in tokens.iter().enumerate() {
            if token.kind != Kind::Word {
                let is_word =
                    token.kind == Kind::Name && (token.value > 0x80 || token.is_lower_case);
                let is_ordinal = index == 0
                    && token.kind == Kind::Number
                    && tokens.len() > 2
                    && matches!(tokens[1].gap, STOP | CLOSING)
                    && self.first.marks & OPENING == 0;
                let own = match (label, token.kind) {
                    _ if is_ordinal => Sense::Step,
                    (Sense::Disk | Sense::Step, Kind::Name) => Sense::None,
                    (Sense::None, _) if !is_word => carried,
                    _ => label,
                };
                fields.push(Field {
                    index,
                    token,
                    label: own,
                    values: self.column(index).collect(),
                });
                // In `from source A` and `{"target": 3}`, a name is the label of what follows it.
                carried = match (own, token.sense) {
                    (Sense::None, Sense::Role(role)) => {
                        [Sense::From, Sense::Via, Sense::To][usize::from(role)]
                    }
                    _ if is_word => own,
                    _ => Sense::None,
                };
                label = Sense::None;
                continue;
            }
            let near = |field: &&mut Field| {
                index - field.index <= 4
                    && tokens[field.index + 1..=index].iter().all(|token| token.gap == 0)
            };
            let last = fields.last_mut().filter(near).filter(|field| field.label == Sense::None);
            match (token.sense, last) {
                (Sense::FromLast, Some(last)) => last.label = Sense::From,
                (Sense::ToLast, Some(last)) => last.label = Sense::To,
                // In `2번 원판` and `2号盘` the number comes first.
                (Sense::Disk, Some(last))
                    if last.token.kind == Kind::Number
                        && text[token.offset..].starts_with(is_unspaced)
                        && index - last.index > 1 =>
                {
                    last.label = Sense::Disk
                }
                (sense @ (Sense::Disk | Sense::From | Sense::To | Sense::Via | Sense::Step), _) => {
                    label = sense
                }
                _ => {}
            }
        }
        fields
    }

    /// The likeliest reading of these records as moves, with pegs of this `kind` if one is given.
    pub(super) fn roles(&self, text: &str, kind: Option<Kind>, has_spares: bool) -> Option<Roles> {
        let fields = Some(self.fields(text)).filter(|fields| fields.len() <= MOST_FIELDS)?;
        let repeats =
            |sense| self.first.tokens.iter().filter(|token| token.sense == sense).count() > 1;
        // A paragraph of several moves must not pass for one of them.
        if repeats(Sense::From) && repeats(Sense::To) {
            return None;
        }
        let may_be_peg = |field: &&Field| {
            let too_high = field
                .values
                .iter()
                .filter(|&&value| field.token.kind == Kind::Number && value > HIGHEST_PEG);
            field.label != Sense::Step
                && kind.is_none_or(|kind| kind == field.token.kind)
                && 4 * too_high.count() <= self.count() + 1
        };
        let pegs: Vec<&Field> = fields.iter().filter(may_be_peg).collect();
        let pairs =
            (0..pegs.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let scored = pairs.filter_map(|(first, second)| {
            Some((self.as_pair(pegs[first], pegs[second], has_spares)?, first, second))
        });
        match scored.max() {
            Some((_, first, second)) => Some(self.with_pair(&fields, pegs[first], pegs[second])),
            None => pegs.iter().rev().find_map(|to| self.with_target(&fields, to)),
        }
    }

    fn differing(first: &Field, second: &Field) -> usize {
        first.values.iter().zip(&second.values).filter(|(one, other)| one != other).count()
    }

    fn has_arrow(&self, first: &Field, second: &Field, arrow: u16) -> bool {
        self.first.tokens[first.index + 1..=second.index].iter().any(|token| token.gap & arrow != 0)
    }

    /// How much two fields look like the two pegs of a move, if they can be at all.
    fn as_pair(&self, first: &Field, second: &Field, has_spares: bool) -> Option<i32> {
        let (count, differing) = (self.count(), Self::differing(first, second));
        let is_sound = count < 4 || 4 * differing >= 3 * count;
        let is_word = |field: &Field| field.token.kind == Kind::Name && field.token.value > 0x80;
        let is_alike = first.token.kind == second.token.kind
            && (is_word(first) == is_word(second) || first.varies() && second.varies());
        let is_smallest_disk = first.label == Sense::Disk && count > 1 && !first.varies();
        (is_sound && is_alike && !is_smallest_disk).then(|| {
            let arrow = self.has_arrow(first, second, ARROW | BACK_ARROW);
            // In all but the shortest lists a peg is both left and reached. With pegs to spare, the
            // one that the list starts from and the one that it ends on need not be.
            let strangers = |one: &Field, other: &Field, end: usize| {
                let is_stranger = |value: &&u32| {
                    !(other.values.contains(value) || has_spares && **value == one.values[end])
                };
                one.values.iter().filter(is_stranger).count()
            };
            let strangers = if count > 3 {
                strangers(first, second, 0) + strangers(second, first, count - 1)
            } else {
                0
            };
            let fit = (16 * differing / count) as i32 - (16 * strangers / count) as i32;
            // Words that name both ends outweigh whatever the values suggest.
            let is_named = differing > 0
                && matches!(
                    (first.label, second.label),
                    (Sense::From, Sense::To) | (Sense::To, Sense::From)
                );
            first.as_peg() + second.as_peg() + fit + 2 * i32::from(arrow) + 32 * i32::from(is_named)
        })
    }

    fn disk<'a>(fields: &'a [Field], pegs: [&Field; 2]) -> Option<&'a Field> {
        let numbers = fields.iter().filter(|field| {
            field.token.kind == Kind::Number && pegs.iter().all(|peg| peg.index != field.index)
        });
        let may_be = |field: &&Field| {
            field.label == Sense::None
                && !field.counts_up()
                && (field.varies() || field.values.len() < 3)
        };
        // Of two bare numbers the first is the step; any that follow the pegs are a last resort.
        let bare = numbers
            .clone()
            .filter(may_be)
            .min_by_key(|field| (field.index > pegs[1].index, field.index.abs_diff(pegs[0].index)));
        numbers.clone().find(|field| field.label == Sense::Disk && !field.counts_up()).or(bare)
    }

    fn with_pair(&self, fields: &[Field], first: &Field, second: &Field) -> Roles {
        let (count, record) = (self.count(), &self.first);
        let is_backwards = first.label == Sense::To && second.label != Sense::To
            || second.label == Sense::From && first.label != Sense::From
            || self.has_arrow(first, second, BACK_ARROW);
        let is_marked =
            [first, second].iter().any(|field| matches!(field.label, Sense::From | Sense::To))
                || self.has_arrow(first, second, ARROW | BACK_ARROW);
        let disk = Self::disk(fields, [first, second]);
        let is_labelled = is_marked || disk.is_some_and(|disk| disk.label == Sense::Disk);
        let is_pile = !is_labelled
            && first.token.kind == Kind::Number
            && first.values.iter().zip(&second.values).all(|(one, next)| one > next);
        let capitals = fields.iter().filter(|field| field.is_capital()).count();
        let has_words = record.words().next().is_some();
        // `hanoi(3, A, B, C)` is a call.
        let is_call = capitals > 2 && !is_marked;
        let is_summary = record.says(Sense::Disks) || record.says(Sense::Total) && !is_marked;
        // A pair of values in a sentence, the beginning of a list in brackets, or `O.K.`
        let is_stray = if has_words {
            !is_labelled && capitals != 2
        } else {
            let reopens = |token: &Token| token.gap & CLOSING != 0 && token.gap & OPENING != 0;
            count == 1 && (record.tokens[1..].iter().any(reopens) || second.token.gap == STOP)
        };
        let is_constant = !first.varies()
            && !second.varies()
            && !disk.is_some_and(Field::varies)
            && count > 1
            && (has_words || !is_marked);
        let doubts = [is_constant, is_pile, is_call, is_summary].iter().filter(|&&it| it).count();
        let weight = 16 * Self::differing(first, second).max(1) * if is_labelled { 6 } else { 1 };
        let is_out = (is_stray || is_call || is_summary) && count < 3;
        let weight = if is_out { 0 } else { (weight >> (2 * doubts)).max(1) };
        let (from, to) = if is_backwards { (second, first) } else { (first, second) };
        Roles {
            from: Some(from.index),
            to: to.index,
            disk: disk.map(|disk| disk.index),
            is_marked,
            is_pile,
            weight,
        }
    }

    /// `Move disk 1 to C`, or `1 left`.
    fn with_target(&self, fields: &[Field], to: &Field) -> Option<Roles> {
        let is_direction = to.values.iter().all(|value| [0x100, 0x102].contains(value));
        let is_target =
            (to.label == Sense::To || to.token.gap & ARROW != 0) && to.varies() && self.count() > 2;
        let disk = Self::disk(fields, [to, to]).filter(|_| is_direction || is_target)?;
        let weight =
            if self.count() > 2 || self.first.tokens.len() < 4 { 12 * self.count() } else { 0 };
        Some(Roles {
            from: None,
            to: to.index,
            disk: Some(disk.index),
            is_marked: true,
            is_pile: false,
            weight,
        })
    }
}
