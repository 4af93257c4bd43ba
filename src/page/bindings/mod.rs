//! What the page calls. Each shape that crosses is declared beside the method that makes it.

mod board;
mod explain;
mod message;
mod parcel;
mod puzzle;
mod reading;
mod recursion;
mod shape;
mod texts;
mod travel;
