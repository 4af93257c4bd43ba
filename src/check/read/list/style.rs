//! Finding how a list is printed, from a sample of it, and what each record means in that style.

use super::super::vocabulary::Sense;
use super::marks::{ARROW, CLOSING, COLON, COMMA, DRAWING, LINE_END, OPENING, STOP};
use super::record::{Kind, Record, Token, mix};
use super::shape::{Roles, Shape};
use super::tokens::{Cut, Records};
use crate::text::CharCursor;

/// A long text is judged by this many bytes at each end.
const SAMPLE_BYTES: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// A move whose roles count from the token at this index.
    Move(Roles, usize),
    /// Like a move, and yet none.
    Damaged,
    /// Printed again and again between the moves, as a board is.
    Noise,
    Prose,
}

pub(super) struct Style<'a> {
    pub(super) start: CharCursor<'a>,
    pub(super) cut: Cut,
    pub(super) learned: Vec<u32>,
    pub(super) roles: Roles,
    pegs: usize,
    /// The shape that most moves have comes first.
    shapes: Vec<Shape>,
    meanings: Vec<Meaning>,
}

/// The records at both ends of the text.
fn sample(start: CharCursor<'_>, cut: Cut, pegs: usize, learned: &[u32]) -> Vec<Record> {
    let (text, mut sampled) = (start.text(), Vec::new());
    // The line that begins near `offset`; on one endless line, the nearest character.
    let near = |offset: usize| {
        let offset =
            (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let line_end = text.as_bytes()[offset..].iter().take(300).position(|&byte| byte == b'\n');
        line_end.map(|end| offset + end).ok_or(offset)
    };
    let head_end = near(start.offset() + SAMPLE_BYTES).unwrap_or_else(|offset| offset);
    let tail = near(text.len().saturating_sub(SAMPLE_BYTES).max(head_end)).ok();
    let head = CharCursor::new(&text[..head_end]).at(start.offset());
    for glyphs in [Some(head), tail.map(|tail| start.at(tail))].into_iter().flatten() {
        let (mut records, mut record) =
            (Records::new(glyphs, cut, pegs, learned), Record::default());
        while records.read(&mut record) {
            sampled.extend((!record.tokens.is_empty()).then(|| record.clone()));
        }
    }
    sampled
}

fn group(records: &[Record], key: impl Fn(&Record) -> u32) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = Vec::new();
    for record in records {
        let key = key(record);
        match shapes.iter_mut().find(|shape| shape.key == key) {
            Some(shape) => shape.add(record),
            None => shapes.push(Shape::of(record, key)),
        }
    }
    shapes
}

/// Words that name pegs: in records that are otherwise alike, they take turns in two places.
fn learn_names(records: &[Record], pegs: usize) -> Vec<u32> {
    let outline = |record: &Record| {
        let is_number = |kind| u32::from(kind == Kind::Number);
        record
            .tokens
            .iter()
            .skip(1)
            .fold(1, |hash, token| mix(mix(hash, is_number(token.kind)), token.gap.into()))
    };
    let mut names = Vec::new();
    for shape in group(records, outline).iter().filter(|shape| shape.count() > 2) {
        let textual = (0..shape.first.tokens.len())
            .filter(|&index| shape.first.tokens[index].kind != Kind::Number);
        let distinct = |index| {
            shape.column(index).fold(Vec::new(), |mut seen, value| {
                seen.extend((!seen.contains(&value)).then_some(value));
                seen
            })
        };
        let varying: Vec<Vec<u32>> =
            textual.map(distinct).filter(|values| (2..=pegs + 2).contains(&values.len())).collect();
        for (index, one) in varying.iter().enumerate() {
            for other in varying[..index]
                .iter()
                .filter(|other| other.iter().any(|value| one.contains(value)))
            {
                names.extend(one.iter().chain(other).filter(|&&value| value >> 31 == 1));
            }
        }
    }
    names.truncate(64);
    // A table's heading has `From` and `To` in those places, but only once.
    names.retain(|&name| {
        let mut uses =
            records.iter().flat_map(|record| &record.tokens).filter(|token| token.value == name);
        uses.next().is_some_and(|token| token.sense == Sense::None) || uses.next().is_some()
    });
    names
}

