//! The headings and fences that get copied along with a sample.

use super::CharCursor;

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
pub(crate) fn skip_heading(chars: &mut CharCursor<'_>) -> Option<Heading> {
    let mut ahead = *chars;
    if ahead.eat_word("```") || ahead.eat_word("~~~") {
        // A fence may name its language. Anything more on its line is a value: ```BCA```.
        ahead.skip_while(|ch| matches!(ch, '`' | '~'));
        ahead.skip_while(|ch| matches!(ch, ' ' | '+' | 'A'..='Z'));
        if ahead.peek().is_some_and(|ch| ch != '\n') {
            return None;
        }
        *chars = ahead;
        return Some(Heading::Neutral);
    }

    let (mut heading, mut numbered) = (None, false);
    loop {
        // Decoration is short; a bound keeps a long run of brackets from being passed over and over.
        for _ in 0..40 {
            if ahead.next_if(|ch| " #*_=-[]()<>".contains(ch)).is_none() {
                break;
            }
        }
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
        } else if ahead.eat(':') || ahead.peek().is_none_or(|ch| ch == '\n') {
            ahead.skip_while(|ch| ch == '*');
            *chars = ahead;
            return heading;
        } else {
            return None;
        }
    }
}
