//! The ways to cut a text into rows that could each be one move.

use std::cmp::Reverse;

use super::super::lexer::{Kind, Token, says, values, words};
use super::super::vocabulary::Sense;
use super::columns::contradictions;
use super::{Size, shape};

/// No move takes more tokens.
const LONGEST_ROW: usize = 48;

/// Whether these words speak of many moves at once: `4 disks from A to B`, `hanoi(4, A, B, C)`.
pub(crate) fn sums_up(tokens: &[Token]) -> bool {
    // In `INFO Hanoi - A -> C` it only names the program.
    let is_title = |at: usize| {
        let is_label = tokens.get(at + 1).is_some_and(|it| it.is_one_of("-:]|."));
        tokens[at].sense == Sense::Hanoi
            && (!is_label || at > 0 && tokens[at - 1].sense == Sense::Filler)
    };
    says(tokens, &[Sense::Disks])
        || (0..tokens.len()).any(is_title)
        || says(tokens, &[Sense::Via]) && !says(tokens, &[Sense::Disk])
        || tokens.windows(2).any(|pair| [pair[0].sense, pair[1].sense] == [Sense::Peg, Sense::From])
}

/// A `#` or `//` begins a comment where it follows a move. In `Move #4` it does not.
pub(crate) fn without_comment(line: &[Token]) -> &[Token] {
    let is_comment = |&at: &usize| {
        let is_apart = line.get(at + 1).is_none_or(|next| next.start > line[at].end);
        line[at].is_one_of("#")
            && is_apart
            && line[..at].iter().any(|it| it.is_value() || it.is_one_of("["))
    };
    &line[..(0..line.len()).find(is_comment).unwrap_or(line.len())]
}

pub(super) fn trimmed(row: &[Token]) -> &[Token] {
    let start = row.iter().position(|token| !token.is_mark()).unwrap_or(0);
    &row[start..row.iter().rposition(|token| !token.is_mark()).map_or(0, |last| last + 1)]
}

/// The line, and what follows each of its first labels, such as a prompt.
pub(crate) fn after_labels(line: &[Token]) -> impl Iterator<Item = &[Token]> {
    let ends = (0..line.len()).filter(|&at| line[at].is_one_of(":?")).take(2);
    let rows = std::iter::once(0).chain(ends).map(|start| trimmed(&line[start..]));
    rows.filter(|row| !row.is_empty())
}

/// Each of [`after_labels`], whole and then without what may be a remark or another move at its end.
pub(crate) fn parts(line: &[Token]) -> impl Iterator<Item = &[Token]> {
    let rows = after_labels(line)
        .filter(|row| !sums_up(row) && !says(row, &[Sense::Review]))
        .filter(|row| {
            !says(&line[..line.partition_point(|it| it.start < row[0].start)], &[Sense::Total])
        })
        .flat_map(|row| {
            let may_end = |&end: &usize| {
                let next = row[end..].iter().find(|token| !token.is_one_of(",.;:-["));
                row[end - 1].is_value()
                    && next.is_some_and(|next| {
                        next.kind == Kind::Word
                            && !matches!(next.sense, Sense::OtherUnit | Sense::Moves)
                    })
            };
            let ends = (2..row.len().min(LONGEST_ROW)).filter(may_end).take(5);
            let first_group =
                row.split(|it| it.is_one_of("]")).next().filter(|it| it.len() < row.len());
            std::iter::once(row)
                .chain(first_group.filter(|it| it.len() > 3))
                .chain(ends.map(|end| &row[..end]))
        });
    rows.filter(|row| row.len() <= LONGEST_ROW && values(row).count() > 1)
}

