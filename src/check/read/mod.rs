//! Finding what an answer says: where its final part is, and the numbers or the moves there.

pub(super) mod list;
pub(super) mod numbers;
pub(super) mod section;
pub(super) mod stated;
mod vocabulary;
