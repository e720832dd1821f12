//! Deals, games and rules go out as links, and come in as links, codes or rule files.

use bevy::{ecs::system::SystemParam, prelude::*, window::FileDragAndDrop};
use tile_client::protocol::MatchCode;
use tile_rules::{Rules, Shared};

use crate::{
    action::{Action, Shareable},
    calendar,
    game::{Game, Intent, Origin, Play, PuzzlePlay, Refusal},
    online::{OnlineAction, Server},
    options::read_rule_file,
    platform::{Notice, Request},
    schedule::Stage,
    screen::{Screen, Screens},
    setup::{Presets, StonesSetup, UNSAVED},
    toast::Toasts,
    words,
};

/// Where links lead: the web build's address if the build was given one, else the app itself.
const LINK: &str = match option_env!("TILE_ROTATION_SITE") {
    Some(site) => site,
    None => "tile-rotation://open",
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (receive.in_set(Stage::Gestures), send.in_set(Stage::Choices)));
}

fn send(
    mut actions: MessageReader<Action>,
    mut requests: MessageWriter<Request>,
    game: Res<Game>,
    setup: Res<StonesSetup>,
    mut toasts: ResMut<Toasts>,
) {
    requests.write_batch(actions.read().filter_map(|action| match action {
        Action::Paste => Some(Request::Paste),
        Action::Share(Shareable::Game) => match about_game(game.play()) {
            text if text.len() <= Shared::MAX_BYTES => Some(Request::Share(text)),
            _ => {
                toasts.push("This game has too many moves to fit in a link.");
                None
            }
        },
        Action::Share(Shareable::Rules) => {
            let link = link(&Shared::Rules(setup.rules.clone()));
            Some(Request::Share(format!("Rules for Tile Rotation: {}\n{link}", setup.rules.name)))
        }
        _ => None,
    }));
}

fn link(shared: &Shared) -> String {
    format!("{LINK}?code={shared}")
}

fn about_game(play: &Play) -> String {
    match play {
        Play::Puzzle(play) => about_puzzle(play),
        Play::Stones(play) => {
            let (rules, board) = (play.rules().clone(), play.first_board().clone());
            let link =
                link(&Shared::Game { rules, board, events: play.events().cloned().collect() });
            let result = play.game().outcome().map(|outcome| words::outcome(&outcome, None) + "\n");
            format!("A stone game in Tile Rotation\n{}{link}", result.unwrap_or_default())
        }
    }
}

fn about_puzzle(play: &PuzzlePlay) -> String {
    let (design, size, puzzle) =
        (words::design(play.design()), words::size(play.size()), play.puzzle());
    let mut lines = vec![match play.origin() {
        Origin::Daily(day) => format!("Tile Rotation, {}: {design}", calendar::date(day)),
        _ => format!("Tile Rotation: {design}, {size}"),
    }];
    lines.extend(play.score().map(|score| {
        let (score, time) = (words::number(score), words::time(play.millis()));
        format!("{score} points: {} moves (par {}) in {time}", puzzle.moves(), puzzle.par())
    }));
    lines.extend(play.seed().map(|seed| link(&Shared::Deal { size: play.size(), seed })));
    lines.join("\n")
}

#[derive(SystemParam)]
struct Inbox<'w> {
    game: Res<'w, Game>,
    setup: ResMut<'w, StonesSetup>,
    presets: Res<'w, Presets>,
    screens: ResMut<'w, Screens>,
    toasts: ResMut<'w, Toasts>,
    intents: MessageWriter<'w, Intent>,
    actions: MessageWriter<'w, Action>,
    server: Option<Res<'w, Server>>,
}

fn receive(
    mut notices: MessageReader<Notice>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut inbox: Inbox,
) {
    for notice in notices.read() {
        match notice {
            Notice::Received(text) => match invitation(text) {
                Some(code) => inbox.join(code),
                None => inbox.open(read_text(text)),
            },
            Notice::Copied => inbox.toasts.push("Copied. Paste it wherever you like."),
            Notice::Failed(why) => inbox.toasts.push(Refusal::new(why).0),
            Notice::WasAway(_) => {}
        }
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let bytes = read_rule_file(path_buf).map_err(Refusal::from);
            inbox.open(bytes.and_then(|bytes| Ok(Shared::Rules(Rules::from_bytes(&bytes)?))));
        }
    }
}

/// A match's code, alone or in its link.
fn invitation(text: &str) -> Option<MatchCode> {
    let in_link = text
        .split_once("join=")
        .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
    in_link.unwrap_or(text).parse().ok()
}

/// A phone has no files to hand, so the text of a rule file can be pasted too.
fn read_text(text: &str) -> Result<Shared, Refusal> {
    if text.contains('(') && !text.contains("code=") {
        return Ok(Shared::Rules(Rules::from_ron(text)?));
    }
    Ok(text.parse()?)
}

impl Inbox<'_> {
    fn join(&mut self, code: MatchCode) {
        if self.server.is_none() {
            return self
                .toasts
                .push("This copy of the game has no server. Open the link in a browser.");
        }
        self.actions.write(Action::Online(OnlineAction::Join(code)));
    }

    fn open(&mut self, shared: Result<Shared, Refusal>) {
        match shared {
            Ok(Shared::Rules(mut rules)) => {
                // A file that gives no name is called Classic, whatever it changes.
                if self.presets.all().any(|known| known.name == rules.name && known != rules) {
                    rules.name = UNSAVED.into();
                }
                self.setup.rules = rules;
                self.screens.open(Screen::Stones);
            }
            Ok(game) => {
                self.intents.write(Intent::Start(game.into(), self.game.play().design()));
                self.screens.close_all();
            }
            Err(why) => self.toasts.push(why.0),
        }
    }
}
