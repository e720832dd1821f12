//! Every notation, and the games that take it. Words are tried as moves on the first two.

#![no_main]

use tile_fuzz::read;
use tile_rules::{
    Board, Colour, Deal, Design, Level, Move, Placing, Puzzle, Rules, Score, Scoring, Size, Square,
    Stones, Turn, score,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read::<Board>(text);
    read::<Colour>(text);
    read::<Design>(text);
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
