//! Players who see one move ahead. They stand in for people, and share no code with the opponents.

use tile_rules::{Colour, Move, Placing, RuleTest, Square, Stones, best};

/// Takes the tile that would add most to its own best arrangement, and never blocks.
pub fn lengthen(placing: &Placing, colour: Colour, seed: u64) -> Option<Move> {
    place_best(placing, colour, seed, |stones| length(placing, stones, colour))
}

/// As [`lengthen`], but blind to all but its longest string.
pub fn lengthen_longest(placing: &Placing, colour: Colour, seed: u64) -> Option<Move> {
    place_best(placing, colour, seed, |stones| length(placing, stones, colour).floor())
}

fn place_best(
    placing: &Placing,
    colour: Colour,
    seed: u64,
    worth: impl Fn(&Stones) -> f64,
) -> Option<Move> {
    let with = |square| worth(&with_stone(placing.stones(), square, Some(colour)));
    let (_, square) = highest(free_tiles(placing, seed).into_iter().map(|it| (with(it), it)))?;
    Some(Move::Place(colour, square))
}

/// Takes the tile that would add most to its own best arrangement and to the other side's. If it
/// `may_lift`, it moves or trashes a stone instead where the other side loses more by that, but only
/// in the last third of the game, when the strings that will count have formed.
pub fn choose(placing: &Placing, colour: Colour, seed: u64, may_lift: bool) -> Option<Move> {
    let (size, stones, other) = (placing.rules().size, placing.stones(), colour.other());
    let length = |stones: &Stones, side| length(placing, stones, side);
    let (own, theirs) = (length(stones, colour), length(stones, other));
    let gain = |square| {
        let with = |side| length(&with_stone(stones, square, Some(side)), side);
        with(colour) + with(other) - own - theirs
    };
    let free = free_tiles(placing, seed);
    let (most, square) = highest(free.iter().map(|&square| (gain(square), square)))?;

    let is_late = 3 * stones.to_string().matches('.').count() <= size.tiles();
    let targets = size.squares().filter(|&it| may_lift && is_late && stones.get(it) == Some(other));
    let loss = |from| theirs - length(&with_stone(stones, from, None), other);
    let Some((_, from)) = highest(targets.map(|it| (loss(it), it))).filter(|it| it.0 > most) else {
        return Some(Move::Place(colour, square));
    };
    // Best of all is a lift whose stone can't be put straight back.
    let lifts = free.iter().map(|&to| Move::Shift { from, to }).chain([Move::Trash(from)]);
    let worth = |lift| {
        let mut after = placing.clone();
        after.play(lift).ok()?;
        Some((f64::from(after.is_masked(from)) - length(after.stones(), other), lift))
    };
    highest(lifts.filter_map(worth)).map(|(_, lift)| lift)
}

/// The logarithm of a best score is its longest string, with the other strings to break ties.
fn length(placing: &Placing, stones: &Stones, side: Colour) -> f64 {
    let score = best(stones, side, placing.rules().scoring).score;
    score.to_string().parse::<f64>().expect("decimal digits").max(1.0).log10()
}

/// They start from a tile that `seed` picks, which settles ties.
fn free_tiles(placing: &Placing, seed: u64) -> Vec<Square> {
    let mut free: Vec<_> =
        placing.rules().size.squares().filter(|&it| placing.is_free(it)).collect();
    let tie_break = RuleTest::game_seed(seed ^ placing.turns() as u64, 0) >> 32;
    let first = tie_break as usize % free.len();
    free.rotate_left(first);
    free
}

fn highest<T>(values: impl Iterator<Item = (f64, T)>) -> Option<(f64, T)> {
    values.max_by(|a, b| a.0.total_cmp(&b.0))
}

fn with_stone(stones: &Stones, square: Square, stone: Option<Colour>) -> Stones {
    let mut text = stones.to_string();
    let at = stones.size().index(square) + usize::from(square.row);
    let letter = stone.map_or(".".into(), |colour| colour.to_string());
    text.replace_range(at..=at, &letter[..1]);
    text.parse().expect("a position with one tile changed")
}
