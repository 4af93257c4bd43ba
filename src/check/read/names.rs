//! Which peg each of a list's names stands for.
//!
//! Names that have an order keep it, and names that have a role keep that. Only the rest are left
//! open, for the judge to place by how the list plays.

use super::lexer::{Kind, Token, letters};
use super::list::{BY_DISK, List};
use super::vocabulary::Sense;
use crate::check::answer_note::AnswerNote;
use crate::format::Puzzle;
use crate::text::CharCursor;

/// In place of a peg, for a name that stands for none.
const NO_PEG: u8 = u8::MAX;

const ALPHABET: &str = "a b c d e f g h";
const ORDERS: &[&str] = &[
    "x y z",
    "w x y z",
    "p q r s",
    "l m r",
    "l c r",
    "i j k l",
    "u v w x",
    "i ii iii iv v vi vii viii",
    "one two three four",
    "first second third fourth",
    "alpha beta gamma delta",
    "α β γ δ",
    "а б в г",
    "가 나 다 라",
];

#[derive(Clone, Debug)]
pub(in crate::check) struct Naming {
    /// By the index of a name.
    pub(in crate::check) pegs: [u8; 256],
    /// Whether the names are `left` and `right`, and say which way a disk goes round.
    pub(in crate::check) are_directions: bool,
    pub(in crate::check) note: Option<AnswerNote>,
}

/// The peg of each name, where it has one.
type Places = Vec<Option<usize>>;

/// The text up to `end`, in lower case.
fn spelling(chars: CharCursor<'_>, end: usize) -> String {
    letters(chars, end).flat_map(char::to_lowercase).collect()
}

