//! The results that are slow to work out, and that checking a list or playing a game asks for again
//! and again: the distances of a search, and changes of base under the adjacent rule.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::search::Distances;
use crate::base::count::Count;
use crate::board::{Position, Rules};

/// A change of base is worth keeping if the number has more digits than this.
const KEPT_DIGITS: usize = 50_000;
/// It holds up the page if the number has more bits than this.
const SLOW_BITS: usize = 250_000;
const MAX_CONVERSIONS: usize = 4;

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
    /// Highest digit first, with no leading zero.
    pub(crate) ternary: Vec<u8>,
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

    /// Finds the ternary digits of `count`.
    pub(crate) fn convert_count(&self, count: &Count) -> Arc<Conversion> {
        let known = self.take_conversion(|known| known.count == *count);
        self.keep_conversion(known.unwrap_or_else(|| {
            Arc::new(Conversion { count: count.clone(), ternary: count.ternary() })
        }))
    }

    /// Finds the count that has these ternary `digits`.
    pub(super) fn convert_ternary(&self, digits: &[u8]) -> Arc<Conversion> {
        let digits = &digits[digits.iter().take_while(|&&digit| digit == 0).count()..];
        let known = self.take_conversion(|known| known.ternary == digits);
        self.keep_conversion(known.unwrap_or_else(|| {
            Arc::new(Conversion { count: Count::from_ternary(digits), ternary: digits.to_vec() })
        }))
    }

    pub(super) fn is_slow_to_convert(&self, count: &Count) -> bool {
        count.bits() > SLOW_BITS && !self.conversions().iter().any(|known| known.count == *count)
    }

    fn take_conversion(&self, is_wanted: impl Fn(&Conversion) -> bool) -> Option<Arc<Conversion>> {
        let mut conversions = self.conversions();
        let index = conversions.iter().position(|known| is_wanted(known))?;
        Some(conversions.remove(index))
    }

    /// Keeps `conversion` as the most recent if it is long, and passes it on.
    pub(crate) fn keep_conversion(&self, conversion: Arc<Conversion>) -> Arc<Conversion> {
        if conversion.ternary.len() > KEPT_DIGITS {
            let mut conversions = self.conversions();
            if conversions.len() == MAX_CONVERSIONS {
                conversions.remove(0);
            }
            conversions.push(conversion.clone());
        }
        conversion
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
