//! The only bindings to JavaScript. They convert values and hold no rule of the puzzle.
//!
//! Two builds come from here. The npm package's functions are public interface; the page's are
//! private to `www/`, and are kept out of the package so that they stay free to change.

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
