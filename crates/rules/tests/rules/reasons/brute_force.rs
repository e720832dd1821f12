//! Which claims hold of a move, by turning a real board every way. It shares no code with `reasons`.

use std::collections::HashSet;

use tile_rules::reasons::Kind;
use tile_rules::*;

use crate::support::{exhaustive::best_score, pattern};

pub fn stones_of(stones: &Stones, colour: Colour) -> Vec<Square> {
    stones.size().squares().filter(|&square| stones.get(square) == Some(colour)).collect()
}

pub fn empty(stones: &Stones) -> Vec<Square> {
    stones
        .size()
        .squares()
        .filter(|&it| stones.get(it).is_none() && !stones.is_blocked(it))
        .collect()
}

/// The same from either end, and for a loop, from any stone.
pub fn plain(string: &StoneString) -> StoneString {
    let starts = if string.is_loop { string.squares.len() } else { 1 };
    let readings = (0..starts).flat_map(|start| {
        let squares = [&string.squares[start..], &string.squares[..start]].concat();
        [squares.iter().rev().copied().collect(), squares]
    });
    let key =
        |squares: &Vec<Square>| squares.iter().map(|it| (it.row, it.column)).collect::<Vec<_>>();
    StoneString { squares: readings.min_by_key(key).unwrap(), is_loop: string.is_loop }
}

/// Every string of any board through a stone on `tile`, less the open ones that could be loops.
pub fn through(size: Size, stones: &[Square], tile: Square) -> Vec<StoneString> {
    // Only the stones that touch it, and the lines in which two of those touch, can matter.
    let (mut group, mut lines, mut next) = (vec![tile], Vec::new(), 0);
    while let Some(&square) = group.get(next) {
        for edge in Edge::ALL {
            let beside = size.neighbour(square, edge);
            let line = if beside.row == square.row {
                Line::Row(square.row)
            } else {
                Line::Column(square.column)
            };
            if stones.contains(&beside) {
                group.extend((!group.contains(&beside)).then_some(beside));
                lines.extend((!lines.contains(&line)).then_some(line));
            }
        }
        next += 1;
    }
    let (group, mut board) =
        (pattern(size, |it| group.contains(&it)), Board::matched_from_seed(size, 0));
    let mut found = HashSet::new();
    for count in 1..=1usize << lines.len() {
        let all = strings(&board, &group, Colour::Black);
        found.extend(all.into_iter().filter(|it| it.squares.contains(&tile)));
        if let Some(&line) = lines.get(count.trailing_zeros() as usize) {
            board.turn_line(board.turn_of(line));
        }
    }
    let found: HashSet<_> = found.iter().map(plain).collect();
    let could_close = |it: &StoneString| {
        !it.is_loop && found.contains(&plain(&StoneString { is_loop: true, ..it.clone() }))
    };
    found.iter().filter(|it| !could_close(it)).cloned().collect()
}

/// The stones on the shorter side of `tile`.
pub fn side(string: &StoneString, tile: Square) -> usize {
    let at = string.squares.iter().position(|&it| it == tile).unwrap();
    if string.is_loop { 0 } else { at.min(string.squares.len() - 1 - at) }
}

fn most(strings: Vec<StoneString>, fits: impl Fn(&StoneString) -> bool) -> usize {
    strings.into_iter().filter(fits).map(|it| it.squares.len()).max().unwrap_or(0)
}

fn longest_of(stones: &Stones, colour: Colour) -> usize {
    let (size, mut left, mut longest) = (stones.size(), stones_of(stones, colour), 0);
    while left.len() > longest {
        let tile = left.pop().unwrap();
        longest = longest.max(most(through(size, &left, tile), |_| true));
    }
    longest
}

/// The free tiles, from the rules as they are written. The newest landing comes first.
fn free(rules: &Rules, empty: &[Square], landings: &[Option<Square>]) -> Vec<Square> {
    let apart = |a: u8, b: u8, side: u8| a.abs_diff(b).min(side - a.abs_diff(b));
    let covers = |centre: &Square, it: &Square| {
        let across = apart(centre.column, it.column, rules.size.columns());
        let down = apart(centre.row, it.row, rules.size.rows());
        across.max(down) == 1 && (rules.mask_shape == MaskShape::Eight || across + down == 1)
    };
    let turns = if empty.len() > rules.free_at.into() { rules.mask_turns.into() } else { 0 };
    let under = |turns: usize| -> Vec<Square> {
        let is_free = |it: &Square| !landings.iter().take(turns).flatten().any(|at| covers(at, it));
        empty.iter().copied().filter(is_free).collect()
    };
    (0..=turns).rev().map(under).find(|free| !free.is_empty()).unwrap_or_default()
}

