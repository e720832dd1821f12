//! Tells a player who may be looking elsewhere that somebody is waiting, or that time is short.

use std::time::Duration;

use tile_client::protocol::{MatchCode, NoShow, Pace, Progress};
use tile_model::ListedMatch;

use super::{
    Lobby, Matches, Refresh, SeekAction, Seeks,
    links::{Attention, seat_of},
    list::follow_links,
    lobby::Usher,
    wall_clock,
};
use crate::{
    features::{feedback::Alert, online::Server},
    modes::{
        prelude::*,
        stones::{StonesScreen, words},
    },
};

/// After this, a player whose opponent never came may have given up, and is not sought one for.
const STILL_HERE_MILLIS: u64 = 2 * 60_000;
/// The loop can't be asked to sleep for whatever time a file may name.
const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 3600);

pub(super) fn plugin(app: &mut App) {
    let systems = (note_changes, (call_the_player, seek_again), warn_of_low_time).chain();
    app.add_message::<RowChange>();
    app.add_systems(Update, systems.after(follow_links).in_set(GameSystems::Network));
}

/// With less than this, the player is warned, and their clock turns red.
pub(crate) fn low_millis(pace: Pace) -> u64 {
    if pace == Pace::Live { 30_000 } else { 12 * 3_600_000 }
}

/// A row of the list is new, or is not as it was.
#[derive(Message)]
struct RowChange {
    before: Option<ListedMatch>,
    now: ListedMatch,
}

fn opponent(listed: &ListedMatch) -> Phrase {
    words::player(listed.opponent.as_deref().unwrap_or_default())
}

/// The list that was stored is no news.
fn note_changes(
    mut changes: MessageWriter<RowChange>,
    matches: Res<Matches>,
    mut last: Local<Option<Vec<ListedMatch>>>,
) {
    if matches.is_changed()
        && let Some(last) = last.replace(matches.all.clone())
    {
        changes.write_batch(matches.all.iter().filter(|it| !last.contains(it)).map(|now| {
            let before = last.iter().find(|it| it.code == now.code).cloned();
            RowChange { before, now: now.clone() }
        }));
    }
}

fn call_the_player(
    mut changes: MessageReader<RowChange>,
    mut alerts: MessageWriter<Alert>,
    mut toasts: ResMut<Toasts>,
    attention: Attention,
    lobby: Res<Lobby>,
    seeks: Res<Seeks>,
    matches: Res<Matches>,
) {
    for RowChange { before, now } in changes.read().filter(|it| !lobby.is_opening(it.now.code)) {
        let has_come_due =
            now.is_due() && before.as_ref().is_none_or(|it| !it.is_due() || it.moves < now.moves);
        let was_joined = before.as_ref().is_some_and(|it| it.stage == Progress::Inviting)
            && now.opponent.is_some();
        let is_paired = before.is_none() && now.is_rated && now.is_unopened;
        let word = match () {
            // The status line has the word.
            () if attention.in_view() == Some(now.code) && was_joined => None,
            () if attention.in_view() == Some(now.code) => continue,
            // The seek's own answer is about to open it.
            () if is_paired && now.is_live() && seeks.is_seeking(Pace::Live, &matches) => continue,
            () if is_paired && !now.is_live() => Some(msg!("seek-paired", live = false)),
            () if has_come_due && now.is_live() => Some(msg!("match-calls", name = opponent(now))),
            () => continue,
        };
        toasts.extend(word);
        alerts.write(Alert::Call);
    }
}

/// For a player who came, when their opponent didn't. The server makes a slow seek itself.
fn seek_again(
    mut changes: MessageReader<RowChange>,
    mut seeking: MessageWriter<SeekAction>,
    Usher { mut screens, mut toasts, mut refresh, .. }: Usher,
    mut frame: ResMut<Frame>,
    game: Res<Game>,
    server: Res<Server>,
) {
    for RowChange { before, now } in changes.read() {
        let is_news =
            |it: &&ListedMatch| it.no_show.is_none() && now.no_show == Some(NoShow::Opponent);
        let Some(before) = before.as_ref().filter(is_news) else { continue };
        if now.is_live() {
            let waited = before.clocks_changed_at().map(|time| wall_clock().saturating_sub(time));
            if waited.is_none_or(|it| it > STILL_HERE_MILLIS) {
                continue;
            }
            seeking.write(SeekAction::Start(Pace::Live));
            frame.keep_drawing();
            // That page shows the seek, and has the way to stop it.
            if screens.top().is_none()
                && seat_of(game.session(), &server).is_some_and(|it| it.code == now.code)
            {
                screens.open(StonesScreen::Online.into());
            }
        }
        toasts.push(msg!("seek-again", name = opponent(now)));
        refresh.ask_soon();
    }
}

/// Once, until the player has had plenty of time again.
fn warn_of_low_time(
    mut alerts: MessageWriter<Alert>,
    mut toasts: ResMut<Toasts>,
    mut frame: ResMut<Frame>,
    matches: Res<Matches>,
    refresh: Res<Refresh>,
    presence: Res<Presence>,
    mut warned: Local<Vec<MatchCode>>,
) {
    // The stored list may be out of date, so the server has the first word.
    if refresh.answer.is_none() || !presence.is_seen() {
        return;
    }
    for listed in matches.all.iter().filter(|it| it.stage == Progress::YourTurn) {
        let Some(clocks) = listed.clocks(wall_clock()).filter(|it| it.own.running) else {
            continue;
        };
        let (left, low) = (clocks.own.millis, low_millis(clocks.pace));
        warned.retain(|&code| code != listed.code || left < 2 * low);
        let then = frame.now() + Duration::from_millis(left.saturating_sub(low)).min(LONGEST_SLEEP);
        if left > 0 && !warned.contains(&listed.code) && frame.has_reached(then) {
            warned.push(listed.code);
            let live = listed.is_live();
            toasts.push(msg!("match-low-time", live = live, name = opponent(listed)));
            alerts.write(Alert::LowTime);
        }
    }
}
