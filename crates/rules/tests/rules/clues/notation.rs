use tile_rules::clues::*;
use tile_rules::*;

use crate::parse;

#[test]
fn clues_are_read_loosely_and_written_exactly() {
    for (typed, written) in [
        ("pin:2,3=0", "pin:2,3=0"),
        ("TWIN:2,3=5,1", "twin:2,3=5,1"),
        ("\u{feff} Corner : 2 , 3 = 1\r\n", "corner:2,3=1"),
        ("dark:2,3=012", "dark:2,3=12"),
        ("light:12,12=144", "light:12,12=144"),
    ] {
        let clue: Clue = parse(typed);
        assert_eq!(clue.to_string(), written);
        let json = serde_json::to_string(&clue).unwrap();
        assert_eq!(json, format!("{written:?}"));
        assert_eq!(serde_json::from_str::<Clue>(&json).unwrap(), clue);
    }
    assert_eq!(parse::<Clue>("dark:2,3=4"), Clue::Loop(Square::new(1, 2), Colour::Black, 4));
    assert_eq!(["easy", "Medium", " HARD"].map(parse::<Grade>), Grade::ALL);
}

#[test]
fn a_malformed_clue_is_refused_by_name() {
    for (text, why) in [
        ("", "as in corner:2,3=1"),
        ("pin:2,3", "as in corner:2,3=1"),
        ("edge:2,3=1", "pin, twin, corner, dark or light"),
        ("pin:2=1", "a square is"),
        ("pin:0,1=1", "count from 1"),
        ("pin:2,3=4", "0, 1, 2 or 3"),
        ("pin:2,3=-1", "whole number"),
        ("twin:2,3=5", "a square is"),
        ("twin:2,3=2,3", "two different tiles"),
        ("corner:2,3=5", "from 0 to 4"),
        ("corner:2,3=256", "from 0 to 4"),
        ("dark:2,3=0", "from 4 to 144"),
        ("light:2,3=99999999999999999999999", "from 4 to 144"),
    ] {
        let message = text.parse::<Clue>().unwrap_err().to_string();
        assert!(message.contains(&format!("{text:?}")) && message.contains(why), "{message}");
    }
}

#[test]
fn a_clue_that_does_not_fit_the_board_is_refused_by_name() {
    for (clue, why) in [
        (parse("pin:5,1=0"), "5,1 is off the board"),
        (parse("twin:1,1=4,7"), "4,7 is off the board"),
        (parse("dark:1,1=28"), "from 4 to 24 tiles"),
        (Clue::Corner(Square::new(0, 0), 9), "from 0 to 4"),
        (Clue::Corner(Square::new(255, 255), 1), "256,256 is off the board"),
    ] {
        let message = Clues::new(parse("4x6"), [parse("pin:1,1=0"), clue]).unwrap_err().to_string();
        assert!(message.contains(&format!("\"{clue}\"")) && message.contains(why), "{message}");
    }
}

#[test]
fn the_size_and_the_number_of_clues_have_limits() {
    let pins = |count| Clues::new(parse("12x12"), vec![parse("pin:1,1=0"); count]);
    assert_eq!(pins(300).unwrap().list().len(), 300);
    assert_eq!(pins(301).unwrap_err().to_string(), "there are 301 clues, and the limit is 300");
    let size = parse("4x14");
    assert_eq!(Clues::new(size, []), Err(ClueError::TooLarge(size)));
    assert_eq!(generate(size, Grade::Easy, 0), Err(ClueError::TooLarge(size)));
}
