//! The only bindings to JavaScript. They convert values and hold no rule of the puzzle.
//!
//! Two builds come from here: one is private to `npm/`, and the other to `www/`.

// Everything exported to JavaScript has to be `pub`.
#![allow(unreachable_pub)]

#[cfg(feature = "npm")]
mod convert;
#[cfg(feature = "npm")]
mod npm;
#[cfg(feature = "page")]
mod page;

#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
