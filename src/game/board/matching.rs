//! Which edges of each tile disagree with its neighbours.

use tile_rules::Edge;

use super::Square;
use crate::{base::prelude::*, game::Game};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        match_edges.in_set(GameSystems::NeighbourMatching).run_if(resource_changed::<Game>),
    );
}

/// In the order of [`Edge::ALL`].
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mismatches([bool; 4]);

impl Mismatches {
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        Edge::ALL.into_iter().zip(self.0).filter_map(|(edge, differs)| differs.then_some(edge))
    }
}

fn match_edges(game: Res<Game>, mut tiles: Query<(&Square, &mut Mismatches)>) {
    let board = game.session().board();
    for (square, mut mismatches) in &mut tiles {
        mismatches
            .set_if_neq(Mismatches(Edge::ALL.map(|edge| !board.edge_matches(**square, edge))));
    }
}
