//! Small positions, for the home and for How to play.

use tile_rules::Design;

use super::Position;

const MATCHED: &str = "3132/0201/2023/0201";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Example {
    Twins,
    Clues,
    Corner,
    Loop,
    Red,
    Yellow,
    Solved,
    Placing,
    /// Two black stones that either of two tiles would join.
    Diagonal,
    /// A full board on which each side scores 1,100.
    Strings,
    /// The same stones, as Black would turn them.
    BlackArranges,
    WhiteArranges,
}

impl Example {
    pub fn position(self) -> Position {
        let full = Some("bbww/bbwb/wwbw/wbwb");
        let (design, board, stones, solution) = match self {
            Self::Twins | Self::Corner => (Design::Basic, MATCHED, None, None),
            Self::Clues | Self::Loop => (Design::Wavy, "2323/1010/3232/0101", None, None),
            Self::Diagonal => {
                (Design::Basic, "2023/1310/2023/1310", Some("..../.b../..b./...."), None)
            }
            Self::Red => (Design::Basic, "3102/1320/2003/0231", None, Some(MATCHED)),
            Self::Yellow => (Design::Basic, "3102/0231/2013/0231", None, Some(MATCHED)),
            Self::Solved => (Design::Basic, MATCHED, None, None),
            Self::Placing => {
                (Design::Basic, "2023/1310/2023/1310", Some("bb../..../.ww./b..."), None)
            }
            Self::Strings => (Design::Basic, MATCHED, full, None),
            Self::BlackArranges => (Design::Basic, "2023/1310/2023/1310", full, None),
            Self::WhiteArranges => (Design::Basic, "0232/2010/1323/2010", full, None),
        };
        let clues: &[&str] = match self {
            Self::Twins => &["pin:1,1=3", "twin:3,2=1,4"],
            Self::Corner => &["corner:2,2=1", "corner:4,4=3"],
            Self::Clues => &["dark:1,1=4", "corner:4,4=2"],
            Self::Loop => &["dark:1,1=4"],
            _ => &[],
        };
        const VALID: &str = "a test reads every example";
        Position {
            design,
            board: board.parse().expect(VALID),
            stones: stones.map(|it| it.parse().expect(VALID)),
            clues: clues.iter().map(|it| it.parse().expect(VALID)).collect(),
            solution: solution.map(|it| it.parse().expect(VALID)),
        }
    }
}

#[test]
fn examples_show_what_the_rules_say_of_them() {
    use Example::*;
    use tile_rules::{Colour, strings};

    for example in [Red, Yellow, Solved, Placing, Diagonal, Strings, BlackArranges, WhiteArranges] {
        assert_eq!(example.position().board.is_matched(), example != Red, "{example:?}");
    }
    for Position { board, clues, .. } in [Twins, Clues, Corner, Loop].map(Example::position) {
        assert!(clues.iter().all(|it| it.holds(&board)), "{clues:?} on {board}");
    }
    let lengths = |example: Example, colour| {
        let Position { board, stones, .. } = example.position();
        strings(&board, &stones.unwrap(), colour)
            .iter()
            .map(|it| it.squares.len())
            .collect::<Vec<_>>()
    };
    assert_eq!(lengths(BlackArranges, Colour::Black), [5]);
    assert_eq!(lengths(WhiteArranges, Colour::White), [3, 3]);
    assert!(Colour::ALL.into_iter().any(|colour| lengths(Placing, colour) == [2]));
}
