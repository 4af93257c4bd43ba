//! A puzzle that has been read, as bytes, with the slow results that are known about it. This is how
//! the page and its workers hand work to each other; it is never stored.

use crate::base::count::Count;
use crate::board::trits::Trits;
use crate::board::{Position, Rules, State, Variant};
use crate::format::{Format, Puzzle, Reading};
use crate::problem::Problem;
use crate::solve::memo;

fn put(parcel: &mut Vec<u8>, field: &[u8]) {
    parcel.extend((field.len() as u32).to_le_bytes());
    parcel.extend(field);
}

fn take<'a>(parcel: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = parcel.split_first_chunk()?;
    let (field, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *parcel = rest;
    Some(field)
}

/// The number of disks, and then a tower's peg, the bit planes of three pegs, or a byte a disk.
fn bytes_of(position: &Position) -> Vec<u8> {
    let mut bytes = (position.disks() as u32).to_le_bytes().to_vec();
    match (position.tower_peg(), position.state()) {
        (Some(peg), _) => bytes.push(peg as u8),
        (_, Some(state)) => state.words().iter().for_each(|word| {
            bytes.extend_from_slice([word.ones, word.twos].map(u64::to_le_bytes).as_flattened())
        }),
        _ => bytes.extend(position.pegs().map(|peg| peg as u8)),
    }
    bytes
}

fn position_of(bytes: &[u8], pegs: usize) -> Option<Position> {
    let (disks, rest) = bytes.split_first_chunk()?;
    let disks = u32::from_le_bytes(*disks) as usize;
    let word = |&[ones, twos]: &[[u8; 8]; 2]| Trits {
        ones: u64::from_le_bytes(ones),
        twos: u64::from_le_bytes(twos),
    };
    Some(match rest {
        &[peg] => Position::tower(disks, peg.into(), pegs),
        _ if pegs == 3 => {
            State::from_words(rest.as_chunks().0.as_chunks().0.iter().map(word).collect(), disks)
                .into()
        }
        _ => Position::new(rest.to_vec(), pegs),
    })
}

pub(super) fn pack_memo() -> Vec<u8> {
    let mut parcel = Vec::new();
    for (key, result) in memo::kept() {
        put(&mut parcel, &key.to_le_bytes());
        put(&mut parcel, &result);
    }
    parcel
}

pub(super) fn unpack_memo(mut parcel: &[u8]) {
    while let Some((key, result)) = take(&mut parcel).zip(take(&mut parcel)) {
        memo::keep(key.try_into().map_or(0, u64::from_le_bytes), result.into());
    }
}

pub(super) fn pack(problem: &Problem) -> Vec<u8> {
    let mut parcel = Vec::new();
    put(&mut parcel, problem.format().id().as_bytes());
    put(&mut parcel, &pack_memo());
    for Puzzle { rules, start, goal, move_number, is_well_stacked } in &problem.0.puzzles {
        put(&mut parcel, &[rules.variant() as u8, rules.pegs() as u8, (*is_well_stacked).into()]);
        for field in [bytes_of(start), bytes_of(goal), move_number.to_bytes()] {
            put(&mut parcel, &field);
        }
    }
    parcel
}

/// Notes and other readings are left behind: the summary carries those.
pub(super) fn unpack(mut parcel: &[u8]) -> Option<Problem> {
    let format: Format = str::from_utf8(take(&mut parcel)?).ok()?.parse().ok()?;
    unpack_memo(take(&mut parcel)?);
    let mut puzzles = Vec::new();
    while let Some(&[variant, pegs, is_well_stacked]) = take(&mut parcel) {
        let rules = Rules::new(Variant::ALL[usize::from(variant)], pegs.into()).ok()?;
        let mut end = || position_of(take(&mut parcel)?, rules.pegs());
        let (start, goal) = (end()?, end()?);
        let move_number = Count::from_bytes(take(&mut parcel)?);
        puzzles.push(Puzzle {
            rules,
            start,
            goal,
            move_number,
            is_well_stacked: is_well_stacked == 1,
        });
    }
    let (notes, alternatives, offers) = Default::default();
    Some(Problem(Reading { format, puzzles, notes, alternatives, offers }))
}
