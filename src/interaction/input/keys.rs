//! The whole game by keyboard.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use tile_model::Aid;
use tile_rules::{Colour, Direction, Edge, Line, Square, Turn};

use super::{Touching, focus::Focus, target::Surface};
use crate::{
    base::{
        platform::{Notice, Request},
        schedule::GameSystems,
    },
    features::{journey::Journey, review::ReviewAction, screens::Screen, share::ShareAction},
    game::{Intent, Phase},
    interaction::{
        action::{Action, next_puzzle},
        clue_focus::{ClueFocus, FocusAction},
        selection::{Held, SelectionAction, Spot, StoneInput},
    },
};

const ZOOM_STEP: f32 = 1.25;
const PAGE_STEP: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(GameSystems::Gestures));
}

/// Followed key by key: by the end of a frame, a quick Shift may be up again.
#[derive(Default)]
struct Modifiers {
    shift: bool,
    command: bool,
}

#[derive(SystemParam)]
struct Keys<'w, 's> {
    surface: Surface<'w>,
    stone_input: StoneInput<'w>,
    clue_focus: Res<'w, ClueFocus>,
    journey: Res<'w, Journey>,
    focus: Focus<'w>,
    actions: MessageWriter<'w, Action>,
    requests: MessageWriter<'w, Request>,
    held: Local<'s, Modifiers>,
}

fn read_keys(
    mut presses: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut notices: MessageReader<Notice>,
    mut touching: ResMut<Touching>,
    mut keys: Keys,
) {
    if focus_lost.read().count() > 0 {
        *keys.held = default();
    }
    if !keys.surface.game.session().board().size().contains(keys.focus.cursor.square) {
        *keys.focus.cursor = default();
    }
    let backs = notices.read().filter(|notice| **notice == Notice::Back);
    keys.actions.write_batch(backs.map(|_| Action::Back));
    for press in presses.read() {
        let is_down = press.state.is_pressed();
        match &press.logical_key {
            Key::Shift => keys.held.shift = is_down,
            Key::Control | Key::Super | Key::Meta => keys.held.command = is_down,
            // Only moving about repeats: a held key mustn't run up moves.
            key if is_down && (!press.repeat || arrow(key).is_some() || *key == Key::Tab) => {
                touching.last_input = keys.stone_input.frame.now();
                keys.press(&in_latin(key, press.key_code), press.key_code);
            }
            _ => {}
        }
    }
}

/// A key of another alphabet stands for the Latin letter in its place.
fn in_latin(key: &Key, code: KeyCode) -> Key {
    let is_foreign = matches!(key, Key::Character(letter) if !letter.is_ascii());
    let name = format!("{code:?}");
    let latin = name.strip_prefix("Key").filter(|_| is_foreign);
    latin.map_or(key.clone(), |letter| Key::Character(letter.to_lowercase().into()))
}

fn arrow(key: &Key) -> Option<Edge> {
    match key {
        Key::ArrowLeft => Some(Edge::Left),
        Key::ArrowUp => Some(Edge::Top),
        Key::ArrowRight => Some(Edge::Right),
        Key::ArrowDown => Some(Edge::Bottom),
        _ => None,
    }
}

impl Keys<'_, '_> {
    fn press(&mut self, key: &Key, code: KeyCode) {
        let on_board = self.surface.screens.top().is_none();
        match (key, arrow(key)) {
            (Key::Escape | Key::BrowserBack | Key::GoBack, _) => self.back(*key == Key::Escape),
            // X11 gives Shift+Tab a name of its own.
            _ if code == KeyCode::Tab => self.move_focus(!self.held.shift),
            (Key::Space | Key::Enter, _) => self.activate(on_board),
            (_, Some(edge)) if on_board && self.surface.game.is_reviewing() => {
                let by = if matches!(edge, Edge::Right | Edge::Bottom) { 1 } else { -1 };
                self.actions.write(Action::Review(ReviewAction::Step(by)));
            }
            (_, Some(edge)) if on_board => self.move_cursor(edge),
            (_, Some(edge)) => self.move_on_page(matches!(edge, Edge::Right | Edge::Bottom)),
            (Key::Delete | Key::Backspace, _) if on_board => self.letter("t"),
            (Key::Character(letter), _) if on_board => self.letter(&letter.to_lowercase()),
            (Key::Character(letter), _) if letter == "h" => self.press_button("show-hint"),
            (Key::Character(digit), _) => self.press_button(&format!("key-{digit}")),
            (Key::Backspace, _) => self.press_button("key-erase"),
            _ => {}
        }
    }

    fn press_button(&mut self, id: &str) {
        self.actions.write_batch(self.surface.buttons.action(id));
    }

    fn back(&mut self, is_escape: bool) {
        let selection = &self.stone_input.selection;
        self.actions.write(match () {
            () if self.surface.screens.top().is_some() => Action::Back,
            () if selection.held.is_some() || selection.is_picking => {
                Action::Selection(SelectionAction::Empty)
            }
            () if self.clue_focus.asked.is_some() || self.clue_focus.is_locking => {
                Action::Focus(FocusAction::Clear)
            }
            () if self.surface.game.is_temporary() => Action::Play(Intent::EndTemporary),
            () if is_escape => Action::Open(Screen::Menu),
            () => {
                self.requests.write(Request::Leave);
                return;
            }
        });
    }

