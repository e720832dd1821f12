use proptest::prelude::*;
use tile_rules::reasons::reason_to_prefer;
use tile_rules::*;

use crate::opponent::{perfect_result, play, replay};
use crate::strategies::{self, seeded};
use crate::{parse, support};

fn review(game: &Placing) -> Vec<ReviewedMove> {
    let (mut reviewer, mut progress) = (Reviewer::new(game), 0.0);
    loop {
        let review = reviewer.step();
        assert!((progress..=1.0).contains(&reviewer.progress()));
        progress = reviewer.progress();
        if let Some(review) = review {
            assert_eq!(progress, 1.0);
            return review;
        }
    }
}

#[test]
fn a_review_has_each_move_and_marks_a_few_with_a_legal_better_one() {
    let (mut marked, mut explained) = (0, 0);
    for fields in ["trash: false, move_stones: Never", "capture: Sandwich, trash_takes_turn: false"]
    {
        let rules = Rules::from_ron(&format!("size: 4x6, {fields}")).unwrap();
        let game = play(&rules, [Level::Easy; 2], 3);
        let reviewed = review(&game);
        assert_eq!(reviewed.iter().map(|it| it.played).collect::<Vec<_>>(), game.moves());
        for (number, entry) in reviewed.iter().enumerate() {
            let [before, after] = [number, number + 1].map(|count| replay(&game, count));
            let found = longest(after.stones());
            assert_eq!(entry.longest, ByColour::from_fn(|colour| found[colour].length));
            assert_ne!(before.to_move(), Some(ToMove::Only(entry.by.other())));
            assert!(entry.better.is_none_or(|it| it != entry.played && before.check(it).is_ok()));
            let reason = entry.better.and_then(|it| reason_to_prefer(&before, it, entry.played));
            assert_eq!(entry.reason, reason);
            explained += usize::from(reason.is_some());
        }
        let marks = reviewed.iter().filter(|it| it.better.is_some()).count();
        assert!(marks <= 3);
        marked += marks;
    }
    assert!(marked > 0 && explained > 0);
}

#[test]
fn a_review_marks_the_moves_that_throw_a_game_away() {
    let rules = "size: 4x4, move_stones: Never, trash: false, \
        blocked: [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (1, 3), (1, 4), (2, 2)]";
    let mut blunders_seen = 0;
    for seed in 0..12 {
        let game = play(&Rules::from_ron(rules).unwrap(), [Level::Random; 2], seed);
        let result = |placing: &Placing| perfect_result(placing) as i8;
        let (mut blunders, mut marks) = (0, 0);
        for (number, entry) in review(&game).into_iter().enumerate() {
            let (mut before, after) = (replay(&game, number), replay(&game, number + 1));
            assert_eq!(entry.black_chance, 0.5 + f32::from(result(&after)) / 2.0);
            let possible = result(&before);
            blunders += usize::from(result(&after) != possible);
            if let Some(better) = entry.better {
                before.play(better).unwrap();
                assert!(result(&before) == possible && result(&after) != possible);
                marks += 1;
            }
        }
        assert_eq!(marks, blunders.min(3));
        blunders_seen += blunders;
    }
    assert!(blunders_seen > 5);
}

#[test]
fn a_review_finds_each_side_that_arranged_a_result_away() {
    let mut seen = std::collections::HashSet::new();
    // Few tiles, so that a review is quick and scores are often equal.
    let rules = "size: 4x4, move_stones: Never, trash: false, \
        blocked: [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (1, 3), (1, 4), (2, 2)]";
    let rules = Rules::from_ron(rules).unwrap();
    for seed in 0..100 {
        let game = play(&rules, [Level::Random; 2], seed);
        let boards =
            ByColour::from_fn(|it| Board::matched_from_seed(rules.size, 2 * seed + it as u64));
        let outcome = Outcome::new(boards, game.stones(), rules.scoring);
        let expected = Colour::ALL.into_iter().filter_map(|by| {
            let best = support::exhaustive::best_score(game.stones(), by, rules.scoring);
            let (scored, others) = (&outcome.scores[by], &outcome.scores[by.other()]);
            let would_win = scored <= others && best > *others;
            (would_win || scored < others && best == *others).then_some((by, best, would_win))
        });
        let mut reviewer = Reviewer::of_finished(&game, &outcome);
        while reviewer.step().is_none() {}
        let found = reviewer.misarranged();
        for it in found {
            assert_eq!(it.scored, outcome.scores[it.by]);
            assert_eq!(score(&it.best.board, game.stones(), it.by, rules.scoring), it.best.score);
        }
        assert!(found.iter().map(|it| (it.by, it.best.score.clone(), it.would_win)).eq(expected));
        let would_win: Vec<_> = found.iter().map(|it| it.would_win).collect();
        seen.insert((outcome.winner.is_some(), would_win));
    }
    // Nobody; a loser who could have drawn, or won; and both sides of a draw.
    for case in [(true, vec![]), (true, vec![false]), (true, vec![true]), (false, vec![true; 2])] {
        assert!(seen.contains(&case), "{case:?}");
    }
}

#[test]
fn a_game_with_no_move_or_a_white_opening_can_be_reviewed() {
    let mut game = Placing::new(Rules::from_ron("size: 4x4").unwrap()).unwrap();
    assert_eq!(review(&game), []);
    game.play(parse("w1,1")).unwrap();
    let reviewed = review(&game);
    assert_eq!((reviewed[0].by, reviewed[0].longest), (Colour::White, ByColour::default()));
}

#[test]
fn the_longest_string_need_not_be_on_the_board_that_scores_most() {
    let is_shorter = |seed| {
        let stones = support::scattered(parse("6x6"), 18, seed);
        let board = best(&stones, Colour::Black, Scoring::Power(2)).board;
        let lengths =
            strings(&board, &stones, Colour::Black).into_iter().map(|it| it.squares.len());
        lengths.max() < Some(longest(&stones).black.length)
    };
    assert!((0..200).any(is_shorter));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_longest_string_is_the_longest_on_any_board(black in 0..=16usize, seed: u64) {
        let size = parse("4x4");
        let stones = support::scattered(size, black, seed);
        let boards = Line::all(size).fold(vec![Board::matched_from_seed(size, 0)], |boards, line| {
            let flipped = boards.iter().cloned().map(|mut board| {
                board.turn_line(board.turn_of(line));
                board
            });
            flipped.chain(boards.clone()).collect()
        });
        for colour in Colour::ALL {
            let found = &longest(&stones)[colour];
            let all = boards.iter().flat_map(|board| strings(board, &stones, colour));
            prop_assert_eq!(found.length, all.map(|it| it.squares.len()).max().unwrap_or(0));
            let is_there = strings(&found.board, &stones, colour).contains(&found.string);
            prop_assert!(found.string.squares.len() == found.length && is_there == (found.length > 0));
        }
    }

    #[test]
    fn the_turns_to_a_best_arrangement_reach_its_score(
        size in strategies::size(8), scoring in strategies::scoring(), seed: u64,
    ) {
        let stones = support::scattered(size, size.tiles() / 2, seed);
        let (mut board, target) = (Board::matched_from_seed(size, seed), best(&stones, Colour::White, scoring));
        for turn in turns_to(&board, &target.board, &stones, Colour::White) {
            board.turn_line(turn);
        }
        prop_assert_eq!(score(&board, &stones, Colour::White, scoring), target.score);
        prop_assert_eq!(turns_to(&board, &target.board, &stones, Colour::White), []);
    }
}
