//! The whole game by keyboard.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use tile_rules::{Direction, Edge, Line, Square, Turn};

use super::{
    Touching,
    focus::Focus,
    inputs::{Input, Inputs},
    target::Surface,
};
use crate::{
    features::{review::ReviewAction, screens::Screen, share::ShareAction},
    game::prelude::*,
    interaction::action::Action,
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
    inputs: ResMut<'w, Inputs>,
    focus: Focus<'w>,
    held: Local<'s, Modifiers>,
}

fn read_keys(
    mut presses: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut notices: MessageReader<Notice>,
    mut touching: ResMut<Touching>,
    frame: Res<Frame>,
    mut keys: Keys,
) {
    if focus_lost.read().count() > 0 {
        *keys.held = default();
    }
    if !keys.surface.game.session().board().size().contains(keys.focus.cursor.square) {
        *keys.focus.cursor = default();
    }
    notices.read().filter(|it| **it == Notice::Back).for_each(|_| keys.ask(Some(Action::Back)));
    for press in presses.read() {
        let is_down = press.state.is_pressed();
        match &press.logical_key {
            Key::Shift => keys.held.shift = is_down,
            Key::Control | Key::Super | Key::Meta => keys.held.command = is_down,
            // Only moving about repeats: a held key mustn't run up moves.
            key if is_down && (!press.repeat || arrow(key).is_some() || *key == Key::Tab) => {
                touching.last_input = frame.now();
                keys.press(key, press.key_code);
            }
            _ => {}
        }
    }
}

/// A key stands for the Latin letter or the digit in its place, unless its own sign has a use.
fn by_place(key: &Key, code: KeyCode, on_board: bool) -> Key {
    let Key::Character(sign) = key else { return key.clone() };
    let name = format!("{code:?}");
    let letter = name.strip_prefix("Key").filter(|_| !sign.is_ascii());
    // A French keyboard has its minus, which zooms the board, on the 6.
    let digit = name.strip_prefix("Digit").filter(|_| !on_board || !sign.is_ascii());
    letter.or(digit).map_or(key.clone(), |it| Key::Character(it.to_lowercase().into()))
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
        let key = &by_place(key, code, on_board);
        match (key, arrow(key)) {
            (Key::Escape | Key::BrowserBack | Key::GoBack, _) => self.back(*key == Key::Escape),
            // X11 gives Shift+Tab a name of its own.
            _ if code == KeyCode::Tab => self.tab(!self.held.shift),
            (Key::Space | Key::Enter, _) => self.activate(on_board),
            (_, Some(edge)) if on_board && self.surface.game.is_reviewing() => {
                let by = if matches!(edge, Edge::Right | Edge::Bottom) { 1 } else { -1 };
                self.ask(Some(Action::Review(ReviewAction::Step(by))));
            }
            (_, Some(edge)) if on_board => self.move_cursor(edge),
            (_, Some(edge)) => self.move_on_page(matches!(edge, Edge::Right | Edge::Bottom)),
            (Key::Delete | Key::Backspace, _) if on_board => self.letter('t'),
            (Key::Character(letter), _) if on_board => {
                letter.to_lowercase().chars().take(1).for_each(|it| self.letter(it))
            }
            (Key::Character(letter), _) if letter == "h" => self.press_button("show-hint"),
            (Key::Character(digit), _) => self.press_button(&format!("key-{digit}")),
            (Key::Backspace, _) => self.press_button("key-erase"),
            _ => {}
        }
    }

    fn ask(&mut self, action: Option<Action>) {
        self.inputs.push(Input::Other, action);
    }

    fn back(&mut self, is_escape: bool) {
        let meaning = match () {
            () if self.surface.screens.top().is_some() => return self.ask(Some(Action::Back)),
            () if self.surface.game.is_reviewing() => Action::Play(Intent::EndReview),
            () if is_escape => Action::Open(Screen::Menu),
            () => Action::Request(Request::Leave),
        };
        self.inputs.push(Input::Back, Some(meaning));
    }

    fn letter(&mut self, letter: char) {
        let (game, layout, is_shifted) =
            (&self.surface.game, &self.surface.layout, self.held.shift);
        let mut zoom = |factor| self.focus.viewport.magnify(factor, layout.board.center(), layout);
        let meaning = match letter {
            _ if self.held.command && !"zyv".contains(letter) => return,
            '+' | '=' => return zoom(ZOOM_STEP),
            '-' => return zoom(ZOOM_STEP.recip()),
            '0' => Some(Action::ResetView),
            'r' | 'c' if !game.is_reviewing() => {
                let Square { column, row } = self.focus.cursor.square;
                let line = if letter == 'r' { Line::Row(row) } else { Line::Column(column) };
                self.focus.cursor.is_shown = true;
                let turn = Action::Send(Intent::TurnLine(line));
                return self.inputs.push(Input::Line { line, is_shifted }, Some(turn));
            }
            _ if game.is_reviewing() => None,
            'z' if !is_shifted => Some(Action::Send(Intent::UNDO)),
            'z' | 'y' => Some(Action::Send(Intent::REDO)),
            'h' => Some(Action::Send(Intent::HINT)),
            'd' => Some(Action::Send(game.next_design())),
            'v' => Some(Action::Share(ShareAction::Paste)),
            _ => None,
        };
        self.inputs.push(Input::Letter { letter, is_shifted }, meaning);
    }

    fn press_button(&mut self, id: &str) {
        self.ask(self.surface.buttons.action(id));
    }

    fn tab(&mut self, forwards: bool) {
        let last = self.surface.buttons.step(None, !forwards);
        if last.is_some_and(|it| Some(it.entity) == self.focus.button.get()) {
            self.ask(Some(Action::Request(Request::ReleaseKeys)));
        }
        self.move_focus(forwards);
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
        self.inputs.push(Input::Cursor(self.focus.cursor.square), None);
    }

    fn activate(&mut self, on_board: bool) {
        if let Some(button) = self.surface.buttons.in_focus(&self.focus.button) {
            self.ask(button.action.clone());
        } else if self.surface.screens.top().is_some_and(|it| it.form().has_usual_answer) {
            let last = self.surface.buttons.0.iter().rfind(|button| !button.floats);
            self.ask(last.and_then(|button| button.action.clone()));
        } else if on_board && self.surface.game.is_reviewing() {
            self.ask(Some(Action::Review(ReviewAction::PlayOrPause)));
        } else if on_board {
            let square = self.focus.cursor.square;
            self.focus.cursor.is_shown = true;
            let direction =
                if self.held.shift { Direction::Anticlockwise } else { Direction::Clockwise };
            self.inputs.touch_tile(
                square,
                Intent::Turn(Turn { square, direction }),
                &self.surface.game,
            );
        }
    }
}
