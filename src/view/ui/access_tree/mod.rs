//! The screen as a screen reader gets it: one tree, for AccessKit and for the page's DOM alike.

mod board;
mod interface;
mod item;

use std::time::Duration;

use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::InputFocus,
};
use serde::Serialize;

use super::measure::Measure;
use crate::{
    base::prelude::*,
    features::screens::Screens,
    interaction::{
        input::{Assist, Buttons, Control, Cursor, ScreenReader},
        spoken::Announcements,
    },
};
pub(crate) use item::{Item, Role};

/// Putting a large board into words takes longer than a frame should.
const PAUSE_WHILE_MOVING: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    let is_read = resource_exists::<AccessTree>;
    app.add_message::<ActionRequest>().add_systems(
        PostUpdate,
        (
            start.run_if(not(is_read)),
            (pass_on_requests, describe.run_if(is_due)).chain().run_if(is_read),
        )
            .chain()
            .after(Measure)
            .after(AccessibilitySystems::Update),
    );
}

/// Present once a screen reader has asked for the screen. Until then none of this runs.
#[derive(Resource, Default, PartialEq, Serialize)]
pub(crate) struct AccessTree {
    /// As the report has it.
    screen: &'static str,
    pub items: Vec<Item>,
    /// The key of the item that the keyboard is on.
    pub focus: Option<String>,
}

impl AccessTree {
    /// Each item before its children.
    pub fn all(&self) -> impl Iterator<Item = &Item> {
        let mut to_visit: Vec<_> = self.items.iter().rev().collect();
        std::iter::from_fn(move || {
            let next = to_visit.pop()?;
            to_visit.extend(next.children.iter().rev());
            Some(next)
        })
    }
}

fn start(requested: Res<AccessibilityRequested>, mut commands: Commands) {
    if requested.get() {
        commands.init_resource::<AccessTree>();
        commands.init_resource::<ScreenReader>();
    }
}

fn pass_on_requests(
    mut requests: MessageReader<ActionRequest>,
    mut assists: MessageWriter<Assist>,
    mut frame: ResMut<Frame>,
    tree: Res<AccessTree>,
) {
    for request in requests.read() {
        let target = tree.all().find(|item| Item::node_id(&item.key) == request.target_node);
        let Some(control) = target.and_then(|item| item.control.clone()) else { continue };
        assists.write(match request.action {
            accesskit::Action::Click => Assist::Press(control),
            accesskit::Action::ShowContextMenu => Assist::PressOtherWay(control),
            _ => Assist::GoTo(control),
        });
        frame.keep_drawing();
    }
}

fn is_due(frame: Res<Frame>, mut next: Local<Duration>) -> bool {
    let is_due = !frame.is_animating() || frame.now() >= *next;
    if is_due {
        *next = frame.now() + PAUSE_WHILE_MOVING;
    }
    is_due
}

/// Where the keys stand.
#[derive(SystemParam)]
struct Keyboard<'w> {
    buttons: Res<'w, Buttons>,
    focus: Res<'w, InputFocus>,
    cursor: Res<'w, Cursor>,
}

fn describe(
    mut tree: ResMut<AccessTree>,
    reader: interface::InterfaceReader,
    screens: Res<Screens>,
    announcements: Res<Announcements>,
    locale: Res<Locale>,
    Keyboard { buttons, focus, cursor }: Keyboard,
) {
    let said = announcements.0.iter().map(|(number, said)| {
        Item::new(format!("said-{number}"), Role::Text, locale.say(said), Rect::default())
    });
    let log = Item::new("moves".into(), Role::Log, String::new(), Rect::default());
    let mut items = reader.items();
    items.push(Item { children: said.collect(), ..log });

    let screen = screens.name();
    let mut now = AccessTree { screen, items, focus: None };
    // A small phone has no room for a stone game's.
    if !now.all().any(|item| item.role == Role::Title) {
        let title = locale.say(&msg!("title"));
        now.items.insert(0, Item::new("title".into(), Role::Title, title, Rect::default()));
    }
    let on_button = buttons.in_focus(&focus).map(|button| Control::Button(button.id.clone()));
    let in_focus = on_button.or(cursor.is_shown.then_some(Control::Tile(cursor.square)));
    let item = now.all().find(|item| item.control.is_some() && item.control == in_focus);
    now.focus = item.map(|item| item.key.clone());
    tree.set_if_neq(now);
}
