//! What the page calls. Each shape that crosses is declared beside the method that makes it.

mod board;
mod explain;
mod message;
mod playback;
mod puzzle;
mod reading;
mod recursion;
mod serialized;
mod shape;
mod texts;
