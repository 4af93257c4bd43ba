//! How well a text's line breaks match a judge's.
//!
//! Judges read values without regard to lines, and so do the formats here. But lines are the best
//! evidence of which format was meant, so detection wants to know where they first went astray.

/// Accepts the judge's own lines, and one value a line, but no mixture of the two.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LineBreaks {
    pub(crate) break_is_due: bool,
    pub(crate) has_shared_line: bool,
    pub(crate) has_extra_break: bool,
    /// The offset at which the lines first departed from the judge's.
    pub(crate) strayed_at: Option<usize>,
}

impl LineBreaks {
    pub(super) fn expect_break(&mut self) {
        self.break_is_due = true;
    }

    #[inline]
    pub(super) fn record_value(&mut self, offset: usize, starts_line: bool) {
        let was_due = std::mem::take(&mut self.break_is_due);
        self.has_shared_line |= !starts_line;
        self.has_extra_break |= starts_line && !was_due;
        if !starts_line && was_due || self.has_shared_line && self.has_extra_break {
            self.strayed_at.get_or_insert(offset);
        }
    }
}
