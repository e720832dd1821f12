//! The best score by trying every matched board with a union-find. It shares no code with `best`.

use tile_rules::{Colour, Edge, Score, Scoring, Stones};

const MAX_TILES: usize = 144;

/// Panics, in a test, if a score outgrows 128 bits.
pub fn best_score(stones: &Stones, colour: Colour, scoring: Scoring) -> Score {
    let (count, lines) = links_by_line(stones, colour);
    let worth: Vec<u128> = (0..=count as u32)
        .map(|length| match scoring {
            _ if length < 2 => 0,
            Scoring::Power(base) => u128::from(base).saturating_pow(length),
            Scoring::Stones => length.into(),
            Scoring::Links => (length - 1).into(),
            other => panic!("the reference search lacks {other:?}"),
        })
        .collect();
    let alone: [u8; MAX_TILES] = std::array::from_fn(|stone| stone as u8);
    let score_of = |board: u32| {
        let (mut parent, mut length, mut loops) = (alone, [1u8; MAX_TILES], 0);
        for (line, settings) in lines.iter().enumerate() {
            for &(a, b) in &settings[(board >> line & 1) as usize] {
                let (a, b) = (root(&mut parent, a), root(&mut parent, b));
                if a == b {
                    loops += 1;
                } else {
                    parent[a] = b as u8;
                    length[b] += std::mem::take(&mut length[a]);
                }
            }
        }
        let total: u128 = length[..count].iter().map(|&length| worth[usize::from(length)]).sum();
        assert!(total < u128::MAX, "the score outgrew 128 bits");
        total + if scoring == Scoring::Links { loops } else { 0 }
    };
    let best = (0..1 << lines.len()).map(score_of).max().unwrap_or(0);
    best.to_string().parse().expect("decimal digits")
}

fn root(parent: &mut [u8; MAX_TILES], stone: u8) -> usize {
    let mut at = usize::from(stone);
    while usize::from(parent[at]) != at {
        parent[at] = parent[usize::from(parent[at])];
        at = parent[at].into();
    }
    at
}

/// For each of a line's two settings, the pairs of stones that it links.
type LineLinks = [Vec<(u8, u8)>; 2];

fn links_by_line(stones: &Stones, colour: Colour) -> (usize, Vec<LineLinks>) {
    let size = stones.size();
    let own: Vec<_> = size.squares().filter(|&square| stones.get(square) == Some(colour)).collect();
    let mut lines = vec![LineLinks::default(); usize::from(size.rows() + size.columns())];
    for (stone, &square) in own.iter().enumerate() {
        let row = (Edge::Right, square.row, square.column);
        let column = (Edge::Bottom, size.rows() + square.column, square.row);
        for (edge, line, along) in [row, column] {
            if let Some(next) = own.iter().position(|&next| next == size.neighbour(square, edge)) {
                lines[usize::from(line)][usize::from(along % 2)].push((stone as u8, next as u8));
            }
        }
    }
    (own.len(), lines)
}