/// The words that recur most, one of which may open every move of a list that ignores lines.
fn openers(records: &[Record]) -> Vec<u32> {
    let mut counts: Vec<(u32, usize)> = Vec::new();
    for word in records.iter().flat_map(Record::words) {
        match counts.iter_mut().find(|(known, _)| *known == word) {
            Some((_, count)) => *count += 1,
            None => counts.push((word, 1)),
        }
    }
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    counts
        .iter()
        .filter(|&&(_, count)| count > 1 && 4 * count > most)
        .map(|&(word, _)| word)
        .take(4)
        .collect()
}

impl<'a> Style<'a> {
    /// `None` if nothing in the text looks like a move.
    pub(super) fn find(start: CharCursor<'a>, pegs: usize) -> Option<Self> {
        let by_line = Cut::At(LINE_END);
        let lines = sample(start, by_line, pegs, &[]);
        let mut best = Self::under(start, by_line, pegs);
        if best
            .as_ref()
            .is_some_and(|style| 5 * style.shapes[0].count() >= 4 * lines.len() && lines.len() > 8)
        {
            return best;
        }
        let is_board = best.as_ref().is_some_and(Self::is_board);
        let by_line_weight = best.as_ref().map_or(0, |style| style.roles.weight);
        let marks = [CLOSING, OPENING | CLOSING, COMMA, STOP, COMMA | STOP, DRAWING]
            .map(|marks| Cut::At(LINE_END | marks));
        let others = marks
            .into_iter()
            .chain([Cut::At(CLOSING)])
            .chain(openers(&lines).into_iter().map(Cut::Before));
        for cut in others.chain([2, 3].map(Cut::AfterCount)).chain([2, 3].map(Cut::After)) {
            // A cruder cut finds some pairs in anything, so it must do clearly better.
            let least =
                best.as_ref().map_or(0, |style| style.roles.weight).max(by_line_weight * 3 / 2);
            best = Self::under(start, cut, pegs)
                .filter(|style| style.roles.weight > least && style.is_credible(&lines))
                .or(best);
        }
        best.filter(|style| {
            // Several moves a line look like a board too, but they part evenly at their marks.
            let is_even = matches!(style.cut, Cut::At(_)) && style.bare_others() == 0;
            let is_bare = style.model().words().next().is_none() && !style.roles.is_marked;
            !(style.is_board() || is_board && is_bare && !is_even)
        })
    }

    /// How many records of another shape are nothing but numbers.
    fn bare_others(&self) -> usize {
        self.shapes[1..].iter().filter(|shape| shape.first.is_numbers()).map(Shape::count).sum()
    }

    /// How many moves go from a peg to itself, as many do when a count cuts in the wrong places.
    fn idle_moves(&self) -> usize {
        let (main, to) = (&self.shapes[0], self.roles.to);
        let pairs = self.roles.from.map(|from| main.column(from).zip(main.column(to)));
        pairs.into_iter().flatten().filter(|(from, to)| from == to).count()
    }

    /// Bare numbers that are few, or look like piles, among other lines of them are a board.
    fn is_board(&self) -> bool {
        let others = self.bare_others();
        let has_empty_pile = self.model().marks & OPENING != 0 && self.start.rest().contains("[]");
        self.model().is_numbers()
            && !self.roles.is_marked
            && (has_empty_pile || others > 1 && 8 * others > self.roles.weight)
    }

    /// A cut that ignores lines must find a repeat, and one by counting must not be cutting prose
    /// or a board to pieces.
    fn is_credible(&self, lines: &[Record]) -> bool {
        let (main, tokens) =
            (&self.shapes[0], lines.iter().map(|line| line.tokens.len()).max().unwrap_or(0));
        let records: usize = self.shapes.iter().map(Shape::count).sum();
        let opens_with_count = lines.first().is_some_and(|Record { tokens, .. }| {
            let value = tokens[0].value as usize;
            let is_no_peg = value > self.pegs || value == main.count();
            tokens.len() > 6 && tokens[0].kind == Kind::Number && is_no_peg
        });
        match self.cut {
            // Only two disks going from C to A give moves that all fall.
            _ if self.roles.is_pile && ![1, 3].contains(&main.count()) => false,
            Cut::AfterCount(_) if !opens_with_count => false,
            Cut::After(2) if opens_with_count && main.first.tokens[0].value > self.pegs as u32 => {
                false
            }
            Cut::After(count) | Cut::AfterCount(count) => {
                tokens >= 3 * count
                    && self.learned.is_empty()
                    && 10 * self.idle_moves() <= main.count()
                    && 3 * main.count() >= 2 * records
                    && main.first.words().next().is_none()
            }
            Cut::Before(_) => main.count() > 1,
            Cut::At(_) => {
                main.count() > 1
                    || main.first.words().next().is_none() && main.first.marks & OPENING != 0
            }
        }
    }

