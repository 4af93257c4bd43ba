//! The core of the page: an open puzzle, the numbers behind each picture, and their bindings.

// Everything exported to JavaScript has to be `pub`.
#![allow(unreachable_pub)]

mod answer_preview;
mod bindings;
mod brief;
mod explain;
mod session;
mod typed_array;
