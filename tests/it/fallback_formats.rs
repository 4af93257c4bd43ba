//! The formats that detection does not try first, and states on more than three pegs.

use hanoi_lens::{Problem, Rules, Variant};

use crate::common::{cases, check, distances, format, later_formats, number_of, numbered, solve};

#[test]
fn fixtures_give_their_answers_and_are_chosen_or_offered() {
    let rows = cases("fallback");
    for fallback in later_formats() {
        assert!(rows.iter().any(|row| row["format"] == fallback.id()), "{fallback}");
        assert!(solve(fallback.id(), fallback.example()).is_ok(), "{fallback}");
    }
    for row in rows {
        let (id, input, answer) = (&row["format"], &row["input"], &row["answer"]);
        assert_eq!(solve(id, input).as_ref(), Ok(answer), "{row:?}");
        assert!(check(id, input, answer).starts_with("correct"), "{row:?}");
        let (chosen, offers) = match Problem::read(input, None) {
            Ok(problem) => (Some(problem.format()), problem.alternatives().to_vec()),
            Err(error) => (None, error.offers().to_vec()),
        };
        let own = format(id).unwrap();
        assert_eq!(
            (chosen == Some(own), offers.contains(&own)),
            (row["auto"] == "chosen", row["auto"] == "offered"),
            "{row:?}"
        );
    }
}

#[test]
fn being_on_the_way_agrees_with_search() {
    let [from_a, from_b, from_c] = [0, 1, 2].map(|peg| distances(&[peg; 4]));
    for on in (0..81).map(|number| numbered(4, number)) {
        let number = number_of(&on);
        let column: String = on.iter().map(|peg| format!("{}\n", peg + 1)).collect();
        let is_toward_b = from_a[number] + from_b[number] == 15;
        let expected = if is_toward_b { from_a[number].to_string() } else { "-1".into() };
        assert_eq!(solve("timus-1054", format!("4\n{column}")), Ok(expected));

        let pile = |peg| {
            let disks: Vec<_> = (1..=4)
                .rev()
                .filter(|disk| on[disk - 1] == peg)
                .map(|disk| disk.to_string())
                .collect();
            format!("{} {}\n", disks.len(), disks.join(" "))
        };
        let expected = (from_a[number] + from_c[number] == 15).to_string();
        assert_eq!(
            solve("hdu-1997", format!("1\n4\n{}", [0, 1, 2].map(pile).concat())),
            Ok(expected)
        );
    }
}

#[test]
fn a_fault_is_located_in_the_format_that_the_text_is_nearest() {
    for (id, input, expected) in [
        ("boj-16684", "4 3 2", "boj-16684, line 1, column 1: expected the rules' number"),
        ("boj-16684", "2 3 27", "boj-16684, line 1, column 5: that move is past the end"),
        ("boj-16684", "3 10001 5", "boj-16684, line 1, column 3: over the limit of 10,000"),
        ("boj-9942", "3\n0", "boj-9942, line 2, column 1"),
        ("hdu-2064", "3\n1000001", "hdu-2064, line 2, column 1: over the limit of 1,000,000"),
        ("kattis-endoftheworld", "AB\nAD\nX", "kattis-endoftheworld, line 2, column 2"),
        ("auto", "5 9\n6 10\n3 9\n0 0", "uva-254, line 3, column 3: that move is past the end"),
        ("auto", "Hanoi with 3 disks and 9 pegs", "reasoning-gym, line 1, column 24"),
        (
            "auto",
            "Hanoi with 3 disks and 3 pegs, from Peg 1 to Peg 4",
            "reasoning-gym, line 1, column 50",
        ),
        ("auto", "7 3\n2 1\n1 3 1 1", "boj-30190, line 3, column 8: expected 7 pegs"),
    ] {
        let error = solve(id, input).unwrap_err();
        assert!(error.starts_with(expected), "{input}: {error}");
    }
}

#[test]
fn a_state_on_many_pegs_has_every_spelling() {
    let read = |text| Problem::read_under(Rules::new(Variant::Classic, 4).unwrap(), text, None);
    for spelling in [
        "ABDDC",
        "a b d d c",
        "12443",
        "1 2 4 4 3",
        "[1,2,4,4,3]",
        "01332",
        "1\n2\n4\n4\n3",
        "ABD^2C",
        "[[1],[2],[5],[4,3]]",
        "[[1],[2],[5],[3,4]]",
        "[[0],[1],[4],[3,2]]",
        "A: 1\nB: 2\nD: 4 3\nC: 5",
        "A = [0], B = [1], C = [4], D = [3,2]",
        "ABDDC -> D",
        "12443\n44444",
        "ABDDC D^5",
    ] {
        let way = read(spelling).unwrap().ways().next().unwrap();
        assert_eq!(format!("{} {}", way.start(), way.goal()), "ABDDC DDDDD", "{spelling}");
    }
    for (text, expected) in [
        ("ABEC", "column 3: expected a peg (A to D)"),
        ("[[1],[2],[3]]", "column 13"),
        ("[[2,2],[],[],[1]]", "disk 2 is listed twice"),
        ("[[4,3],[1,2],[],[]]", "disk 2 lies on disk 1"),
        ("123412341234", "over the limit of 11 disks on 4 pegs"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}