    fn move_focus(&mut self, forwards: bool) {
        if let Some(next) = self.surface.buttons.step(self.focus.button.get(), forwards) {
            self.focus.go_to_button(next);
        }
    }

    /// Past the last button, a page of text still scrolls to its end.
    fn move_on_page(&mut self, forwards: bool) {
        let on_last =
            self.surface.buttons.step(None, false).map(|it| it.entity) == self.focus.button.get();
        if forwards && on_last && self.focus.page.offset < self.focus.page.limit {
            self.focus.page.scroll(PAGE_STEP);
        } else {
            self.move_focus(forwards);
        }
    }

    fn move_cursor(&mut self, towards: Edge) {
        let size = self.surface.game.session().board().size();
        self.focus.go_to_tile(size.neighbour(self.focus.cursor.square, towards), &self.surface);
        self.actions.write(Action::Focus(FocusAction::At(self.focus.cursor.square)));
        let selection = &mut self.stone_input.selection;
        if selection.held.is_some() && selection.carried_at.is_none() {
            (selection.target, selection.proposal) =
                (Some(Spot::Tile(self.focus.cursor.square)), None);
        }
    }

    fn activate(&mut self, on_board: bool) {
        if let Some(button) = self.surface.buttons.in_focus(&self.focus.button) {
            self.actions.write_batch(button.action.clone());
        } else if self.surface.screens.top().is_some_and(Screen::has_usual_answer) {
            let last = self.surface.buttons.0.iter().rfind(|button| !button.floats);
            self.actions.write_batch(last.and_then(|button| button.action.clone()));
        } else if on_board && self.surface.game.is_reviewing() {
            self.actions.write(Action::Review(ReviewAction::PlayOrPause));
        } else if on_board {
            let square = self.focus.cursor.square;
            self.focus.cursor.is_shown = true;
            let direction =
                if self.held.shift { Direction::Anticlockwise } else { Direction::Clockwise };
            self.stone_input.touch_or_turn(Turn { square, direction });
        }
    }

    fn letter(&mut self, letter: &str) {
        let (game, layout) = (&self.surface.game, &self.surface.layout);
        let session = game.session();
        if self.held.command && !matches!(letter, "z" | "y" | "v") {
            return;
        }
        // Intents are sent directly, so that they keep their order among turns in the same frame.
        match letter {
            "b" => self.stone_input.select(Held::New(Colour::Black)),
            "w" => self.stone_input.select(Held::New(Colour::White)),
            "+" | "=" => self.focus.viewport.magnify(ZOOM_STEP, layout.board.center(), layout),
            "-" => self.focus.viewport.magnify(ZOOM_STEP.recip(), layout.board.center(), layout),
            "0" => _ = self.actions.write(Action::ResetView),
            "r" | "c" if !game.is_reviewing() => {
                let Square { column, row } = self.focus.cursor.square;
                let line = if letter == "r" { Line::Row(row) } else { Line::Column(column) };
                self.focus.cursor.is_shown = true;
                let locks =
                    game.clues().is_some() && (self.held.shift || self.clue_focus.is_locking);
                let intent =
                    if locks { Intent::Aid(Aid::Lock(line)) } else { Intent::TurnLine(line) };
                self.stone_input.intents.write(intent);
            }
            "l" if game.stones().is_some() => {
                _ = self.actions.write(Action::Trace(if self.held.shift {
                    Colour::White
                } else {
                    Colour::Black
                }))
            }
            "i" => _ = self.actions.write(Action::Focus(FocusAction::Next)),
            _ if game.is_temporary() => {}
            "z" if !self.held.shift => _ = self.stone_input.intents.write(Intent::Undo),
            "z" | "y" => _ = self.stone_input.intents.write(Intent::Redo),
            "n" if session.stones().is_none() => match next_puzzle(game, &self.journey) {
                Action::Play(intent) => _ = self.stone_input.intents.write(intent),
                action => _ = self.actions.write(action),
            },
            "m" | "k" if let Some(clues) = game.clues() => {
                let aid = match (letter, clues.has_mark()) {
                    ("m", false) => Aid::Mark,
                    ("m", true) => Aid::Return,
                    (_, true) => Aid::Keep,
                    (_, false) => return,
                };
                self.stone_input.intents.write(Intent::Aid(aid));
            }
            "d" => _ = self.stone_input.intents.write(game.next_design()),
            "s" if game.phase() == Phase::Align && game.clues().is_none() => {
                _ = self.stone_input.intents.write(game.long_press())
            }
            "h" => _ = self.actions.write(Action::Hint),
            "m" => _ = self.actions.write(Action::Selection(SelectionAction::PickStone)),
            "t" => _ = self.actions.write(Action::Selection(SelectionAction::Trash)),
            "v" => _ = self.actions.write(Action::Share(ShareAction::Paste)),
            _ => {}
        }
    }
}
