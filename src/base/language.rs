//! Messages are kinds and values until the moment they are shown, in English or Korean.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Korean,
}

/// Something that can be put into words.
pub(crate) trait Say {
    fn say(&self, language: Language) -> String;
}

/// Formats the English or the Korean template. Side by side, neither can be forgotten.
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal) => {
        match $language {
            $crate::base::language::Language::English => format!($english),
            $crate::base::language::Language::Korean => format!($korean),
        }
    };
}
pub(crate) use say;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
