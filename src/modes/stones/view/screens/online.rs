//! The ways to find a match, the player's matches, and the player.

use tile_client::{
    OwnPlayer,
    protocol::{Crowd, HeldSeek, Pace, Progress},
};
use tile_model::{ListedMatch, Opponent, StonesSetup};
use tile_rules::{Level, Rules};

use crate::{
    features::online::{Identity, PlayerAction},
    modes::{
        prelude::*,
        stones::{
            Code, StonesScreen,
            online::{
                Lobby, LobbyAction, Matches, Others, PushKey, Refresh, SeekAction, Seeks,
                wall_clock,
            },
            view::clocks::time_left,
            words::{self, rules_title, short_rules_name},
        },
    },
};

#[derive(SystemParam)]
pub(super) struct MatchMaking<'w> {
    lobby: Res<'w, Lobby>,
    seeks: Res<'w, Seeks>,
    matches: Res<'w, Matches>,
    refresh: Res<'w, Refresh>,
    others: Res<'w, Others>,
}

pub(super) fn view(
    ui: UiContext,
    MatchMaking { lobby, seeks, matches, refresh, others }: MatchMaking,
    identity: Identity,
    push_key: Res<PushKey>,
    game: Res<Game>,
    setup: Res<Kept<StonesSetup>>,
) -> Element {
    let seek_buttons = [Pace::Live, Pace::Slow].map(|pace| seek(pace, &seeks, &matches, &refresh));
    let holds =
        [Pace::Live, Pace::Slow].into_iter().filter(|&pace| seeks.is_seeking(pace, &matches));
    let holds = holds.filter_map(|pace| refresh.hold_on(pace)).map(why_held);
    let is_seeking =
        [Pace::Live, Pace::Slow].into_iter().any(|pace| seeks.is_seeking(pace, &matches));
    let meanwhile = is_seeking.then(|| {
        let opponent =
            Opponent::Computer { level: setup.computer.unwrap_or(Level::Fifth), starts: false };
        let new_game =
            NewGame::stones(Rules::preset("tournament").unwrap_or_default(), None, opponent);
        let start = Action::Play(Intent::Start(new_game, game.own_session().design()));
        button("play-the-computer", msg!("seek-meanwhile"), Weight::Main, Some(start))
    });
    let detail = match lobby.is_creating() {
        true => msg!("match-connecting"),
        false => msg!("online-new-detail", rules = short_rules_name(&setup.online_rules().name)),
    };
    // New match is last, because the clock below is its own.
    let join = Action::from(LobbyAction::Enter(Code::Match));
    let create = Action::from(LobbyAction::Create);
    let friend = list()
        .with(item("join-with-a-code", Icon::Grid, msg!("online-join"), None, join))
        .with(item("new-match", Icon::Plus, msg!("online-new"), Some(detail), create));
    let player = identity.player();
    let you = player.map(|it| msg!("online-you-are", name = plain(&it.name)));
    let content = column()
        .with(section(msg!("seek-title")))
        .with(row().gap(8.0).align(AlignItems::Stretch).stacking().with_all(seek_buttons))
        .with(note(crowd(&others)))
        .with_all(holds.map(note))
        .with(section(msg!("online-friend")))
        .with(friend)
        .with(clock_choice(lobby.pace))
        .with(section(msg!("online-matches")))
        .with(match_list(&matches, &refresh, &lobby, player.is_some()))
        .with(section(you.unwrap_or(msg!("online-no-player"))))
        .with(player_items(&matches, player, push_key.0.is_some()));
    page(&ui, msg!("online-title"), content, Vec::from_iter(meanwhile))
}

/// It keeps its size while it seeks, so that nothing moves under the finger.
fn seek(pace: Pace, seeks: &Seeks, matches: &Matches, refresh: &Refresh) -> Element {
    let (is_live, is_seeking) = (pace == Pace::Live, seeks.is_seeking(pace, matches));
    let kind = if is_live { "live" } else { "slow" };
    let (id, name, detail) = match (is_seeking, seeks.is_unreachable(pace)) {
        (true, true) => ("cancel-seek", msg!("seek-waiting"), msg!("seek-unreachable")),
        (true, false) if refresh.hold_on(pace).is_some() => {
            ("cancel-seek", msg!("seek-held"), msg!("seek-cancel"))
        }
        (true, false) => ("cancel-seek", msg!("seek-waiting"), msg!("seek-cancel")),
        _ => ("seek", msg!("seek-name", live = is_live), msg!("seek-detail", live = is_live)),
    };
    let action = if is_seeking { SeekAction::Cancel(pace) } else { SeekAction::Start(pace) };
    let id = format!("{id}-{kind}");
    option_card(column().grow().centred().pad(6.0, 10.0).at_least(66.0), is_seeking)
        .with(text(name.clone(), Type::Heading).tone(Tone::Accent).one_line())
        .with(text(detail.clone(), Type::Note).one_line())
        .button(id, msg!("spoken-value", name = name, value = detail), Some(Action::from(action)))
}

/// It has its two lines before the server has answered, so that the answer moves nothing.
fn crowd(others: &Others) -> Phrase {
    let count = |count: fn(Crowd) -> u32| others.0.map(count).map_or(plain("–"), words::number);
    msg!(
        "online-crowd",
        playing = count(|it| it.playing),
        live = count(|it| it.seeking_live),
        slow = count(|it| it.seeking_slow)
    )
}

