use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use proptest::sample::Index;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, support};

fn assert_round_trip<T>(value: T)
where
    T: Display + FromStr<Err: Debug> + Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(parse::<T>(&value.to_string()), value);
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(json, format!("\"{value}\""));
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
}

fn assert_refused<T: FromStr<Err = NotationError> + Debug>(text: &str, why: &str) {
    let message = text.parse::<T>().unwrap_err().to_string();
    assert!(message.contains(&format!("\"{text}\"")) && message.contains(why), "{message}");
}

#[test]
fn names_round_trip() {
    Design::ALL.into_iter().for_each(assert_round_trip);
    Colour::ALL.into_iter().for_each(assert_round_trip);
    Level::ALL.into_iter().for_each(assert_round_trip);
}

#[test]
fn designs_step_in_order_from_basic() {
    let designs = std::iter::successors(Some(Design::default()), |design| Some(design.next()));
    assert_eq!(
        designs.take(9).map(Design::id).collect::<Vec<_>>().join(" "),
        "basic side-arrow end-arrow gradient diagonal arcs gender wavy basic"
    );
}

#[test]
fn what_people_type_is_read() {
    for typed in [
        "3202/1320/2003/0231/",
        " 3 2 0 2 / 1 3 2 0 / 2 0 0 3 / 0 2 3 1 ",
        "3202\n1320\n2003\n0231\n",
        "\u{feff}3202\r\n1320\r\n\r\n2003\r\n0231\r\n",
        "3202/\n1320/\n\t2003/\n0231",
    ] {
        assert_eq!(parse::<Board>(typed).to_string(), "3202/1320/2003/0231", "{typed:?}");
    }
    assert_eq!(parse::<Stones>("B . b #\n....\n.W.w\n....").to_string(), "b.b#/..../.w.w/....");
    for typed in ["8X10", "8×10", " 8 x 10 "] {
        assert_eq!(parse::<Size>(typed), Size::STANDARD);
    }
    assert_eq!(parse::<Turn>(" 2, 1 −").to_string(), "2,1-");
    assert_eq!(parse::<Move>("B 2,1"), Move::Place(Colour::Black, Square::new(1, 0)));
    assert_eq!(parse::<Move>("2,1 : TRASH"), Move::Trash(Square::new(1, 0)));
    assert_eq!(parse::<Design>("Side-Arrow"), Design::SideArrow);
}

#[test]
fn a_refusal_quotes_the_value_and_says_why() {
    assert_refused::<Size>("7x10", "odd");
    assert_refused::<Size>("2x4", "from 4 to 32");
    assert_refused::<Size>("260x99999999999999999999999", "from 4 to 32");
    assert_refused::<Size>("8 by 10", "as in 8x10");
    assert_refused::<Square>("0,1", "count from 1");
    assert_refused::<Square>("257,1", "over 32");
    assert_refused::<Turn>("2,1", "clockwise");
    assert_refused::<Move>("x2,1", "b2,1");
    assert_refused::<Move>("2,1:bin", "a square is");
    assert_refused::<Board>("", "empty");
    assert_refused::<Board>("3202/1320/2043/0231", "row 3 has '4'");
    assert_refused::<Board>("3202/132/2003/0231", "row 2 has 3 tiles");
    assert_refused::<Board>("32021/13201/20031/02311", "5x4");
    assert_refused::<Stones>(&["b."; 4].map(|pair| pair.repeat(7)).join("/"), "over 12");
    assert_refused::<Level>("expert", "random, easy, medium, hard");
    assert_refused::<Score>("1e5", "digits");
}

#[test]
fn a_huge_value_gets_a_short_refusal() {
    let message = "0".repeat(1_000_000).parse::<Board>().unwrap_err().to_string();
    assert!(message.contains("longer than 8192 bytes") && message.len() < 400, "{message}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn puzzle_notation_round_trips(size in strategies::size(32), seed: u64, turn: (Index, bool)) {
        assert_round_trip(size);
        assert_round_trip(Deal::from_seed(size, seed).board);
        assert_round_trip(strategies::turn(size, turn));
        assert_round_trip(strategies::square(size, turn.0));
    }

    #[test]
    fn stone_notation_round_trips(size in strategies::size(12), seed: u64, at: [Index; 2]) {
        let [from, to] = at.map(|index| strategies::square(size, index));
        assert_round_trip(support::scattered(size, 9, seed));
        assert_round_trip(Score::from(seed));
        assert_round_trip(Move::Place(Colour::White, to));
        assert_round_trip(Move::Shift { from, to });
        assert_round_trip(Move::Trash(from));
    }

    #[test]
    fn any_text_is_refused_or_read_as_what_is_then_written(text in "[0-4bwİé,:x×/+. \n-]{0,8}") {
        text.parse::<Size>().into_iter().for_each(assert_round_trip);
        text.parse::<Turn>().into_iter().for_each(assert_round_trip);
        text.parse::<Move>().into_iter().for_each(assert_round_trip);
        prop_assert!(text.parse::<Board>().is_err() && text.parse::<Stones>().is_err());
    }
}