/// Each kind that holds, with its length, and the tiles that may show it.
pub fn claims(placing: &Placing, played: Move, mover: Colour) -> Vec<(Kind, usize, Vec<Square>)> {
    let mut next = placing.clone();
    next.play(played).unwrap();
    let (rules, before, after) = (placing.rules(), placing.stones(), next.stones());
    let (size, other) = (rules.size, mover.other());
    let reach = |stones: &Stones, colour, tile| {
        most(through(size, &stones_of(stones, colour), tile), |_| true)
    };
    let [was, now] = [before, after].map(|it| ByColour::from_fn(|colour| longest_of(it, colour)));
    let mut claims = Vec::new();
    let mut claim = |holds: bool, kind, length, tiles: &[Square]| {
        claims.extend(holds.then(|| (kind, length, tiles.to_vec())));
    };

    let mut lost = stones_of(before, other);
    lost.retain(|&it| after.get(it) != Some(other));
    claim(now[other] < was[other], Kind::Shortens, now[other], &lost);

    if let Some(tile) = played.landing().filter(|&it| after.get(it) == Some(mover)) {
        let (own, theirs) = (reach(after, mover, tile), reach(before, other, tile));
        claim(own > 0, Kind::Links, own, &[tile]);
        claim(theirs > 0, Kind::Denies, theirs, &[tile]);

        let is_longer = now[mover] > was[mover];
        let stood = |it: &StoneString| it.squares.iter().all(|&it| before.get(it) != Some(other));
        let joined = most(through(size, &stones_of(after, mover), tile), |it| {
            side(it, tile) >= 2 && stood(it)
        });
        claim(is_longer, Kind::Lengthens, now[mover], &[tile]);
        claim(is_longer && joined == now[mover], Kind::Joins, joined, &[tile]);

        let cut = most(through(size, &stones_of(before, other), tile), |it| side(it, tile) >= 2);
        claim(cut > was[other], Kind::Cuts, cut, &[tile]);
        let is_most = || empty(before).into_iter().all(|it| reach(before, other, it) <= theirs);
        claim(theirs > was[other] && is_most(), Kind::Blocks, theirs, &[tile]);

        let by_way = |way: Square| {
            let all = through(size, &stones_of(after, mover), way);
            (most(all, |it| it.squares.contains(&tile) && side(it, way) >= 1), way)
        };
        let mut ways: Vec<_> = empty(after).into_iter().map(by_way).collect();
        ways.sort_by_key(|way| std::cmp::Reverse(way.0));
        let second = ways.get(1).map_or(0, |way| way.0);
        let ways: Vec<_> = ways.iter().filter(|way| way.0 >= second).map(|way| way.1).collect();
        claim(second > now[mover], Kind::TwoWays, second, &ways);

        if !matches!(rules.scoring, Scoring::Power(_)) {
            let [had, has]: [usize; 2] = [before, after]
                .map(|it| best_score(it, mover, rules.scoring).to_string().parse().unwrap());
            claim(has > had, Kind::Scores { points: has.saturating_sub(had) }, 0, &[tile]);
        }
    }

    if played.landing().is_some() {
        let is_turn = |it: &&Move| rules.trash_takes_turn || it.landing().is_some();
        let mut landings: Vec<_> =
            next.moves().iter().rev().filter(is_turn).map(|it| it.landing()).collect();
        let open = free(rules, &empty(after), &landings);
        landings[0] = None;
        let otherwise = free(rules, &empty(after), &landings);
        let reaches: Vec<_> =
            empty(after).into_iter().map(|it| (reach(after, other, it), it)).collect();
        let top = reaches.iter().map(|it| it.0).max().unwrap_or(0);
        let mut needed: Vec<_> = reaches.iter().filter(|it| it.0 == top).map(|it| it.1).collect();
        let are_all_masked = needed.iter().all(|it| !open.contains(it));
        needed.retain(|it| otherwise.contains(it));
        claim(top > now[other] && are_all_masked && !needed.is_empty(), Kind::Closes, top, &needed);
    }
    claims
}
