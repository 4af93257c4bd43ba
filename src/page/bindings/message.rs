//! Words and failures, in both languages, so that switching needs no second call.

use wasm_bindgen::JsValue;

use super::shape::{ToJs, shapes};
use crate::base::error::{Error, Fault};
use crate::base::language::{Language, Say};

shapes! {
    struct Words as "Words" {
        en: String,
        ko: String,
    }

    /// The place of a fault, with the part of its line that surrounds it.
    struct Excerpt as "Excerpt" {
        /// In bytes.
        offset: usize,
        before: String,
        marked: String,
        after: String,
    }

    /// What every call throws on bad input.
    struct Failure as "Failure" {
        words: Words,
        excerpt: Option<Box<Excerpt>>,
        /// The formats that the text fits, but that detection may not choose.
        offers: Vec<String>,
    }
}

pub(super) fn words(message: &dyn Say) -> Words {
    Words { en: message.say(Language::English), ko: message.say(Language::Korean) }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let excerpt =
            error.location().map(|location| location.excerpt.clone()).map(|place| Excerpt {
                offset: place.offset,
                before: place.before,
                marked: place.marked,
                after: place.after,
            });
        Self {
            words: words(&error),
            excerpt: excerpt.map(Box::new),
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
        failure.to_js()
    }
}