    fn under(start: CharCursor<'a>, cut: Cut, pegs: usize) -> Option<Self> {
        let mut records = sample(start, cut, pegs, &[]);
        let learned = learn_names(&records, pegs);
        if !learned.is_empty() {
            records = sample(start, cut, pegs, &learned);
        }
        let mut shapes = group(&records, Record::key);
        let read = shapes
            .iter()
            .enumerate()
            .filter_map(|(index, shape)| Some((index, shape.roles(start.text(), None, pegs > 3)?)));
        let (main, roles) =
            read.filter(|(_, roles)| roles.weight > 0).max_by_key(|(_, roles)| roles.weight)?;
        shapes.swap(0, main);
        Some(Self { start, cut, learned, roles, pegs, shapes, meanings: Vec::new() })
    }

    /// Works out what each sampled shape means. Only the style that is chosen needs that.
    pub(super) fn settled(mut self) -> Self {
        self.meanings = self.shapes.iter().map(|shape| self.meaning_of(shape)).collect();
        let is_move = |meaning: &Meaning| matches!(meaning, Meaning::Move(..));
        let others: Vec<_> = (self.shapes.iter().zip(&self.meanings))
            .filter(|(_, meaning)| !is_move(meaning))
            .map(|(shape, _)| (shape.first.skeleton(), shape.count()))
            .collect();
        for (shape, meaning) in
            self.shapes.iter().zip(&mut self.meanings).filter(|(_, meaning)| !is_move(meaning))
        {
            let skeleton = shape.first.skeleton();
            let alike: usize =
                others.iter().filter(|other| other.0 == skeleton).map(|other| other.1).sum();
            if alike > 2 && 2 * alike > self.shapes[0].count() {
                *meaning = Meaning::Noise;
            }
        }
        self
    }