fn why_held(held: HeldSeek) -> Phrase {
    let Some(minutes) = held.millis.map(|it| it.div_ceil(60_000).max(1)) else {
        return msg!("seek-held-for-games");
    };
    let time = match minutes {
        ..=90 => msg!("online-minutes", minutes = minutes),
        _ => msg!("match-hours-left", days = 0_u8, hours = minutes.div_ceil(60)),
    };
    msg!("seek-held-for", time = time)
}

fn pace_name(pace: Option<Pace>) -> Phrase {
    let pace = pace.map_or("none", |it| if it == Pace::Live { "live" } else { "slow" });
    msg!("online-pace", pace = pace)
}

fn clock_choice(chosen: Option<Pace>) -> Element {
    let paces =
        [("clock-none", None), ("clock-live", Some(Pace::Live)), ("clock-slow", Some(Pace::Slow))];
    let options = paces.map(|(id, pace)| Choice {
        id: id.into(),
        label: pace_name(pace),
        is_chosen: pace == chosen,
        action: Action::from(LobbyAction::SetPace(pace)),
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

fn match_line(listed: &ListedMatch, is_opening: bool) -> Element {
    let stage = match listed.stage {
        _ if is_opening => msg!("match-connecting"),
        _ if listed.offers_rematch => msg!("online-rematch"),
        _ if listed.is_unopened => msg!("online-unopened"),
        Progress::Inviting => msg!("online-inviting"),
        Progress::YourTurn => msg!("online-your-turn"),
        Progress::TheirTurn => msg!("online-their-turn"),
        Progress::Won => msg!("online-won"),
        Progress::Lost => msg!("online-lost"),
        Progress::Drawn => msg!("online-drawn"),
        Progress::Abandoned => msg!("online-abandoned"),
    };
    let (code, is_lit) =
        (plain(format!("{:#}", listed.code)), listed.is_due() || listed.offers_rematch);
    let title = listed.opponent.as_deref().map_or(msg!("online-invitation"), words::player);
    let kind = match listed.pace {
        Some(_) => msg!("online-timed", pace = pace_name(listed.pace), rated = listed.is_rated),
        None => rules_title(&listed.rules),
    };
    let progress = match listed.time_left(wall_clock()) {
        Some(clock) => msg!("online-match-time", stage = stage, time = time_left(clock)),
        None => msg!("online-match-progress", stage = stage, moves = listed.moves),
    };
    let tone = if is_lit { Tone::Accent } else { Tone::Muted };
    let words = column()
        .grow()
        .style(|node| node.overflow = Overflow::clip_x())
        .with(text(title.clone(), Type::Strong).one_line())
        .with(text(progress.clone(), Type::Label).tone(tone).one_line())
        .with(text(msg!("online-match-detail", code = code, kind = kind), Type::Note).one_line());
    let (id, join) = (format!("match-{}", listed.code), LobbyAction::Join(listed.code));
    option_card(row().gap(12.0).pad(14.0, 7.0), is_lit)
        .with(icon(Icon::Stones).tone(Tone::Accent))
        .with(words)
        .button(id, msg!("spoken-value", name = title, value = progress), Some(Action::from(join)))
}

fn player_items(matches: &Matches, player: Option<&OwnPlayer>, has_push: bool) -> Element {
    if player.is_some_and(|it| it.is_leaving) {
        return note(msg!("player-leaving"));
    }
    let has_player = player.is_some();
    let open = |id, icon, label, screen, is_possible: bool| {
        chip(id, icon, label, Weight::Plain, is_possible.then_some(Action::Open(screen)))
            .at_least(TOUCH + 2.0)
    };
    let pair = |buttons: [Element; 2]| {
        row().gap(8.0).align(AlignItems::Stretch).stacking().with_all(buttons)
    };
    let is_notified = matches.push_endpoint.is_some();
    let notify = (has_player && has_push).then(|| {
        let change = Action::from(LobbyAction::Notify(!is_notified));
        let (title, detail) = (msg!("online-notify"), msg!("online-notify-detail"));
        toggle("notify-me", title, detail, is_notified, change)
    });
    let ladder =
        open("ladder", Icon::Trophy, msg!("ladder-title"), StonesScreen::Ladder.into(), true);
    let (confirm, code, keypad) =
        (Screen::ConfirmDelete, Screen::Transfer, StonesScreen::Keypad(Code::Transfer).into());
    let delete = open("delete-my-player", Icon::Trash, msg!("online-delete"), confirm, has_player);
    let show = open("transfer-player", Icon::Share, msg!("online-transfer"), code, has_player);
    let enter = open("enter-transfer-code", Icon::Import, msg!("online-take-over"), keypad, true);
    column()
        .gap(8.0)
        .with_all(player.into_iter().flat_map(other_players))
        .with_all(notify)
        .with(pair([ladder, delete]))
        .with(note(msg!("online-transfer-how")))
        .with(pair([show, enter]))
}

/// Those that the device has kept, and a new one if the server doesn't know this one.
fn other_players(player: &OwnPlayer) -> impl Iterator<Item = Element> {
    let afresh = player.is_unknown.then(|| {
        let (why, start) =
            (msg!("player-afresh-detail"), Action::Player(PlayerAction::StartAfresh));
        item("start-afresh", Icon::Plus, msg!("player-afresh"), Some(why), start)
    });
    afresh.into_iter().chain(player.others().enumerate().map(|(place, other)| {
        let (id, title) =
            (format!("play-as-{}", place + 1), msg!("player-other", name = plain(&other.name)));
        item(&id, Icon::Globe, title, None, Action::Player(PlayerAction::PlayAs(place)))
    }))
}