impl List<'_> {
    /// A peg's name as it was written.
    pub(in crate::check) fn spelling(&self, name: u8) -> String {
        let Token { start, end, .. } = self.contents.names[usize::from(name)];
        CharCursor::new(&self.text()[start..end]).quote()
    }

    /// The ways to read the names: one, unless some have neither an order nor a role.
    pub(in crate::check) fn namings(
        &self,
        puzzle: &Puzzle,
        given: &[String],
        counts_from_zero: bool,
    ) -> Vec<Naming> {
        let (names, pegs) = (&self.contents.names, puzzle.rules.pegs());
        let spell = |it: &Token| match it.letter() {
            Some(letter) => char::from(letter).to_ascii_lowercase().to_string(),
            None => spelling(CharCursor::new(self.text()).at(it.start), it.end),
        };
        let in_words = |order: &str| -> Places {
            names.iter().map(|name| order.split(' ').position(|it| it == spell(name))).collect()
        };
        if !given.is_empty() && self.pattern().is_some() {
            let place = |name| given.iter().position(|it| self.is_called(name, it));
            return vec![self.naming(&names.iter().map(place).collect(), pegs, false)];
        }
        if names[0].kind == Kind::Number {
            // The first 0, or the first of the highest number, settles where counting starts.
            let telling = names.iter().find(|name| [0, pegs as u64].contains(&name.value));
            let first = u64::from(telling.map_or(!counts_from_zero, |name| name.value != 0));
            let places =
                names.iter().map(|name| usize::try_from(name.value.checked_sub(first)?).ok());
            return vec![self.naming(&places.collect(), pegs, false)];
        }
        // One stray name must not change how the others are read.
        let fits = |places: &Places| {
            let placed = places.iter().flatten().count();
            placed == names.len() || placed >= pegs
        };
        let alphabet = in_words(ALPHABET);
        let by_place =
            |name: &Token| if let Sense::Place(it) = name.sense { Some(it.into()) } else { None };
        let by_place: Places = names.iter().map(by_place).collect();
        // `aux1` and `aux2`, or `pegA` and `pegB`, are in the order of their ends.
        let stem = |name| spell(name).chars().rev().skip(1).collect::<String>();
        let by_end = |name| {
            let end = spell(name).chars().next_back().filter(|_| stem(name) == stem(&names[0]))?;
            "abcdefgh".find(end).or("12345678".find(end))
        };
        let by_end = names.iter().map(by_end).collect();
        let is_on_board = |places: &Places| places.iter().flatten().all(|&peg| peg < pegs);
        let others = ORDERS.iter().map(|order| in_words(order)).chain([by_end]).filter(is_on_board);
        if fits(&alphabet) {
            vec![self.naming(&alphabet, pegs, false)]
        } else if fits(&by_place) && pegs == 3 {
            let are_directions =
                self.contents.pegs[0][0] == BY_DISK && !by_place.contains(&Some(1));
            let naming = self.naming(&by_place, pegs, true);
            let note = if are_directions { Some(AnswerNote::Directions) } else { naming.note };
            vec![Naming { are_directions, note, ..naming }]
        } else if let Some(places) = others.into_iter().find(fits) {
            vec![self.naming(&places, pegs, true)]
        } else if names.len() < pegs && alphabet.iter().flatten().any(|&peg| peg < pegs) {
            vec![self.naming(&alphabet, pegs, false)]
        } else {
            self.by_role(puzzle).iter().map(|places| self.naming(places, pegs, true)).collect()
        }
    }

    /// Whether a `name` is the `given` one. An inferred pattern takes the `Peg` of `Peg 1` or the `T`
    /// of `T1` for one of its own words, so a name is compared with the text around it too.
    fn is_called(&self, name: &Token, given: &str) -> bool {
        let (text, wanted) = (self.text(), spelling(CharCursor::new(given), given.len()));
        let spans = [
            name.start..name.end,
            name.end.saturating_sub(given.len())..name.end,
            name.start..name.start + given.len(),
        ];
        spans.into_iter().any(|span| {
            span.len() >= name.end - name.start
                && text.get(span.clone()).is_some()
                && spelling(CharCursor::new(text).at(span.start), span.end) == wanted
        })
    }

    /// Each way to place the names that keeps the roles of those that have one.
    fn by_role(&self, puzzle: &Puzzle) -> Vec<Places> {
        let (names, pegs, disks) = (&self.contents.names, puzzle.rules.pegs(), puzzle.disks());
        let (source, target) = Some((puzzle.start.peg_of(disks), puzzle.goal.peg_of(disks)))
            .filter(|(from, to)| from != to && puzzle.start.tower_peg().is_some())
            .unwrap_or((0, pegs - 1));
        let allows = |name: usize, peg: usize| match names[name].sense {
            Sense::Source => peg == source,
            Sense::Target => peg == target,
            Sense::Spare | Sense::Place(1) => peg != source && peg != target,
            _ => true,
        };
        // From tower to tower no spare differs from another, so on many pegs one order of them will do.
        let is_first_spare = |placed: &Places, peg: usize| {
            (0..peg).all(|other| [source, target].contains(&other) || placed.contains(&Some(other)))
        };
        let mut ways = vec![Places::new()];
        for name in 0..names.len() {
            let extended = |placed: &Places| {
                let is_free = |&peg: &usize| {
                    let is_new =
                        pegs <= 4 || [source, target].contains(&peg) || is_first_spare(placed, peg);
                    is_new && allows(name, peg) && !placed.contains(&Some(peg))
                };
                let mut choices: Vec<_> = (0..pegs).filter(is_free).map(Some).collect();
                choices.resize(choices.len().max(1), None);
                choices
                    .into_iter()
                    .map(|peg| [placed.as_slice(), &[peg]].concat())
                    .collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(extended).collect();
        }
        let placed = |way: &Places| way.iter().flatten().count();
        let most = ways.iter().map(placed).max();
        ways.retain(|way| Some(placed(way)) == most);
        ways
    }

    fn naming(&self, places: &Places, pegs: usize, is_noted: bool) -> Naming {
        let (mut table, mut named) = ([NO_PEG; 256], Vec::new());
        for (name, peg) in places.iter().enumerate() {
            let Some(peg) = peg.filter(|&peg| peg < pegs) else { continue };
            table[name] = peg as u8;
            named.push((peg, self.spelling(name as u8)));
        }
        Naming {
            pegs: table,
            are_directions: false,
            note: is_noted.then_some(AnswerNote::PegNames(named)),
        }
    }
}