    pub(super) fn records(&self) -> Records<'_> {
        Records::new(self.start, self.cut, self.pegs, &self.learned)
    }

    /// The first record of the shape that most moves have.
    pub(super) fn model(&self) -> &Record {
        &self.shapes[0].first
    }

    pub(super) fn meaning(&self, record: &Record) -> Meaning {
        let key = record.key();
        let is_its =
            |shape: &Shape| shape.key == key && shape.first.tokens.len() == record.tokens.len();
        self.shapes
            .iter()
            .position(is_its)
            .map_or_else(|| self.meaning_of(&Shape::of(record, key)), |index| self.meanings[index])
    }

    /// Whether `record` is how a move begins, its last word perhaps cut short.
    pub(super) fn is_beginning(&self, record: &Record) -> bool {
        let (model, whole) = (&self.model().tokens, record.tokens.len() - 1);
        let moulds =
            record.tokens.iter().zip(model).map(|(one, other)| one.mould() == other.mould());
        // `7회` is a count, although moves may begin with a number too.
        let is_telling = whole != 1
            || record.tokens[0].kind == Kind::Word
            || record.tokens[1].kind != Kind::Word;
        is_telling && whole < model.len() && moulds.take(whole.max(1)).all(|is_same| is_same)
    }

    fn opens_with_move(&self, tokens: &[Token]) -> bool {
        let model = &self.model().tokens;
        tokens.len() >= model.len()
            && tokens.iter().zip(model).all(|(one, other)| one.mould() == other.mould())
    }

    /// Drops the move at `first` from `record` if another follows it, where a line break is missing.
    pub(super) fn pass_to_next_move(&self, record: &mut Record, first: usize) -> bool {
        let end = first + self.model().tokens.len();
        let has_next = record.tokens.get(end..).is_some_and(|rest| self.opens_with_move(rest))
            && self.model().words().count() > 1;
        if has_next {
            record.tokens.drain(..end);
        }
        has_next
    }

    /// Where a whole move stands inside a longer record, after a prompt or before a remark.
    fn embedded_at(&self, record: &Record) -> Option<usize> {
        let (model, tokens) = (&self.model().tokens, &record.tokens);
        let is_wordy = self.model().words().count() > 1;
        tokens.windows(model.len()).enumerate().position(|(index, window)| {
            let after = tokens.get(index + model.len());
            let stands_apart = index > 0
                && after.is_none()
                && window[0].gap & (COLON | ARROW) != 0
                && tokens[index - 1].kind == Kind::Word
                || index == 0
                    && after.is_some_and(|next| next.gap & (OPENING | DRAWING) != 0)
                    && record.marks & self.model().marks & (OPENING | DRAWING) == 0;
            let is_same = |(place, (one, other)): (usize, (&Token, &Token))| {
                one.mould() == other.mould() && (place == 0 || one.gap == other.gap)
            };
            (is_wordy || stands_apart) && window.iter().zip(model).enumerate().all(is_same)
        })
    }

    fn meaning_of(&self, shape: &Shape) -> Meaning {
        let (record, model) = (&shape.first, self.model());
        if shape.key == self.shapes[0].key && record.tokens.len() == model.tokens.len() {
            return Meaning::Move(self.roles, 0);
        }
        // One line with a value too many, and no mark to set it apart, could be either of two moves.
        let is_overfull = record.tokens.len() > model.tokens.len()
            && record.marks & !(model.marks | LINE_END) == 0
            && model.tokens[0].kind == Kind::Word
            && record.tokens[0].value == model.tokens[0].value
            && record.words().eq(model.words());
        if is_overfull && shape.count() == 1 && self.shapes[0].count() > 1 {
            return Meaning::Damaged;
        }
        if let Some(index) = self.embedded_at(record) {
            return Meaning::Move(self.roles, index);
        }
        let is_summary = [Sense::Disks, Sense::Total]
            .iter()
            .any(|&sense| record.says(sense) && !model.says(sense));
        if is_summary
            || record.marks & !model.marks & (OPENING | DRAWING) != 0
                && model.words().next().is_none()
        {
            return Meaning::Prose;
        }
        let (own, usual) = (record.words().count(), model.words().count());
        let shared =
            record.words().filter(|&word| model.words().any(|other| other == word)).count();
        let kind = model.tokens[self.roles.to].kind;
        let roles = shape
            .roles(self.start.text(), Some(kind), self.pegs > 3)
            .filter(|roles| roles.from.is_some() == self.roles.from.is_some() || shape.count() > 1);
        // Many programs print the smallest disk's moves by a statement of their own.
        let is_other_half = |roles: &Roles| {
            let is_base = |shape: &Shape, roles: &Roles| {
                shape.count() > 1
                    && roles.disk.is_none_or(|disk| shape.column(disk).all(|disk| disk <= 1))
            };
            let is_rest = |shape: &Shape, roles: &Roles| {
                roles.disk.is_some_and(|disk| shape.column(disk).all(|disk| disk > 1))
            };
            let main = &self.shapes[0];
            roles.is_marked
                && 2 * shape.count() + 1 >= main.count()
                && (is_base(main, &self.roles) && is_rest(shape, roles)
                    || is_rest(main, &self.roles) && is_base(shape, roles))
        };
        match roles {
            Some(roles) if 3 * shared >= 2 * own.max(usual) || is_other_half(&roles) => {
                Meaning::Move(roles, 0)
            }
            _ if usual > 0 && 3 * shared >= 2 * own && 2 * shared >= usual => Meaning::Damaged,
            _ if own < 2
                && usual == 0
                && record.tokens.iter().any(|token| token.kind == kind)
                && (own == 0
                    || record.tokens.len() == model.tokens.len()
                    || self.opens_with_move(&record.tokens)) =>
            {
                Meaning::Damaged
            }
            _ => Meaning::Prose,
        }
    }
}
