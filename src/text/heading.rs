//! The headings and fences that get copied along with a sample.

use super::Glyphs;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Heading {
    /// A fence, or a label such as `Example 1` that names no section.
    Neutral,
    Output,
    /// Outranks `Output`, since "Sample input and output" stands above the input.
    Input,
}

const WORDS: [(Heading, &[&str]); 3] = [
    (Heading::Input, &["INPUT", "STDIN", "입력", "输入", "入力"]),
    (Heading::Output, &["OUTPUT", "STDOUT", "ANSWER", "출력", "정답", "输出", "出力"]),
    (
        Heading::Neutral,
        &["SAMPLE", "EXAMPLE", "EXPECTED", "COPY", "예제", "예시", "복사", "样例", "复制", "例"],
    ),
];

/// Passes a heading that starts here: a whole line, or a label up to its colon.
pub(crate) fn skip_heading(glyphs: &mut Glyphs<'_>) -> Option<Heading> {
    let mut ahead = *glyphs;
    if ahead.eat_word("```") || ahead.eat_word("~~~") {
        // A fence may name its language. Anything more on its line is a value: ```BCA```.
        ahead.skip_while(|glyph| matches!(glyph, '`' | '~'));
        ahead.skip_while(|glyph| matches!(glyph, ' ' | '+' | 'A'..='Z'));
        if ahead.peek().is_some_and(|glyph| glyph != '\n') {
            return None;
        }
        *glyphs = ahead;
        return Some(Heading::Neutral);
    }

    let (mut heading, mut numbered) = (None, false);
    loop {
        // Decoration is short; a bound keeps a long run of brackets from being passed over and over.
        let mut decoration = 0..40;
        while decoration.next().is_some()
            && ahead.next_if(|glyph| " #*_=-[]()<>".contains(glyph)).is_some()
        {}
        let word = WORDS.iter().find(|(_, words)| words.iter().any(|word| ahead.eat_word(word)));
        if let Some(&(kind, _)) = word {
            heading = heading.max(Some(kind));
            ahead.eat('S');
            continue;
        }
        heading?;
        if !numbered && ahead.next_digit().is_some() {
            numbered = true;
            ahead.next_digit();
        } else if ahead.eat(':') || ahead.peek().is_none_or(|glyph| glyph == '\n') {
            ahead.skip_while(|glyph| glyph == '*');
            *glyphs = ahead;
            return heading;
        } else {
            return None;
        }
    }
}
