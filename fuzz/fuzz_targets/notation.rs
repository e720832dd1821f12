//! Every notation, and the games that take it. Words are tried as clues on the first, and as moves
//! on the first two.

#![no_main]

use tile_fuzz::{check_refusal, read};
use tile_rules::clues::{Clue, Clues, Grade, Solutions};
use tile_rules::{
    Board, Colour, Deal, Design, Level, Move, Placing, Puzzle, Rules, Score, Scoring, Size, Square,
    Stones, Turn, score,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<Board>(text);
    read::<Clue>(text);
    read::<Colour>(text);
    read::<Design>(text);
    read::<Grade>(text);
    read::<Level>(text);
    read::<Move>(text);
    read::<Score>(text);
    read::<Size>(text);
    read::<Square>(text);
    read::<Stones>(text);
    read::<Turn>(text);

    let mut words = text.split(' ');
    let [first, second] = [(); 2].map(|()| words.next().unwrap_or_default());
    let Some(board) = read::<Board>(first) else { return };
    try_clues(&board, text.split(' ').filter_map(read::<Clue>).collect());
    if let Some(solution) = read::<Board>(second)
        && let Ok(mut puzzle) = Puzzle::new(Deal { board: board.clone(), solution })
    {
        words.filter_map(read::<Turn>).for_each(|turn| _ = puzzle.turn(turn));
        puzzle.score(u64::MAX);
        puzzle.hint().inspect(|&hint| puzzle.turn(hint).expect("a hint can be played"));
    } else if let Some(stones) = read::<Stones>(second)
        && stones.check_board(&board).is_ok()
    {
        score(&board, &stones, Colour::Black, Scoring::Power(10));
        let rules = Rules::default().resized(board.size());
        let mut placing = Placing::new(rules).expect("stones have a size that can be played");
        words.filter_map(read::<Move>).for_each(|next| _ = placing.play(next));
    }
});

fn try_clues(board: &Board, list: Vec<Clue>) {
    for clue in &list {
        assert!(!clue.holds(board) || !clue.squares(board).is_empty());
    }
    let Ok(clues) = Clues::new(board.size(), list).map_err(check_refusal) else { return };
    // On a larger board, long loops can rightly take longer than a fuzzer waits.
    if board.size().tiles() <= 36 {
        let fits = board.is_matched() && clues.broken(board).is_empty();
        match clues.solutions() {
            Solutions::None => assert!(!fits),
            Solutions::One { board: only, .. } => assert_eq!(fits, only == *board),
            Solutions::Several => {}
        }
        clues.hint(&[]);
    }
}
