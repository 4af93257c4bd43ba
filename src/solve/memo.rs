//! The last few results that were slow to work out: a search's distances, a long change of base.
//!
//! Checking a list or playing a game asks for the same ones again and again. They are plain bytes,
//! so the page can have a worker find them and hand them over.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// A number of more digits than this is slow to convert.
pub(super) const LONG: usize = 50_000;
const MAX_KEPT: usize = 4;

thread_local! {
    static KEPT: RefCell<Vec<(u64, Rc<[u8]>)>> = const { RefCell::new(Vec::new()) };
}

fn key_of(question: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    question.hash(&mut hasher);
    hasher.finish()
}

/// Takes a result out of the list, to be put back as the newest.
fn take(key: u64) -> Option<Rc<[u8]>> {
    KEPT.with_borrow_mut(|kept| Some(kept.remove(kept.iter().position(|entry| entry.0 == key)?).1))
}

pub(crate) fn keep(key: u64, result: Rc<[u8]>) {
    take(key);
    KEPT.with_borrow_mut(|kept| {
        kept.drain(..(kept.len() + 1).saturating_sub(MAX_KEPT));
        kept.push((key, result));
    });
}

pub(super) fn recall(
    question: &impl Hash,
    is_slow: bool,
    work: impl FnOnce() -> Vec<u8>,
) -> Rc<[u8]> {
    if !is_slow {
        return work().into();
    }
    let key = key_of(question);
    let result = take(key).unwrap_or_else(|| work().into());
    keep(key, result.clone());
    result
}

pub(crate) fn kept() -> Vec<(u64, Rc<[u8]>)> {
    KEPT.with_borrow(Clone::clone)
}

pub(super) fn is_kept(question: &impl Hash) -> bool {
    let key = key_of(question);
    KEPT.with_borrow(|kept| kept.iter().any(|entry| entry.0 == key))
}
