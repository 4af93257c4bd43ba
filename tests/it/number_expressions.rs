//! Number expressions are exact, and refused before they get expensive.

use hanoi_lens::{Count, ErrorKind, Peg, Solution, State, parse_modulus};

fn tower(disks: usize) -> Solution {
    Solution::new(State::tower(disks, Peg::A), State::tower(disks, Peg::C)).unwrap()
}

#[test]
fn spellings_of_one_modulus() {
    for text in [
        "1000000007",
        "1,000,000,007",
        "1_000_000_007",
        "1'000'000'007",
        "1e9+7",
        "1E+9 + 7",
        "10^9+7",
        "10**9+7",
        "0x3B9ACA07",
        "1000*1000*1000+7",
        "(2*5)^3^2+7",
        "1.0e9+7",
        "1-2+1e9+8",
        " １ｅ９＋７ ",
        "1000000007.",
    ] {
        assert_eq!(parse_modulus(text).map(u64::from).ok(), Some(1_000_000_007), "{text}");
    }
}

#[test]
fn values_are_exact() {
    for (text, value) in [
        ("0b101", "5"),
        ("0", "0"),
        ("0^0", "1"),
        ("(1<<20)-1", "1048575"),
        ("1e23", "100000000000000000000000"),
        ("9007199254740993", "9007199254740993"),
        ("3^40", "12157665459056928801"),
        ("120e-1", "12"),
    ] {
        assert_eq!(text.parse::<Count>().unwrap().to_string(), value);
    }
    assert_eq!(&"2^999999-1".parse::<Count>().unwrap(), tower(999_999).length());
}

#[test]
fn percentages_of_the_total_round_down() {
    for (text, position) in
        [("50%", 511), ("0%", 0), ("100%", 1023), ("100%-1", 1022), ("12.5%+1", 128)]
    {
        assert_eq!(tower(10).parse_move_number(text).unwrap().to_u64(), Some(position));
    }
    assert_eq!(tower(1000).parse_move_number("50%").unwrap(), "2^999-1".parse().unwrap());
}

#[test]
fn bad_numbers_are_located() {
    for (text, column) in [
        ("", 1),
        ("-1", 1),
        ("1.5", 1),
        ("1,00", 2),
        ("2^", 3),
        ("(1", 3),
        ("3 4", 3),
        ("1-2", 1),
        ("0x", 1),
        ("5%", 2),
    ] {
        let error = text.parse::<Count>().unwrap_err();
        assert_eq!((error.kind(), error.column()), (ErrorKind::Syntax, Some(column)), "{text}");
    }
}

#[test]
fn a_modulus_is_one_to_the_largest_u64() {
    assert_eq!(parse_modulus("2^64-1").unwrap().get(), u64::MAX);
    for text in ["0", "2^64", "3^100000"] {
        assert!(parse_modulus(text).unwrap_err().to_string().ends_with("1 to 2^64-1"));
    }
}

#[test]
fn the_error_for_a_move_number_past_the_end_gives_the_total() {
    for text in ["8", "115%", "3^6000000"] {
        assert!(
            tower(3).parse_move_number(text).unwrap_err().to_string().ends_with("the total is 7")
        );
    }
}

#[test]
fn huge_or_deep_expressions_name_their_limit() {
    for (text, limit) in [
        ("9^9999999999".to_owned(), "bits"),
        ("9^9^9^9".to_owned(), "bits"),
        ("1e99999999999999999999".to_owned(), "bits"),
        ("1<<99999999999".to_owned(), "bits"),
        ("2^9999999*2^9999999".to_owned(), "bits"),
        ("9".repeat(4_000_000), "bits"),
        ("(".repeat(100_000), "nested"),
        ("1^".repeat(100_000), "nested"),
        ("2^9999999*0+".repeat(100_000), "arithmetic"),
    ] {
        let error = text.parse::<Count>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.to_string().contains(limit), "{error}");
    }
}

#[test]
fn nesting_is_allowed_to_exactly_64_levels() {
    let brackets = |levels| format!("{}1{}", "(".repeat(levels), ")".repeat(levels));
    let powers = |levels| format!("{}1", "1^".repeat(levels));
    for nested in [brackets, powers] {
        assert_eq!(nested(64).parse::<Count>().unwrap().to_u64(), Some(1));
        assert_eq!(nested(65).parse::<Count>().unwrap_err().kind(), ErrorKind::Limit);
    }
}
