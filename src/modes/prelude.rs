//! What a mode is built from.

pub(super) use serde_json::{Value, json};
pub(super) use tile_model::{
    Course, Courses, Detail, Edit, Lesson, Link, Mode, NewGame, Phase, Play, Session, Summary,
};
pub(super) use tile_rules::{Colour, Design, Line, Size, Square};

pub(super) use crate::{
    base::threads::{Job, LongJob},
    features::{
        daily::{Calendar, OpenDaily},
        games::Elsewhere,
        records::Kept,
        review::Review,
        screens::{Form, GameChosen, ModeScreen},
        share::{Links, ShareAction},
        words::{ModeWords, Shareable, at_an_end},
    },
    game::{Current, Seeds},
    interaction::{
        action::ModeAction,
        guide::{Guide, Task},
        input::{Input, Inputs, ModeControls, Piece},
        layout::{BoardMapping, BoardView, Room},
    },
    view::{
        art::{Example, Mark},
        draw::{
            Layer,
            markers::{GUIDE, frame_tile},
            sprite_pool::{LazyTexture, SpritePool},
        },
        theme::rgb,
        ui::{
            hud::{buttons::Toolbar, handles::Handles, header::Title, win::Win},
            mode_view::{Hud, ModeView, Section},
            prelude::*,
            screens::{
                calendar::puzzle_row,
                help::rule_card,
                home::{self, Door},
                questions::{ask, explanation},
                starting::*,
            },
        },
    },
};
