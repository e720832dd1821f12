//! Stones, each a child of its tile, and the links between them.

use std::time::Duration;

use tile_rules::{Edge, Move, Placing, Stage, is_linked};

use crate::{
    game::board::{Square, Stone, Tiles},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let follow_game = (place_stones, take_prisoners, mark_latest, link_stones)
        .chain()
        .run_if(resource_changed::<Game>);
    // On a board that takes no stones, they clear away those of the game before.
    app.add_systems(Update, follow_game.in_set(GameSystems::StonePlacement));
}

/// When a stone that was just played began to come down.
#[derive(Component)]
pub(crate) struct Landing(pub Duration);

/// A stone that was just captured, on its way off the board.
#[derive(Component)]
pub(crate) struct Prisoner {
    pub square: tile_rules::Square,
    pub colour: Colour,
    pub since: Duration,
}

/// The stone of the last move, while stones are being placed.
#[derive(Component)]
pub(crate) struct LatestStone;

/// How a stone stands to its four neighbours, in the order of [`Edge::ALL`].
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bonds(pub [Bond; 4]);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Bond {
    #[default]
    None,
    /// The neighbour has this colour, and one turn of their line would link them.
    Possible,
    Made,
}

fn place_stones(
    mut commands: Commands,
    game: Res<Game>,
    frame: Res<Frame>,
    mut events: MessageReader<GameEvent>,
    tiles: Query<(Entity, &Square, Option<&Children>)>,
    stones: Query<&Stone>,
) {
    let was_played = events.read().filter(|event| matches!(event, GameEvent::Moved(_))).count() > 0;
    for (tile, square, children) in &tiles {
        let wanted = game.session().placed().and_then(|it| it.stones().get(**square)).map(Stone);
        let present = children.and_then(|children| stones.iter_many(children).next());
        if wanted.as_ref() == present {
            continue;
        }
        commands.entity(tile).despawn_children();
        if let Some(stone) = wanted {
            commands
                .spawn((stone, Bonds::default(), ChildOf(tile)))
                .insert_if(Landing(frame.now()), || was_played);
        }
    }
}

fn take_prisoners(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    frame: Res<Frame>,
    prisoners: Query<Entity, With<Prisoner>>,
    mut moves_seen: Local<u32>,
) {
    let (was_played, is_replaced) =
        events.read().fold((false, false), |(played, replaced), event| {
            (
                played || matches!(event, GameEvent::Moved(_)),
                replaced || *event == GameEvent::Replaced,
            )
        });
    if std::mem::replace(&mut *moves_seen, game.session().moves()) != *moves_seen || is_replaced {
        prisoners.iter().for_each(|prisoner| commands.entity(prisoner).despawn());
    }
    if let Some(taken) =
        game.session().placed().filter(|_| was_played).and_then(Placing::last_capture)
    {
        for square in taken.squares {
            let prisoner = Prisoner { square, colour: taken.by.other(), since: frame.now() };
            commands.spawn(prisoner);
        }
    }
}

fn mark_latest(
    mut commands: Commands,
    game: Res<Game>,
    tiles: Res<Tiles>,
    stones: Query<(Entity, &ChildOf, Has<LatestStone>), With<Stone>>,
) {
    let placing = game.session().placed().filter(|placing| !placing.is_full());
    let latest = placing.and_then(|placing| match placing.moves().last()? {
        Move::Place(_, square) | Move::Shift { to: square, .. } => tiles.get(*square),
        Move::Trash(_) => None,
    });
    for (stone, tile, is_marked) in &stones {
        match (Some(tile.parent()) == latest, is_marked) {
            (true, false) => _ = commands.entity(stone).insert(LatestStone),
            (false, true) => _ = commands.entity(stone).remove::<LatestStone>(),
            _ => {}
        }
    }
}

fn link_stones(
    game: Res<Game>,
    tiles: Query<&Square>,
    mut stones: Query<(&Stone, &ChildOf, &mut Bonds)>,
) {
    let Some(placing) = game.session().placed() else { return };
    let (board, all) = (game.session().board(), placing.stones());
    // Possible links are many, so only the side that is arranging sees its own.
    let is_active = |colour| game.stones().is_some_and(|it| it.stage() == Stage::Arrange(colour));
    for (&Stone(colour), tile, mut links) in &mut stones {
        let Ok(&Square(square)) = tiles.get(tile.parent()) else { continue };
        links.set_if_neq(Bonds(Edge::ALL.map(|edge| {
            if is_linked(board, all, square, edge) {
                Bond::Made
            } else if is_active(colour)
                && all.get(board.size().neighbour(square, edge)) == Some(colour)
            {
                Bond::Possible
            } else {
                Bond::None
            }
        })));
    }
}