/// The rows of a line that says the same thing again and again: `[1, 3], [1, 2], …`.
pub(super) fn repeats(tokens: &[Token]) -> Vec<&[Token]> {
    if values(tokens).count() < 4 {
        return Vec::new();
    }
    let shapes: Vec<_> = tokens.iter().map(shape).collect();
    let longest_run = |period: usize| {
        let (mut start, mut best) = (0, 0..0);
        for at in 0..shapes.len() - period {
            if shapes[at] != shapes[at + period] {
                start = at + 1;
            } else if at + 1 + period - start > best.len() {
                best = start..at + 1 + period;
            }
        }
        // The last row may lack the marks that part the others.
        let is_twice = best.len() + 3 >= 2 * period && best.len() >= period + 2;
        (is_twice && has_two_alike(&tokens[best.clone()][..period])).then_some((best, period))
    };
    let runs = (2..LONGEST_ROW.min(tokens.len())).filter_map(longest_run);
    let Some((mut run, period)) = runs.max_by_key(|(run, period)| (run.len(), Reverse(*period)))
    else {
        return Vec::new();
    };
    // Values that are all set apart alike do not show where a move ends. Numbers are then left to
    // `flat_numbers`, and a few letters after a word are more likely `de A a C` or `f(n, a, b, c)`.
    let unit = &shapes[run.clone()][..period];
    let is_few = run.len() + 1 < 3 * period && words(&tokens[..run.start]).count() > 0;
    if unit[..period / 2] == unit[period / 2..]
        && (is_few || unit.iter().all(|it| it.0 != Kind::Name))
    {
        return Vec::new();
    }
    // After a slip the longest run may begin inside a move, so it follows the first whole one.
    let shift_at = |at: usize| {
        (0..period)
            .find(|&shift| (0..period).all(|it| shapes[at + it] == unit[(shift + it) % period]))
    };
    run.start += (0..run.start).find_map(shift_at).unwrap_or(0);
    // A move over several lines begins at the start of one.
    let line_start = tokens[run.start.saturating_sub(1)..].iter().position(|it| it.is_one_of("\n"));
    run.start += line_start.filter(|&skipped| run.start > 0 && skipped < period).unwrap_or(0);
    tokens[run].chunks(period).map(trimmed).filter(|row| values(row).count() > 1).collect()
}

/// Whether two values are of one sort, as a move's pegs are and `source` and `A` are not.
fn has_two_alike(row: &[Token]) -> bool {
    let sorts: Vec<_> = values(row).map(|it| (it.kind, it.letter().is_some())).collect();
    (1..sorts.len()).any(|at| sorts[..at].contains(&sorts[at]))
}

/// A line of many bare numbers, cut into the pairs or triples that make fewer impossible moves. The
/// first number may be left over as a count.
pub(super) fn flat_numbers(line: &[Token], size: Size) -> Option<(Option<usize>, Vec<&[Token]>)> {
    let line = trimmed(line);
    let places: Vec<_> = (0..line.len()).filter(|&at| line[at].kind == Kind::Number).collect();
    if places.len() < 5 || !line.iter().all(|it| it.kind == Kind::Number || it.is_one_of(",")) {
        return None;
    }
    let cut = |(width, skipped): (usize, usize)| {
        let chunks = places[skipped..].chunks_exact(width);
        let left_over = usize::from(places.len() < 100 && !chunks.remainder().is_empty());
        let pegs =
            chunks.clone().map(|it| (None, [width - 2, width - 1].map(|at| line[it[at]].value)));
        let rows = chunks.map(|it| &line[it[0]..=it[width - 1]]).collect();
        (contradictions(pegs, size) + left_over, (skipped > 0).then_some(line[0].start), rows)
    };
    let best = [(2, 0), (2, 1), (3, 0), (3, 1)].map(cut).into_iter().min_by_key(|cut| cut.0)?;
    Some((best.1, best.2))
}

/// The first lines as one, with a mark for each line's end.
pub(super) fn joined(lines: &[Vec<Token>]) -> Vec<Token> {
    let ended = lines.iter().filter_map(|line| {
        let last = *line.last()?;
        let end = Token { kind: Kind::Mark('\n'), sense: Sense::Unknown, start: last.end, ..last };
        Some(line.iter().copied().chain([end]))
    });
    ended.flatten().take(1000).collect()
}

/// The rows of moves that each run over several lines. One alone must say `from` and `to`.
pub(super) fn over_lines(stream: &[Token]) -> Vec<&[Token]> {
    let rows = repeats(stream);
    let is_one_move = stream.len() <= LONGEST_ROW && says(stream, &[Sense::From]);
    if rows.is_empty() && is_one_move { vec![trimmed(stream)] } else { rows }
}
