use tile_rules::GameResult::{Draw, FirstWins, SecondWins, Unfinished};
use tile_rules::*;

use crate::opponent::play;

fn test(fields: &str, games: u32) -> Findings {
    let mut test = RuleTest::new(Rules::from_ron(fields).unwrap(), games, 1).unwrap();
    let findings = std::iter::repeat_with(|| test.step()).flatten().next().unwrap();
    assert_eq!(test.progress(), 1.0);
    findings
}

#[test]
fn results_are_summed_up_with_room_for_chance() {
    for (counts, fairness, is_decisive, finiteness) in [
        ([58, 42, 0, 0], Fairness::Fair, true, Finiteness::CanBeProlonged),
        ([60, 40, 17, 0], Fairness::FavoursFirst, true, Finiteness::CanBeProlonged),
        ([40, 60, 18, 0], Fairness::FavoursSecond, false, Finiteness::CanBeProlonged),
        ([5400, 4600, 0, 1], Fairness::Fair, true, Finiteness::DidNotEnd),
        ([19, 0, 0, 0], Fairness::Unknown, true, Finiteness::CanBeProlonged),
        ([0, 0, 0, 9], Fairness::Unknown, false, Finiteness::DidNotEnd),
    ] {
        let results = [FirstWins, SecondWins, Draw, Unfinished].into_iter().zip(counts);
        let results = results.flat_map(|(result, count)| std::iter::repeat_n(result, count));
        let found = Findings::new(&Rules::default(), results);
        assert_eq!(
            (found.fairness, found.is_decisive, found.finiteness),
            (fairness, is_decisive, finiteness)
        );
    }
}

#[test]
fn an_extra_stone_and_no_masks_favour_the_first_player() {
    let found =
        test("size: 4x4, mask_turns: 0, move_stones: Never, trash: false, blocked: [(1, 1)]", 40);
    assert_eq!(
        (found.fairness, found.finiteness),
        (Fairness::FavoursFirst, Finiteness::AlwaysEnds)
    );
}

#[test]
fn placement_is_said_not_to_matter_only_where_it_does_not() {
    for (fields, matters) in [
        ("scoring: Links", false),
        ("scoring: Links, blocked: [(1, 1), (3, 2)]", true),
        ("scoring: Links, capture: Sandwich, captured: Flipped", true),
        ("scoring: Stones", true),
    ] {
        let fields = format!("size: 4x6, move_stones: Never, trash: false, {fields}");
        let rules = Rules::from_ron(&fields).unwrap();
        let results: Vec<_> =
            (0..20).map(|seed| GameResult::of(&play(&rules, [Level::Random; 2], seed))).collect();
        assert_eq!(results.iter().any(|&result| result != results[0]), matters, "{fields}");
        assert_eq!(test(&fields, 1).placement_matters, matters);
    }
}

#[test]
fn a_result_goes_by_who_began_and_not_by_colour() {
    let rules = "size: 4x4, mask_turns: 0, blocked: [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (2, 2), \
        (3, 2), (4, 2), (1, 3), (2, 3), (3, 3), (4, 3), (4, 4)]";
    let mut game = Placing::new(Rules::from_ron(rules).unwrap()).unwrap();
    for played in crate::parse_all("w1,4 b3,4 w2,4") {
        assert_eq!(GameResult::of(&game), None);
        game.play(played).unwrap();
    }
    assert_eq!(GameResult::of(&game), Some(FirstWins));
}
