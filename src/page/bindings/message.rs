//! Bilingual and failures, in both languages, so that switching needs no second call.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::to_js;
use crate::base::error::{Error, Excerpt, Fault};
use crate::base::language::{Language, Say};

#[derive(Serialize, Tsify)]
pub struct Bilingual {
    en: String,
    ko: String,
}

/// What every call throws on bad input.
#[derive(Serialize, Tsify)]
pub struct Failure {
    words: Bilingual,
    excerpt: Option<Box<Excerpt>>,
    /// The formats that the text fits, but that detection may not choose.
    offers: Vec<String>,
}

pub(super) fn words(message: &dyn Say) -> Bilingual {
    Bilingual { en: message.say(Language::English), ko: message.say(Language::Korean) }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            words: words(&error),
            excerpt: error.location().map(|location| location.excerpt.clone().into()),
            offers: error.offers().iter().map(|format| format.id().into()).collect(),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Error::from(fault).into()
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_js(failure).into()
    }
}
