//! What the two WebAssembly builds share.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, Expected};
use crate::text::CharCursor;
use crate::{Count, Format};

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, Error> {
    let too_large = || CharCursor::new(text).unexpected(Expected::Seed).fault.into();
    text.parse::<Count>()?.to_u64().ok_or_else(too_large)
}

/// `None` for `auto`, which asks for detection.
pub(crate) fn parse_format_choice(id: &str) -> Result<Option<Format>, Error> {
    if id == "auto" { Ok(None) } else { id.parse().map(Some) }
}

#[derive(Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct FormatEntry {
    id: &'static str,
    title: &'static str,
    example: &'static str,
}

pub(crate) fn format_entries() -> Vec<FormatEntry> {
    let entry = |format: &Format| FormatEntry {
        id: format.id(),
        title: format.title(),
        example: format.example(),
    };
    Format::every().iter().map(entry).collect()
}
