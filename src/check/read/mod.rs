//! Finding what an answer says: where its final part is, and the numbers or the moves there.

pub(super) mod list;
pub(super) mod numbers;
pub(super) mod parsed_number;
pub(super) mod section;
mod vocabulary;
