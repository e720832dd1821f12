//! The ways to find a match, the player's matches, and the player.

use bevy::prelude::*;
use tile_client::protocol::{Pace, Stage};
use tile_model::{NewGame, Opponent};
use tile_rules::{Level, Rules};

use crate::{
    base::text::{Explain, Phrase, msg, plain, words},
    features::{
        online::{
            Listed, Lobby, LobbyAction, Matches, PlayerAction, Players, PushKey, Refresh,
            SeekAction, Seeks, Server, Transfer,
        },
        screens::{Code, Screen},
        setup::{StonesSetup, rules_name},
    },
    game::{Game, Intent},
    interaction::action::Action,
    view::{
        art::Icon,
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (lobby, seeks, matches, refresh): (Res<Lobby>, Res<Seeks>, Res<Matches>, Res<Refresh>),
    (players, server, push_key): (Res<Players>, Res<Server>, Res<PushKey>),
    (game, setup): (Res<Game>, Res<StonesSetup>),
) -> Element {
    let seek_buttons = [Pace::Live, Pace::Slow].map(|pace| seek(pace, &seeks, &matches));
    let is_seeking =
        [Pace::Live, Pace::Slow].into_iter().any(|pace| seeks.is_seeking(pace, &matches));
    let meanwhile = is_seeking.then(|| {
        let opponent =
            Opponent::Computer { level: setup.computer.unwrap_or(Level::Medium), starts: false };
        let new_game =
            NewGame::stones(Rules::preset("tournament").unwrap_or_default(), None, opponent);
        let start = Action::Play(Intent::Start(new_game, game.own_session().design()));
        button("play-the-computer", msg!("seek-meanwhile"), Weight::Main, Some(start))
    });
    let detail = match lobby.is_creating() {
        true => msg!("match-connecting"),
        false => msg!("online-new-detail", rules = rules_name(&setup.online_rules().name)),
    };
    // New match is last, because the clock below is its own.
    let friend = list()
        .with(item(
            "join-with-a-code",
            Icon::Grid,
            msg!("online-join"),
            None,
            Action::Open(Screen::Keypad(Code::Match)),
        ))
        .with(item(
            "new-match",
            Icon::Plus,
            msg!("online-new"),
            Some(detail),
            Action::Lobby(LobbyAction::Create),
        ));
    let player = players.on(&server);
    let content =
        column()
            .with(section(msg!("seek-title")))
            .with(row().gap(8.0).align(AlignItems::Stretch).stacking().with_all(seek_buttons))
            .with(section(msg!("online-friend")))
            .with(friend)
            .with(clock_choice(lobby.pace))
            .with(section(msg!("online-matches")))
            .with(match_list(&matches, &refresh, &lobby, player.is_some()))
            .with(section(player.map_or(msg!("online-no-player"), |it| {
                msg!("online-you-are", name = plain(&it.name))
            })))
            .with(player_items(&matches, player.is_some(), push_key.0.is_some()));
    page(&ui, msg!("online-title"), content, Vec::from_iter(meanwhile))
}

/// It keeps its size while it seeks, so that nothing moves under the finger.
fn seek(pace: Pace, seeks: &Seeks, matches: &Matches) -> Element {
    let (is_live, is_seeking) = (pace == Pace::Live, seeks.is_seeking(pace, matches));
    let kind = if is_live { "live" } else { "slow" };
    let (id, name, detail, action) = match is_seeking {
        true => {
            let detail = if seeks.is_unreachable(pace) {
                msg!("seek-unreachable")
            } else {
                msg!("seek-cancel")
            };
            (format!("cancel-seek-{kind}"), msg!("seek-waiting"), detail, SeekAction::Cancel(pace))
        }
        false => (
            format!("seek-{kind}"),
            msg!("seek-name", live = is_live),
            msg!("seek-detail", live = is_live),
            SeekAction::Start(pace),
        ),
    };
    option_card(column().grow().centred().pad(6.0, 10.0).at_least(66.0), is_seeking)
        .with(text(name.clone(), Type::Heading).tone(Tone::Accent).one_line())
        .with(text(detail.clone(), Type::Note).one_line())
        .button(id, msg!("spoken-value", name = name, value = detail), Some(Action::Seek(action)))
}

fn pace_name(pace: Option<Pace>) -> Phrase {
    msg!(
        "online-pace",
        pace = pace.map_or("none", |it| if it == Pace::Live { "live" } else { "slow" })
    )
}

fn clock_choice(chosen: Option<Pace>) -> Element {
    let paces =
        [("clock-none", None), ("clock-live", Some(Pace::Live)), ("clock-slow", Some(Pace::Slow))];
    let options = paces.map(|(id, pace)| Choice {
        id: id.into(),
        label: pace_name(pace),
        is_chosen: pace == chosen,
        action: Action::Lobby(LobbyAction::SetPace(pace)),
    });
    choice(msg!("online-clock"), options)
}

/// What is said of the list stands under it, so that it moves no row.
fn match_list(matches: &Matches, refresh: &Refresh, lobby: &Lobby, has_player: bool) -> Element {
    let lines: Vec<_> =
        refresh.in_order(matches).map(|it| match_line(it, lobby.is_opening(it.code))).collect();
    let remark = match &refresh.answer {
        Some(Err(why)) if has_player => {
            Some(msg!("online-stale", why = why.explain(), any = !lines.is_empty()))
        }
        None if has_player && lines.is_empty() => Some(msg!("online-fetching")),
        _ => lines.is_empty().then(|| msg!("online-none")),
    };
    let invitations = matches
        .invitations
        .iter()
        .map(|code| msg!("online-invitation-kept", code = plain(format!("{code:#}"))));
    let lines = (!lines.is_empty()).then(|| list().with_all(lines));
    column().gap(8.0).with_all(lines).with_all(invitations.chain(remark).map(note))
}

fn match_line(listed: &Listed, is_opening: bool) -> Element {
    let stage = match listed.stage {
        _ if is_opening => msg!("match-connecting"),
        _ if listed.offers_rematch => msg!("online-rematch"),
        Stage::Inviting => msg!("online-inviting"),
        Stage::YourTurn => msg!("online-your-turn"),
        Stage::TheirTurn => msg!("online-their-turn"),
        Stage::Won => msg!("online-won"),
        Stage::Lost => msg!("online-lost"),
        Stage::Drawn => msg!("online-drawn"),
        Stage::Abandoned => msg!("online-abandoned"),
    };
    let (code, is_lit) =
        (plain(format!("{:#}", listed.code)), listed.is_due() || listed.offers_rematch);
    let title = listed.opponent.as_deref().map_or(msg!("online-invitation"), words::player);
    let kind = match listed.pace {
        Some(_) => msg!("online-timed", pace = pace_name(listed.pace), rated = listed.is_rated),
        None => rules_name(&listed.rules),
    };
    let progress = msg!("online-match-progress", stage = stage.clone(), moves = listed.moves);
    let words = column()
        .grow()
        .style(|node| node.overflow = Overflow::clip_x())
        .with(text(title.clone(), Type::Strong).one_line())
        .with(
            text(progress, Type::Label)
                .tone(if is_lit { Tone::Accent } else { Tone::Muted })
                .one_line(),
        )
        .with(text(msg!("online-match-detail", code = code, kind = kind), Type::Note).one_line());
    let join = Some(Action::Lobby(LobbyAction::Join(listed.code)));
    option_card(row().gap(12.0).pad(14.0, 7.0), is_lit)
        .with(icon(Icon::Stones).tone(Tone::Accent))
        .with(words)
        .button(
            format!("match-{}", listed.code),
            msg!("spoken-value", name = title, value = stage),
            join,
        )
}

fn player_items(matches: &Matches, has_player: bool, has_push: bool) -> Element {
    if matches.is_leaving {
        return note(msg!("player-leaving"));
    }
    let open = |id, icon, label, screen, is_possible: bool| {
        chip(id, icon, label, Weight::Plain, is_possible.then_some(Action::Open(screen)))
            .at_least(TOUCH + 2.0)
    };
    let pair = |buttons: [Element; 2]| {
        row().gap(8.0).align(AlignItems::Stretch).stacking().with_all(buttons)
    };
    let is_notified = matches.push_endpoint.is_some();
    let notify = (has_player && has_push).then(|| {
        let change = Action::Player(PlayerAction::Notify(!is_notified));
        toggle(
            "notify-me",
            msg!("online-notify"),
            msg!("online-notify-detail"),
            is_notified,
            change,
        )
    });
    column()
        .gap(8.0)
        .with_all(notify)
        .with(pair([
            open("ladder", Icon::Trophy, msg!("ladder-title"), Screen::Ladder, true),
            open(
                "delete-my-player",
                Icon::Trash,
                msg!("online-delete"),
                Screen::ConfirmDelete,
                has_player,
            ),
        ]))
        .with(note(msg!("online-transfer-how")))
        .with(pair([
            open(
                "transfer-player",
                Icon::Share,
                msg!("online-transfer"),
                Screen::Transfer,
                has_player,
            ),
            open(
                "enter-transfer-code",
                Icon::Import,
                msg!("online-take-over"),
                Screen::Keypad(Code::Transfer),
                true,
            ),
        ]))
}

pub(super) fn transfer(ui: UiContext, transfer: Res<Transfer>) -> Element {
    let content = match &transfer.shown {
        None => column().with(note(msg!("match-connecting"))),
        Some(Err(why)) => column().with(note(why.explain())),
        Some(Ok((code, minutes))) => {
            let code = card(column().gap(8.0).pad(12.0, 18.0).centred())
                .with(text(plain(format!("{code:#}")), Type::Display).one_line())
                .with(text(msg!("transfer-how"), Type::Body).centred_text());
            column().with(code).with(note(msg!("transfer-care", minutes = *minutes)))
        }
    };
    page(&ui, msg!("keypad-transfer-title"), content, Vec::new())
}
