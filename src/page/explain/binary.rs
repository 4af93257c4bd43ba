//! The count whose lowest binary 1 names the disk that has just moved.

use serde::Serialize;
use tsify::Tsify;

use crate::solve::Walk;
use crate::solve::program::Placement;

#[derive(Serialize, Tsify)]
pub(crate) struct Binary {
    counted: Counted,
    /// Highest first.
    pub(super) digits: Vec<Digit>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Digit {
    pub(super) disk: usize,
    pub(super) is_set: bool,
}

/// Which count has the digit that names the moving disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Counted {
    /// M itself, if the puzzle starts as a tower.
    Moves,
    /// The moves left to the tower that is being gathered, this one included.
    ToTower,
    /// The moves made since the smaller disks were last one tower.
    FromTower,
}

/// That count's lowest `most` binary digits, or those around the digit of a disk past them, each
/// with its disk. `None` where no digit names the move: as the largest disk crosses, say.
pub(super) fn binary(walk: &Walk, most: usize) -> Option<Binary> {
    let (cursor, disk) = (walk.cursor()?, walk.last_move().map_or(1, |made| made.disk));
    let (leg, left) = (cursor.leg(), &cursor.progress.left);
    let counted = match walk.way.program()?.root().from {
        Placement::Peg(_) => Counted::Moves,
        _ if disk > leg.gather.size || walk.made().is_zero() => return None,
        _ if leg.scatters => Counted::FromTower,
        _ => Counted::ToTower,
    };
    let has_digit = |other: usize| match counted {
        Counted::Moves => walk.made().has_bit_of_disk(other),
        Counted::FromTower => left.has_bit_of_disk(other),
        // One more than `left`, whose digits below the moving disk's are all ones.
        Counted::ToTower => other == disk || other > disk && left.has_bit_of_disk(other),
    };
    let highest = walk.position().disks().min(most.max(disk + most / 2));
    let disks = (highest.saturating_sub(most) + 1..=highest).rev();
    let digits = disks.map(|disk| Digit { disk, is_set: has_digit(disk) });
    Some(Binary { counted, digits: digits.collect() })
}
