//! What the page calls. The shapes of the objects made here are declared in `www/types.js`.

mod explain;
mod jobs;
mod lens;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::convert::{bytes_of, object};
use crate::count::Count;
use crate::error::{Error, Expected};
use crate::format::Format;
use crate::language::{Language, Say};
use crate::limits::MAX_TEXT_BYTES;
use crate::peg::Move;
use crate::text::Glyphs;

/// A message in both languages, so that switching needs no second call.
fn words(message: &dyn Say) -> JsValue {
    object! { en: message.say(Language::English), ko: message.say(Language::Korean) }
}

fn list<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().map(Into::into).collect()
}

fn movement(made: Move) -> JsValue {
    object! { disk: made.disk, from: made.from.index(), to: made.to.index() }
}

pub(super) fn failure(error: &Error) -> JsValue {
    let excerpt = error.location().map(|place| {
        object! { line: place.line, before: &place.before, marked: &place.marked, after: &place.after }
    });
    object! { words: words(error), excerpt: excerpt }
}

#[wasm_bindgen]
pub fn formats() -> Array {
    list(Format::all().iter().map(
        |format| object! { id: format.id(), title: format.title(), example: format.0.example },
    ))
}

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    MAX_TEXT_BYTES
}

/// A file's text, decoded as the formats decode it.
#[wasm_bindgen]
pub fn decode(source: &JsValue) -> Result<String, JsValue> {
    Ok(crate::text::decode(&bytes_of(source)?)?.into_owned())
}

#[wasm_bindgen]
pub fn generate(format: &str, disks: &str, seed: &str) -> Result<Vec<u8>, JsValue> {
    let disks = disks.parse::<Count>()?.to_u64().and_then(|disks| disks.try_into().ok());
    let too_large = || Glyphs::new(seed).unexpected(Expected::Seed).located_in(seed);
    let seed = seed.parse::<Count>()?.to_u64().ok_or_else(too_large)?;
    Ok(format.parse::<Format>()?.generate(disks.unwrap_or(usize::MAX), seed)?.into_bytes())
}
