//! A count as bytes, and in base 3.

use dashu_int::UBig;

use super::Count;

impl Count {
    /// Lowest first.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// The digits, highest first.
    pub(crate) fn ternary(&self) -> Vec<u8> {
        self.0.in_radix(3).to_string().bytes().map(|digit| digit - b'0').collect()
    }

    pub(crate) fn from_ternary(digits: &[u8]) -> Self {
        let text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
        Self(UBig::from_str_radix(&text, 3).unwrap_or_default())
    }
}
