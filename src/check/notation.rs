//! What a grader may say about how the moves are written, so that nothing has to be inferred.

use super::read::pattern::Pattern;
use crate::base::error::{Error, Expected, Fault, printable};
use crate::board::Rules;

#[derive(Clone, Debug, Default)]
pub(crate) struct Notation {
    pub(super) pattern: Option<Pattern>,
    /// First to last. Empty if they are not given.
    pub(super) peg_names: Vec<String>,
}

impl Notation {
    pub(crate) fn new(pattern: Option<&str>, peg_names: &[String]) -> Result<Self, Error> {
        let peg_names: Vec<_> = peg_names.iter().map(|name| name.trim().to_owned()).collect();
        let pattern = pattern.map(|pattern| Pattern::given(pattern, &peg_names)).transpose()?;
        Ok(Self { pattern, peg_names })
    }

    /// Refuses names that are not one for each peg of this board.
    pub(crate) fn fit(&self, rules: Rules) -> Result<(), Error> {
        let names: Vec<_> = self.peg_names.iter().map(|name| name.to_lowercase()).collect();
        let is_new = |(at, name): (usize, &String)| !name.is_empty() && !names[..at].contains(name);
        if names.is_empty() || names.len() == rules.pegs() && names.iter().enumerate().all(is_new) {
            return Ok(());
        }
        let found = Some(printable(&self.peg_names.join(",")));
        Err(Fault::Unexpected { expected: Expected::PegNames(rules.pegs()), found }.into())
    }
}
