//! The results that are slow to work out, and that checking a list or playing a game asks for again
//! and again: the distances of a search, and changes of base under the adjacent rule.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::search::Distances;
use crate::base::budget::BETWEEN_FRAMES;
use crate::base::count::{Count, Ternary};
use crate::board::{Position, Rules};

/// A change of base is worth keeping if the number has more ternary digits than this.
pub(super) const KEPT_DIGITS: usize = 50_000;
/// The effort of a change of base, for each ternary digit.
const EFFORT_PER_DIGIT: u64 = 400;
/// Restoring a game needs four at once.
const MAX_CONVERSIONS: usize = 8;

/// Shared by the ways of one input, and by the ways on from positions along them.
#[derive(Default)]
pub(crate) struct Cache {
    /// To the first goal that was searched for.
    distances: OnceLock<Arc<Distances>>,
    /// The most recently used is last.
    conversions: Mutex<Vec<Arc<Conversion>>>,
}

/// One number in both bases.
pub(crate) struct Conversion {
    pub(crate) count: Count,
    pub(crate) ternary: Ternary,
}

/// A number in one base, which is wanted in the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unconverted {
    Count(Count),
    Ternary(Ternary),
}

impl Unconverted {
    pub(crate) fn convert(self) -> Conversion {
        match self {
            Self::Count(count) => Conversion { ternary: Ternary::from(&count), count },
            Self::Ternary(ternary) => Conversion { count: Count::from_ternary(&ternary), ternary },
        }
    }

    fn is_in(&self, conversion: &Conversion) -> bool {
        match self {
            Self::Count(count) => conversion.count == *count,
            Self::Ternary(ternary) => conversion.ternary == *ternary,
        }
    }

    fn effort(&self) -> u64 {
        let digits = match self {
            Self::Count(count) => (count.bits() as f64 / 3_f64.log2()) as usize,
            Self::Ternary(ternary) => ternary.digits().len(),
        };
        EFFORT_PER_DIGIT * digits as u64
    }
}

impl Cache {
    /// `report` hears how far the search has come, if one is needed.
    pub(crate) fn distances_to(
        &self,
        rules: Rules,
        goal: &Position,
        report: &mut dyn FnMut(f64),
    ) -> Arc<Distances> {
        let mut search = || Arc::new(Distances::search(rules, goal, report));
        let kept = self.distances.get_or_init(&mut search);
        if kept.rules == rules && kept.goal == *goal { kept.clone() } else { search() }
    }

    pub(super) fn convert(&self, number: Unconverted) -> Arc<Conversion> {
        let known = self.conversions().iter().find(|known| number.is_in(known)).cloned();
        let conversion = known.unwrap_or_else(|| number.convert().into());
        self.keep_conversion(conversion.clone());
        conversion
    }

    /// Passes `number` on if converting it would not hold up the page, and else gives it back.
    pub(super) fn if_quick(&self, number: Unconverted) -> Result<Unconverted, Unconverted> {
        let is_quick = number.effort() <= BETWEEN_FRAMES
            || self.conversions().iter().any(|known| number.is_in(known));
        if is_quick { Ok(number) } else { Err(number) }
    }

    /// Keeps `conversion` as the most recent, if it is long.
    pub(crate) fn keep_conversion(&self, conversion: Arc<Conversion>) {
        if conversion.ternary.digits().len() > KEPT_DIGITS {
            let mut conversions = self.conversions();
            conversions.retain(|known| known.count != conversion.count);
            if conversions.len() == MAX_CONVERSIONS {
                conversions.remove(0);
            }
            conversions.push(conversion);
        }
    }

    pub(crate) fn conversions(&self) -> MutexGuard<'_, Vec<Arc<Conversion>>> {
        // The list is sound between any two changes, so another thread's panic does it no harm.
        self.conversions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn distances(&self) -> Option<&Distances> {
        self.distances.get().map(Arc::as_ref)
    }

    /// Takes the result of a search that was made elsewhere, unless there has been one here.
    pub(crate) fn keep_distances(&self, distances: Distances) {
        self.distances.get_or_init(|| distances.into());
    }
}

/// The contents run to megabytes.
impl fmt::Debug for Cache {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Cache").finish_non_exhaustive()
    }
}
