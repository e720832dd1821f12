//! The board as a grid.

use tile_rules::Square;

use super::{Item, Role};
use crate::{
    features::words::ModeWords,
    game::prelude::*,
    interaction::{
        guide::Guide,
        input::{Control, ScreenReader},
        layout::BoardView,
        spoken::describe_tile,
    },
};

#[derive(SystemParam)]
pub(super) struct BoardReader<'w> {
    game: Res<'w, Game>,
    view: BoardView<'w>,
    guide: Res<'w, Guide>,
    modes: Res<'w, ByMode<dyn ModeWords>>,
    screen_reader: Res<'w, ScreenReader>,
    locale: Res<'w, Locale>,
}

impl BoardReader<'_> {
    pub fn items(&self, area: Rect) -> impl Iterator<Item = Item> {
        self.direction_switch(area).into_iter().chain([self.grid(area)])
    }

    /// Nothing on the screen stands for it, so it takes no room.
    fn direction_switch(&self, board: Rect) -> Option<Item> {
        let label = self.locale.say(&msg!("spoken-anticlockwise"));
        let corner = Rect::from_corners(board.min, board.min);
        self.game.session().can_turn_tiles().then(|| Item {
            is_on: Some(self.screen_reader.turns_anticlockwise),
            control: Some(Control::AnticlockwiseSwitch),
            ..Item::new("anticlockwise".into(), Role::Switch, label, corner)
        })
    }

    fn grid(&self, area: Rect) -> Item {
        let (session, mapping) = (self.game.session(), self.view.mapping());
        let (size, task) = (session.board().size(), self.guide.task);
        let mode = self.modes.of(session.mode());
        let shown = |square| {
            Rect::from_center_size(mapping.centre_of(square), Vec2::splat(mapping.tile))
                .intersect(area)
        };
        let cell = |square: Square| {
            let label = self.locale.say(&describe_tile(session, square, task, mode));
            Item {
                control: Some(Control::Tile(square)),
                ..Item::new(format!("square-{square}"), Role::GridCell, label, shown(square))
            }
        };
        let row = |row: u8| {
            let Rect { min, max } = shown(Square::new(0, row));
            let band = Rect::new(area.min.x, min.y, area.max.x, max.y);
            Item {
                children: (0..size.columns())
                    .map(|column| cell(Square::new(column, row)))
                    .collect(),
                ..Item::new(format!("board-row-{}", row + 1), Role::Row, String::new(), band)
            }
        };
        let label = msg!("spoken-board", columns = size.columns(), rows = size.rows());
        Item {
            children: (0..size.rows()).map(row).collect(),
            ..Item::new("board".into(), Role::Grid, self.locale.say(&label), area)
        }
    }
}
