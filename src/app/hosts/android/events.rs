//! What the activity has heard: links, a chosen document, a permission, a screen reader.

use bevy::prelude::*;
use tile_android::events::{self, Event};

use super::{files, screen_reader::TalkBack};
use crate::app::hosts::inbox::{Deliver, Inbox};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, hear.before(Deliver));
}

fn hear(inbox: Res<Inbox>, talk_back: Res<TalkBack>) {
    for event in events::take() {
        match event {
            Event::Link(link) => inbox.open_link(link),
            Event::Document(document) => files::read(document, inbox.clone()),
            Event::PermissionAnswered => files::finish_saving(inbox.clone()),
            Event::ScreenReaderOn => talk_back.start(),
        }
    }
}
